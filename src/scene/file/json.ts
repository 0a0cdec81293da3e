import { phrase } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";

const say = {
  notJson: phrase("The file is not valid JSON.", "Le fichier n'est pas du JSON valide."),
  brokenAt: phrase(
    "The file is not valid JSON: it breaks at line {line}.",
    "Le fichier n'est pas du JSON valide : il est rompu à la ligne {line}.",
  ),
  cutShort: phrase("The file is empty or cut short.", "Le fichier est vide ou tronqué."),
  tooIntricate: phrase(
    "The file is too intricate: the limit is {depth} levels, {containers} lists and objects, and {values} values.",
    "Le fichier est trop complexe : la limite est de {depth} niveaux, {containers} listes et objets, et {values} valeurs.",
  ),
};

/** Parsing takes many times a text's size when the text is all brackets. A full-size scene stays under these. */
export const JSON_LIMITS = { depth: 32, containers: 1_600_000, values: 4_000_000 };

/** Refuses what would be too costly to parse, and tells whether every bracket and quotation is closed. */
function scan(text: string): boolean {
  let [depth, containers, values, inString] = [0, 0, 0, false];
  for (let place = 0; place < text.length; place++) {
    const sign = text[place];
    if (inString) {
      if (sign === "\\") place++;
      else if (sign === '"') inString = false;
    } else if (sign === '"') inString = true;
    else if (sign === "]" || sign === "}") depth--;
    else if (sign === ",") values++;
    else if (sign === "[" || sign === "{") {
      containers++;
      if (++depth > JSON_LIMITS.depth) break;
    }
  }
  if (depth > JSON_LIMITS.depth || containers > JSON_LIMITS.containers || values > JSON_LIMITS.values) {
    throw new Refusal("too-large", say.tooIntricate(JSON_LIMITS));
  }
  return depth === 0 && !inString;
}

export function parseJson(text: string): unknown {
  const closed = scan(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    const place = Number(/position (\d+)/.exec(String(error))?.[1] ?? Number.NaN);
    if (text.trim() === "" || (!closed && !(place < text.trimEnd().length)))
      throw new Refusal("bad-file", say.cutShort());
    if (Number.isNaN(place)) throw new Refusal("bad-file", say.notJson());
    let line = 1;
    for (let end = text.indexOf("\n"); end >= 0 && end < place; end = text.indexOf("\n", end + 1)) line++;
    throw new Refusal("bad-file", say.brokenAt({ line }));
  }
}

/** Refuses to write what `parseJson` would refuse to read. */
export const checkReadable = (text: string): void => void scan(text);

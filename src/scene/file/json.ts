import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";

const say = {
  notJson: t("The file is not valid JSON.", "Le fichier n'est pas du JSON valide."),
  brokenAt: phrase(
    "The file is not valid JSON: it breaks at line {line}.",
    "Le fichier n'est pas du JSON valide : il est rompu à la ligne {line}.",
  ),
  cutShort: t(
    "The file is empty or cut short: a bracket or a quotation is never closed.",
    "Le fichier est vide ou tronqué : un crochet, une accolade ou un guillemet n'est jamais refermé.",
  ),
  tooIntricate: phrase(
    "The file is too intricate: the limit is {depth} levels, {values} values and {characters} characters in one piece, and {items} log entries.",
    "Le fichier est trop complexe : la limite est de {depth} niveaux, {values} valeurs et {characters} caractères d'un seul tenant, et {items} entrées de journal.",
  ),
};

/** Parsing takes many times a text's size in memory, so a text is measured first, and a long list parsed by the item. */
const JSON_LIMITS = { depth: 32, values: 400_000, characters: 16_000_000, items: 500_000 };

interface Outline {
  /** Every bracket and quotation is closed. */
  readonly closed: boolean;
  /** The places of the long list's brackets and commas. */
  readonly cuts: readonly number[];
}

/** The place of the quotation mark that closes a string, or past the end. */
function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let slashes = 0;
    while (text[end - slashes - 1] === "\\") slashes++;
    if (slashes % 2 === 0) return end;
  }
  return text.length;
}

/** Refuses what would be too costly to parse. `listKey` names a list of the outermost object, measured by the item. */
export function outline(text: string, listKey?: string): Outline {
  const cuts: number[] = [];
  const values = { outside: 0, item: 0 };
  let [depth, inList, lastString, place] = [0, false, -1, 0];
  for (; place < text.length; place++) {
    const sign = text[place];
    const opens = sign === "[" || sign === "{";
    if (sign === '"') {
      lastString = place;
      place = endOfString(text, place);
    } else if (sign === "]" || sign === "}") {
      if (--depth === 1 && inList) cuts.push(place);
      inList &&= depth > 1;
    } else if (opens || sign === ",") {
      if (opens) depth++;
      inList ||= sign === "[" && depth === 2 && cuts.length === 0 && text.startsWith(`"${listKey}"`, lastString);
      if (inList && depth === 2) {
        cuts.push(place);
        values.item = 0;
      }
      const count = ++values[inList ? "item" : "outside"];
      if (depth > JSON_LIMITS.depth || count > JSON_LIMITS.values || cuts.length > JSON_LIMITS.items) {
        throw new Refusal("too-large", say.tooIntricate(JSON_LIMITS));
      }
    }
  }
  const outside = text.length - ((cuts.at(-1) ?? 0) - (cuts[0] ?? 0));
  const longest = cuts.reduce((most, cut, index) => Math.max(most, cut - (cuts[index - 1] ?? cut)), outside);
  if (longest > JSON_LIMITS.characters) throw new Refusal("too-large", say.tooIntricate(JSON_LIMITS));
  return { closed: depth === 0 && place === text.length, cuts };
}

function brokenAt(text: string, place: number): Refusal {
  let line = 1;
  for (let end = text.indexOf("\n"); end >= 0 && end < place; end = text.indexOf("\n", end + 1)) line++;
  return new Refusal("bad-file", say.brokenAt({ line }));
}

/** `placeOf` turns a place in the piece into one in the whole text, or says where to point when the parser doesn't. */
function parsePiece(piece: string, text: string, placeOf: (place: number | undefined) => number | undefined): unknown {
  try {
    return JSON.parse(piece);
  } catch (error) {
    const found = /position (\d+)/.exec(String(error))?.[1];
    const place = placeOf(found === undefined ? undefined : Number(found));
    throw place === undefined ? new Refusal("bad-file", say.notJson) : brokenAt(text, place);
  }
}

/** A document with its long list left empty, and that list's items, each parsed when it is asked for. */
export function parseJson(text: string, listKey?: string): { document: unknown; items: Iterable<unknown> } {
  const { closed, cuts } = outline(text, listKey);
  if (!closed || text.trim() === "") throw new Refusal("bad-file", say.cutShort);
  const [start, end] = cuts.length > 0 ? [(cuts[0] ?? 0) + 1, cuts.at(-1) ?? 0] : [text.length, text.length];
  const rest = text.slice(0, start) + text.slice(end);
  const document = parsePiece(rest, text, (place) => (place && place >= start ? place + end - start : place));

  function* items(): Generator<unknown> {
    for (let index = 1; index < cuts.length; index++) {
      const from = (cuts[index - 1] ?? 0) + 1;
      const piece = text.slice(from, cuts[index]);
      if (cuts.length === 2 && piece.trim() === "") return;
      yield parsePiece(piece, text, (place) => from + (place ?? piece.search(/\S|$/)));
    }
  }
  return { document, items: items() };
}

import { isRecord } from "../engine/fields/read-fields.ts";
import { LANGUAGES } from "../text/language.ts";
import { phrase } from "../text/phrase.ts";
import { quote } from "../text/quote.ts";
import { Refusal } from "../text/refusal.ts";

// The library is also called without types, and a wrong argument must be named, not stumbled on.

const say = {
  oneOf: phrase("“{name}” is {values:or}, not {given}.", "« {name} » vaut {values:or}, et non {given}."),
  text: phrase("“{name}” is a text, not {given}.", "« {name} » est un texte, et non {given}."),
  viewer: phrase(
    "A viewer is an object with a player's name under “player”, or an empty one, not {given}.",
    "Un spectateur est un objet qui porte le nom d'un joueur sous « player », ou un objet vide, et non {given}.",
  ),
  content: phrase(
    "A file's content is a text or a Uint8Array, not {given}.",
    "Le contenu d'un fichier est un texte ou un Uint8Array, et non {given}.",
  ),
};

export function checkOneOf(name: string, given: unknown, values: readonly string[]): void {
  if (values.includes(given as string)) return;
  throw new Refusal("bad-request", say.oneOf({ name, values, given: quote(given) }), { field: name });
}

export const checkLang = (lang: unknown): void => checkOneOf("lang", lang, LANGUAGES);

/** Each may also be left out. */
export function checkTexts(texts: Readonly<Record<string, unknown>>): void {
  for (const [name, given] of Object.entries(texts)) {
    if (given === undefined || typeof given === "string") continue;
    throw new Refusal("bad-request", say.text({ name, given: quote(given) }), { field: name });
  }
}

export function checkViewer(given: unknown): void {
  const stray = isRecord(given) ? Object.keys(given).find((key) => key !== "player") : given;
  if (!isRecord(given) || stray !== undefined) throw new Refusal("bad-request", say.viewer({ given: quote(stray) }));
  checkTexts(given);
}

export function checkContent(given: unknown): void {
  if (typeof given === "string" || ArrayBuffer.isView(given)) return;
  throw new Refusal("bad-request", say.content({ given: quote(given) }));
}

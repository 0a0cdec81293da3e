import { t } from "./language.ts";
import { phrase, type Wording } from "./phrase.ts";

const LONGEST_ECHO = 60;
const HALF_CHARACTER = /[\ud800-\udbff]$/;
const quoted = phrase("“{text}”", "« {text} »");
const A_LIST = t("a list", "une liste");
const AN_OBJECT = t("an object", "un objet");

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters to disarm
const CONTROLS = /[\u0000-\u001f\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

/** Replaces what would move a terminal's cursor or reorder a line. */
export const withoutControls = (text: string): string => text.replace(CONTROLS, "\ufffd");

/** The start of a user's text. */
export const echo = (text: string): string =>
  withoutControls(text.length > LONGEST_ECHO ? `${text.slice(0, LONGEST_ECHO).replace(HALF_CHARACTER, "")}…` : text);

/** Echoes what a user gave, whatever its type or size, in a form that is safe inside a message. */
export function quote(given: unknown): Wording {
  if (Array.isArray(given)) return A_LIST;
  if (typeof given === "function" || (typeof given === "object" && given !== null)) return AN_OBJECT;
  return quoted({ text: echo(String(given)) });
}

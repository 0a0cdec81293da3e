import { type RawValues, valueToText } from "../../engine/fields/read-fields.ts";
import { gameOf, shortName } from "../../engine/rule.ts";
import { flagFor, kebabCase } from "../flags.ts";

/** A word as a shell must be given it. Double quotes where they are enough, since Windows knows no others. */
export function shellWord(word: string): string {
  if (/^[\w.,:+=@%/\u00c0-\u017f-]+$/.test(word)) return word;
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

function flagWords(name: string, value: unknown): string[] {
  if (value === null || value === undefined || (Array.isArray(value) && value.length === 0)) return [];
  if (typeof value === "boolean") return [value ? flagFor(name) : `--no-${kebabCase(name)}`];
  const text = valueToText(value);
  return /^-\D/.test(text) ? [`${flagFor(name)}=${text}`] : [flagFor(name), text];
}

/** The command that runs a rule on an input, ready to paste. */
export function commandLine(ruleId: string, input: RawValues, more: readonly string[] = []): string {
  const flags = Object.entries(input).flatMap(([name, value]) => flagWords(name, value));
  return ["fracas", gameOf(ruleId), shortName(ruleId), ...flags, ...more].map(shellWord).join(" ");
}

import { stripVTControlCharacters } from "node:util";
import { eastAsianWidth } from "get-east-asian-width";

// The packages that measure and wrap text take a third of a roll's time to load, for Unicode tables it seldom needs.

const ONE_COLUMN_EACH = /^[ -\u02ff\u2010-\u2026›]*$/;

const columnsOf = (character: string) =>
  /[\p{Mn}\p{Cf}]/u.test(character) ? 0 : eastAsianWidth(character.codePointAt(0) ?? 0);

/** The columns that a text takes on a terminal. */
export function widthOf(text: string): number {
  const plain = text.includes("\u001b") ? stripVTControlCharacters(text) : text;
  if (ONE_COLUMN_EACH.test(plain)) return plain.length;
  return [...plain].reduce((total, character) => total + columnsOf(character), 0);
}

/** Breaks a text at its spaces. A word longer than a line is left whole. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let used = 0;
  for (const word of text.split(" ")) {
    const length = widthOf(word);
    const fits = lines.length > 0 && used + 1 + length <= width;
    lines.push(fits ? `${lines.pop()} ${word}` : word);
    used = fits ? used + 1 + length : length;
  }
  return lines;
}

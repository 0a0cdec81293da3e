import { distance } from "fastest-levenshtein";

const LONGEST_COMPARED = 80;

/** Lower case, without accents or ligatures. */
export function foldCase(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .replaceAll("œ", "oe")
    .replaceAll("æ", "ae");
}

/** The words of a name. A figure keeps its decimals and stands apart from its unit: "7,62mm" is 762 and mm. */
export function wordsOf(name: string): string[] {
  return (
    foldCase(name)
      .replace(/(\d)[.,](?=\d)/g, "$1")
      .match(/\d+|[\p{L}\p{M}]+/gu) ?? []
  );
}

/** Equal for two spellings of one name, whatever their case, accents, spacing and punctuation. */
export const nameKey = (name: string): string => wordsOf(name).join("");

const lettersOf = (key: string) => [...key].sort().join("");

/** The known names that a slip of the fingers may stand for, likeliest first. */
export function likeliest(typed: string, known: readonly string[]): string[] {
  const key = nameKey(typed.slice(0, LONGEST_COMPARED));
  const gap = (name: string) => {
    const other = nameKey(name);
    // Two letters typed the wrong way round are one slip, though they take two edits.
    if (other !== key && lettersOf(other) === lettersOf(key)) return distance(key, other) - 1;
    return distance(key, other) - (key.length > 2 && other.includes(key) ? other.length : 0);
  };
  const ranked = known.map((name) => ({ name, gap: gap(name) })).sort((a, b) => a.gap - b.gap);
  return ranked.filter((one) => one.gap <= (ranked[0]?.gap ?? 0) + 1).map(({ name }) => name);
}

export const nearest = (typed: string, known: readonly string[]): string => likeliest(typed, known)[0] ?? "";

/** The nearest name, if what was typed can be a slip for it: one letter in four is wrong at most, or it is a part of it. */
export function slipFor(typed: string, known: readonly string[]): string | undefined {
  const key = nameKey(typed.slice(0, LONGEST_COMPARED));
  const isClose = (other: string) =>
    distance(key, other) <= Math.max(key.length, other.length) / 4 ||
    lettersOf(key) === lettersOf(other) ||
    (Math.min(key.length, other.length) > 2 && (other.includes(key) || key.startsWith(other)));
  const close = known.filter((name) => isClose(nameKey(name)));
  return likeliest(typed, close)[0];
}

/** Whether every word of a search stands somewhere in the texts. A figure must stand whole: 9 is not in 99. */
export function matchesSearch(search: string, texts: readonly string[]): boolean {
  const haystack = ` ${texts.flatMap(wordsOf).join(" ")} `;
  return wordsOf(search).every((word) => haystack.includes(/^\d/.test(word) ? ` ${word} ` : word));
}

/** Reads a record by a key that a user gave, which may be `constructor` or `__proto__`. */
export const own = <T>(record: Readonly<Record<string, T>>, key: string): T | undefined =>
  Object.hasOwn(record, key) ? record[key] : undefined;

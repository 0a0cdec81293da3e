import { isSeed } from "../chance/generator.ts";
import { phrase } from "../text/phrase.ts";
import { quote } from "../text/quote.ts";
import { plainSigns } from "../text/read-number.ts";
import { Refusal } from "../text/refusal.ts";

const say = {
  notAFace: phrase(
    "{given} is not the face of a die; type whole numbers, such as 3, 5, or +, - and 0 for Fate dice.",
    "{given} n'est pas une face de dé ; tapez des nombres entiers, comme 3, 5, ou +, - et 0 pour des dés Fate.",
  ),
  notASeed: phrase(
    "{given} is not a seed; type a whole number from 0 to 2^53 − 1.",
    "{given} n'est pas une graine ; tapez un nombre entier de 0 à 2^53 − 1.",
  ),
  notARuling: phrase(
    "{given} is not a ruling; type NAME=VALUE, such as avenir.angle=table.",
    "{given} n'est pas un arbitrage ; tapez NOM=VALEUR, comme avenir.angle=table.",
  ),
};

/** Faces separated by commas, semicolons or spaces. */
export function facesFromText(typed: string): number[] {
  return plainSigns(typed)
    .split(/[\s,;]+/)
    .filter(Boolean)
    .map((face) => {
      if (/^[+-]?\d{1,15}$/.test(face)) return Number(face) + 0;
      if (face === "+" || face === "-") return Number(`${face}1`);
      throw new Refusal("bad-draw", say.notAFace({ given: quote(face) }), { field: "dice" });
    });
}

export const notASeed = (given: unknown): Refusal =>
  new Refusal("bad-request", say.notASeed({ given: quote(given) }), { field: "seed" });

export function seedFromText(typed: string): number {
  const seed = /^\d+$/.test(typed.trim()) ? Number(typed) : Number.NaN;
  if (!isSeed(seed)) throw notASeed(typed);
  return seed;
}

/** Reads NAME=VALUE pairs. A name without its game is taken as one of `game`. */
export function rulingsFromText(typed: readonly string[], game: string): Record<string, string> {
  return Object.fromEntries(
    typed.map((pair) => {
      const [, name, value] = /^([^=:]+)[=:](.+)$/s.exec(pair.trim()) ?? [];
      if (!name || !value) throw new Refusal("bad-input", say.notARuling({ given: quote(pair) }), { field: "rulings" });
      return [name.includes(".") ? name.trim() : `${game}.${name.trim()}`, value.trim()];
    }),
  );
}

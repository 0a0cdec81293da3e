import { expect } from "vitest";
import { DrawnChance } from "../../src/chance/drawn-chance.ts";
import { shareOf } from "../../src/chance/exact/distribution.ts";

const TOO_DEEP = Symbol("too deep");

/**
 * Calls `play` with a generator for every sequence of faces, and gives each result's chance. Sequences less likely
 * than `floor` are left out, and their chance is `cut`. Slow, and plainly right.
 */
export function everySequence(play, floor = 0) {
  const chances = new Map();
  const script = [];
  let cut = 0;
  do {
    let [depth, chance] = [0, 1];
    const die = (sides) => {
      if (chance < floor) throw TOO_DEEP;
      chance /= sides;
      script[depth] ??= { face: 1, sides };
      return script[depth++].face;
    };
    try {
      const value = play({ die });
      chances.set(value, (chances.get(value) ?? 0) + chance);
    } catch (error) {
      if (error !== TOO_DEEP) throw error;
      cut += chance;
    }
    while (script.length > 0 && ++script.at(-1).face > script.at(-1).sides) script.pop();
  } while (script.length > 0);
  return { chances, cut };
}

export const givenOf = (given = {}) => ({ dice: [], cards: [], cardsOut: [], ...given });

export const enumerate = (play, given, floor) =>
  everySequence((generator) => play(new DrawnChance(givenOf(given), { generator })), floor);

export function chancesOf({ values, weights, denominator }) {
  const share = shareOf(denominator);
  return new Map(values.map((value, index) => [value, share(weights[index])]));
}

/** Each exact chance lies between what was enumerated and that plus what the enumeration cut. */
export function expectAgreement(exact, { chances, cut }, label = "") {
  const slack = cut > 0 ? 1e-9 : 1e-11;
  for (const value of new Set([...exact.keys(), ...chances.keys()])) {
    const gap = (exact.get(value) ?? 0) - (chances.get(value) ?? 0);
    expect(gap, `${label} ${value}`).toBeGreaterThan(-slack);
    expect(gap, `${label} ${value}`).toBeLessThan(cut + slack);
  }
}

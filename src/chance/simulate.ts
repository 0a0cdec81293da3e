import { phrase } from "../text/phrase.ts";
import { Refusal } from "../text/refusal.ts";
import type { Chance, Given } from "./chance.ts";
import { DrawnChance } from "./drawn-chance.ts";
import { type Found, weighted } from "./exact/distribution.ts";
import { generatorFor } from "./generator.ts";

export type OnProgress = (done: number, total: number) => void;

const SIMULATION_LIMITS = { draws: 2e9, values: 200_000 };

const DRAWS_BETWEEN_REPORTS = 100_000;

const say = {
  tooManyDraws: phrase(
    "A simulation draws {limit} dice and cards at most; ask for fewer runs.",
    "Une simulation tire au plus {limit} dés et cartes ; demandez moins d'essais.",
  ),
  tooManyValues: phrase(
    "A simulation keeps {limit} different results at most; ask for fewer runs.",
    "Une simulation retient au plus {limit} résultats différents ; demandez moins d'essais.",
  ),
};

interface Simulation {
  readonly given: Given;
  readonly seed: number;
  readonly runs: number;
  readonly fields: readonly string[];
  readonly onProgress: OnProgress | undefined;
}

/** Counts each field's values over many runs. `play` gives them in the order of `fields`. */
export function simulate<T>(
  { given, seed, runs, fields, onProgress }: Simulation,
  play: (chance: Chance) => readonly T[],
): Map<string, Found<T>> {
  const options = { generator: generatorFor(seed), estimating: fields };
  const counts = fields.map(() => new Map<T, number>());
  let spare: Refusal | undefined;
  let drawn = 0;
  let nextReport = DRAWS_BETWEEN_REPORTS;
  for (let done = 1; done <= runs; done++) {
    const chance = new DrawnChance(given, options);
    const values = play(chance);
    // Held back for a while: a later run may show that these are cards given ahead of their die.
    spare ??= chance.leftOver();
    counts.forEach((count, index) => {
      count.set(values[index] as T, (count.get(values[index] as T) ?? 0) + 1);
    });
    drawn += chance.drawn;
    // A run takes time even if it draws nothing.
    if (drawn + done < nextReport && done < runs) continue;

    if (spare) throw spare;
    nextReport = drawn + done + DRAWS_BETWEEN_REPORTS;
    if (drawn * runs > SIMULATION_LIMITS.draws * done) {
      throw new Refusal("too-large", say.tooManyDraws({ limit: SIMULATION_LIMITS.draws }), { field: "simulate" });
    }
    if (counts.some(({ size }) => size > SIMULATION_LIMITS.values)) {
      throw new Refusal("too-large", say.tooManyValues({ limit: SIMULATION_LIMITS.values }), { field: "simulate" });
    }
    onProgress?.(done, runs);
  }
  return new Map(
    fields.map((field, index) => {
      const entries = Array.from(counts[index] ?? [], ([value, count]) => [value, BigInt(count)] as const);
      return [field, { ...weighted(entries, BigInt(runs)), unresolved: 0n }];
    }),
  );
}

import type { Chance } from "../chance/chance.ts";
import { TooMuchWork } from "../chance/exact/budget.ts";
import { exactDistribution } from "../chance/exact/exact-chance.ts";
import { freshSeed } from "../chance/generator.ts";
import { type OnProgress, simulate } from "../chance/simulate.ts";
import type { RawValues } from "./fields/read-fields.ts";
import { labelled } from "./label-refusal.ts";
import { type FieldOdds, reportOdds, type Scalar } from "./odds-report.ts";
import type { OutcomeField } from "./outcome.ts";
import type { Job } from "./request.ts";
import { cleanValue } from "./resolve.ts";
import type { Context } from "./rule.ts";
import { rulingIn } from "./ruling.ts";

/** For a poker hand that can't be counted: a margin of one point at worst. */
export const DEFAULT_RUNS = 10_000;

export interface Odds {
  readonly odds: Readonly<Record<string, FieldOdds>>;
  /** Set when some field is an estimate. */
  readonly seed: number | undefined;
}

const ignore = () => {};

/** The rule itself, with nobody listening to its working. */
function playerOf({ rule, input, rulings }: Job): (chance: Chance) => RawValues {
  const ruling: Context["ruling"] = (asked) => rulingIn(rulings, asked);
  return (chance) =>
    rule.resolve(input, { chance, explaining: false, ruling, tell: ignore, cite: ignore, offer: ignore });
}

function exactOdds(job: Job, name: string): FieldOdds | undefined {
  const field = job.rule.outcome[name] as OutcomeField;
  const play = playerOf(job);
  try {
    const found = exactDistribution(job.given, name, (chance) => cleanValue(play(chance)[name]) as Scalar);
    return reportOdds(field, found, "exact");
  } catch (error) {
    if (error instanceof TooMuchWork && field.traits.decidedByHand) return undefined;
    throw error;
  }
}

export function computeOdds(job: Job, names: readonly string[], onProgress?: OnProgress): Odds {
  return labelled(job.rule.input, () => {
    const found = new Map(names.map((name) => [name, job.simulate ? undefined : exactOdds(job, name)]));
    const fields = names.filter((name) => !found.get(name));
    const seed = fields.length > 0 ? (job.seed ?? freshSeed()) : undefined;
    if (seed !== undefined) {
      const play = playerOf(job);
      const counts = simulate(
        { given: job.given, seed, runs: job.simulate ?? DEFAULT_RUNS, fields, onProgress },
        (chance) => {
          const outcome = play(chance);
          return fields.map((name) => cleanValue(outcome[name]) as Scalar);
        },
      );
      for (const [name, counted] of counts) {
        found.set(name, reportOdds(job.rule.outcome[name] as OutcomeField, counted, "estimate"));
      }
    }
    return { odds: Object.fromEntries(found) as Odds["odds"], seed };
  });
}

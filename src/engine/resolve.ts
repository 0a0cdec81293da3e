import { type Draw, DrawnChance } from "../chance/drawn-chance.ts";
import { freshSeed, generatorFor } from "../chance/generator.ts";
import { asPercentile } from "../chance/percentile.ts";
import type { Wording } from "../text/phrase.ts";
import { withoutNoise } from "./arithmetic.ts";
import type { RawValues } from "./fields/read-fields.ts";
import { labelled } from "./label-refusal.ts";
import { type Plan, planOf } from "./plan.ts";
import type { Job } from "./request.ts";
import type { Context, FollowUp, Rule } from "./rule.ts";
import { rulingIn } from "./ruling.ts";
import { house, type Step, steps } from "./steps.ts";
import type { Item } from "./table.ts";

export interface RowInUse {
  readonly table: string;
  readonly row: string;
}

/** One run of a rule, with its texts still to be put in a language. */
export interface Resolution {
  readonly rule: Rule;
  readonly input: RawValues;
  readonly outcome: RawValues;
  readonly headline: Wording;
  readonly steps: readonly Step[];
  readonly draws: readonly { readonly draw: Draw; readonly beforeStep: number }[];
  readonly next: readonly FollowUp[];
  readonly rows: readonly RowInUse[];
  readonly seed: number | undefined;
}

const say = steps("homebrew", {
  row: house("{name} comes from your homebrew rows.", "{name} provient de vos ajouts maison."),
});

export function cleanValue(value: unknown): unknown {
  if (typeof value === "number") return withoutNoise(value);
  return Array.isArray(value) ? value.map(cleanValue) : value;
}

function isClean(result: RawValues, names: readonly string[]): boolean {
  let place = 0;
  for (const name in result) {
    const value = result[name];
    if (name !== names[place++] || !Object.is(value, cleanValue(value))) return false;
  }
  return place === names.length;
}

/** In the declared order, and with nothing that the rule kept for itself. */
function cleanOutcome(names: readonly string[], result: RawValues): RawValues {
  // A copy is several times quicker to make than an object filled name by name.
  if (isClean(result, names)) return { ...result };
  const outcome: Record<string, unknown> = {};
  for (const name of names) outcome[name] = cleanValue(result[name]);
  return outcome;
}

function known(input: RawValues): RawValues {
  const values: Record<string, unknown> = {};
  for (const name in input) if (input[name] !== undefined) values[name] = cleanValue(input[name]);
  return values;
}

function citeItems({ items }: Plan, input: RawValues, context: Context): void {
  for (const { name, table } of items) {
    const item = input[name] as Item | undefined;
    if (!item) continue;
    context.cite(table, item);
    if (item.homebrew) context.tell(say.row({ name: item.name }));
  }
}

/** `spareDraws` lets the rule leave some of the given dice and cards, for the next rule of a chain. */
export function resolve(job: Job, spareDraws = false): Resolution {
  const { rule, input, rulings } = job;
  const seed = job.seed ?? (job.physical ? undefined : freshSeed());
  const told: Step[] = [];
  const draws: Resolution["draws"][number][] = [];
  const next: FollowUp[] = [];
  const rows: RowInUse[] = [];
  const chance = new DrawnChance(job.given, {
    generator: seed === undefined ? undefined : generatorFor(seed),
    onDraw: (draw) => draws.push({ draw, beforeStep: told.length }),
  });
  const context: Context = {
    chance,
    explaining: true,
    ruling: (ruling) => rulingIn(rulings, ruling),
    tell: (step) => told.push(step),
    cite({ name }, { id }) {
      for (const { table, row } of rows) if (table === name && row === id) return;
      rows.push({ table: name, row: id });
    },
    offer: ({ rule, input, text, subject = "actor", optional = false }) =>
      next.push({ rule, input: known(input), text, subject, optional }),
  };

  const plan = planOf(rule);
  citeItems(plan, input, context);
  const result = labelled(rule.input, () => rule.resolve(input, context));
  const spare = chance.leftOver();
  if (spare && !spareDraws) {
    const dice = asPercentile(
      job.given.dice,
      draws.map(({ draw }) => draw),
    );
    if (!dice) throw spare;
    return resolve({ ...job, given: { ...job.given, dice } });
  }
  const outcome = cleanOutcome(plan.outcome, result);
  return { rule, input, outcome, headline: rule.headline(outcome, input), steps: told, draws, next, rows, seed };
}

export const headlineInLog = ({ rule, input, outcome, headline }: Resolution): Wording =>
  rule.inLog?.(outcome, input) ?? headline;

import fc from "fast-check";
import { DECK } from "../../src/chance/cards.ts";
import { rulebook } from "../../src/games/index.ts";

export const RULES = [...rulebook.rules.values()];

const diceOf = (most) =>
  fc
    .tuple(fc.integer({ min: 1, max: most }), fc.constantFrom(4, 6, 8, 10, 12, 20), fc.constantFrom("", "", "", "+2"))
    .map(([count, sides, bonus]) => `${count}d${sides}${bonus}`);

function numbers({ min, max, integer }, modest) {
  const upTo = (highest, parts = 1) =>
    fc
      .integer({ min: Math.max(Math.ceil(min), -highest) * parts, max: Math.min(Math.floor(max), highest) * parts })
      .map((count) => count / parts);
  const usual = [6, 30, 200].filter((highest) => Math.ceil(min) <= Math.min(max, highest));
  if (modest && usual.length > 0) return fc.oneof(...usual.slice(0, 2).map((highest) => upTo(highest)));
  return fc.oneof(fc.constantFrom(min, max), ...usual.map((highest) => upTo(highest, integer ? 1 : 10)));
}

/** What a field's declaration allows. `modest` keeps to small figures, whose odds are quick to check. */
export function valuesOf({ shape }, modest = false) {
  switch (shape.kind) {
    case "number":
      return numbers(shape, modest);
    case "flag":
      return fc.boolean();
    case "choice":
      return fc.constantFrom(...Object.keys(shape.values));
    case "item":
      return fc.constantFrom(...(shape.table.rows.length > 0 ? shape.table.rows.map(({ id }) => id) : [undefined]));
    case "dice":
      return fc.oneof(fc.constant(shape.example), diceOf(modest ? 3 : 10));
    case "text":
      return fc.string({ maxLength: shape.maxLength });
    case "cards":
      return fc.shuffledSubarray([...DECK], { maxLength: 7 });
    case "points": {
      const place = fc.integer({ min: 0, max: 12 });
      return fc.array(fc.record({ x: place, y: place }, { noNullPrototype: true }), { minLength: 2, maxLength: 4 });
    }
    case "list":
      return fc.array(valuesOf(shape.of, modest), { maxLength: Math.min(shape.maxLength, modest ? 2 : 10) });
  }
}

const mapValues = (record, change) =>
  Object.fromEntries(Object.entries(record).map(([key, one]) => [key, change(one)]));

/** Requests that start from a rule's example, change some inputs and leave some out, under any rulings. */
export function requestsOf(rule, modest = false) {
  const changes = mapValues(rule.input, (field) =>
    field.presence === "optional"
      ? fc.option(valuesOf(field, modest), { nil: undefined, freq: 2 })
      : valuesOf(field, modest),
  );
  const rulings = (rule.rulings ?? []).map(({ id, values }) => [id, fc.constantFrom(...Object.keys(values))]);
  return fc.record(
    {
      rule: fc.constant(rule.id),
      input: fc.record(changes, { requiredKeys: [] }).map((changed) => ({ ...rule.example, ...changed })),
      rulings: fc.record(Object.fromEntries(rulings)),
      seed: fc.maxSafeNat(),
    },
    { noNullPrototype: true },
  );
}

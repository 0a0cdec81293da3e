import fc from "fast-check";
import { run } from "../../src/index.ts";

export const roll = (expression, more = {}) => run({ rule: "dice.roll", input: { expression }, ...more });
export const oddsOf = (expression, more = {}) => roll(expression, { ...more, odds: ["total"] }).odds.total;

const joined = (...parts) =>
  fc.tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part) : part))).map((all) => all.join(""));
const maybe = (part) => fc.oneof(fc.constant(""), part);
const accepted = (expression) => roll(expression, { seed: 1 }).ok;

const comparison = joined(fc.constantFrom(">=", ">", "<", "<=", "="), fc.integer({ min: -1, max: 5 }));
const keep = joined(fc.constantFrom("kh", "kl", "dl", "dh"), fc.integer({ min: 1, max: 3 }));
const faces = fc.oneof(
  fc.integer({ min: 2, max: 5 }),
  fc.constantFrom("F", "{1,1,2,5}", "{-2,0,3}", "{4,1,900}", "{2,3}"),
);

/** Any mix of the forms that a handful takes. Without `endless`, no die has a tail. */
export function pools(mostDice, endless) {
  const reroll = joined(fc.constantFrom(...(endless ? ["ro", "rr"] : ["ro"])), comparison);
  const aces = endless ? maybe(fc.oneof(fc.constantFrom("!", "!!"), joined("!", comparison))) : "";
  const count = fc.integer({ min: 1, max: mostDice });
  return joined(count, "d", faces, maybe(reroll), aces, maybe(keep), maybe(comparison)).filter(accepted);
}

/** Pools and numbers in every way that they combine. */
export function combinations(pool) {
  const term = fc.oneof(joined("(", pool, ")"), joined("(", pool, ") [x]"), fc.nat(9));
  const operator = fc.constantFrom("+", "-", "*", "/");
  const members = fc.array(fc.oneof(pool, term), { minLength: 2, maxLength: 3 }).map(String);
  const group = fc.oneof(
    joined(fc.constantFrom("max(", "min("), members, ")"),
    joined("{", members, "}", maybe(keep), maybe(comparison)),
  );
  return fc
    .oneof(group, joined(term, operator, term, operator, term), joined("-(", group, ")", operator, term))
    .filter(accepted);
}

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DrawnChance } from "../../src/chance/drawn-chance.ts";
import { oddsFieldsOf, readRequest } from "../../src/engine/request.ts";
import { cleanValue } from "../../src/engine/resolve.ts";
import { rulingIn } from "../../src/engine/ruling.ts";
import { rulebook } from "../../src/games/index.ts";
import { run } from "../../src/index.ts";
import { everySequence, expectAgreement } from "../chance/enumerate.ts";
import { slowFuzz } from "../fuzz.ts";
import { RULES, requestsOf } from "./inputs.ts";

const MOST_SEQUENCES = 3000;
const RUNS = 2000;
const TOO_MANY = Symbol("too many");

/** Every outcome, from a run of the rule with its working on each sequence of faces, unless they are too many. */
function everyOutcome(request) {
  const { rule, input, rulings, given } = readRequest(rulebook, request);
  const listeners = { explaining: true, ruling: (one) => rulingIn(rulings, one), tell() {}, cite() {}, offer() {} };
  let sequences = 0;
  try {
    const found = everySequence((generator) => {
      if (++sequences > MOST_SEQUENCES) throw TOO_MANY;
      return { ...rule.resolve(input, { ...listeners, chance: new DrawnChance(given, { generator }) }) };
    }, 1e-7);
    return found.cut < 0.001 ? found : undefined;
  } catch (error) {
    if (error !== TOO_MANY) throw error;
  }
}

function onField({ chances: outcomes, cut }, field) {
  const chances = new Map();
  for (const [outcome, chance] of outcomes) {
    const value = cleanValue(outcome[field]);
    chances.set(value, (chances.get(value) ?? 0) + chance);
  }
  return { chances, cut };
}

/** The running totals of the chances differ by less than a true simulation's would once in a billion times. */
function expectNear(exact, estimate, field) {
  const estimated = new Map(estimate.values.map(({ value, p }) => [value, p]));
  let gap = 0;
  for (const { value, p } of exact.values) {
    gap += p - (estimated.get(value) ?? 0);
    expect(Math.abs(gap), `${field} up to ${value}`).toBeLessThan(Math.sqrt(Math.log(2e9) / (2 * RUNS)));
    estimated.delete(value);
  }
  expect([...estimated.keys()], field).toEqual([]);
}

function checkOdds(request) {
  const odds = oddsFieldsOf(rulebook.rule(request.rule));
  const response = run({ ...request, odds });
  if (!response.ok) {
    // A table's request is never too large, and is refused only for what would stop a roll too.
    expect(response.error.code, response.error.message).not.toBe("too-large");
    expect(run({ ...request, odds, simulate: RUNS }).ok).toBe(false);
    return;
  }
  const enumerated = everyOutcome(request);
  const estimates = enumerated ? undefined : run({ ...request, odds, simulate: RUNS }).odds;
  for (const [field, found] of Object.entries(response.odds)) {
    const { method, values, unresolved, denominator, mean } = found;
    expect(values.reduce((sum, { weight }) => sum + BigInt(weight), BigInt(unresolved))).toBe(BigInt(denominator));
    expect(BigInt(unresolved) * 10n ** 9n <= BigInt(denominator)).toBe(true);
    expect(values.some(({ weight }) => weight === "0") || Number.isNaN(mean)).toBe(false);
    expect(method, field).toBe("exact");
    if (estimates) expectNear(found, estimates[field], field);
    else expectAgreement(new Map(values.map(({ value, p }) => [value, p])), onField(enumerated, field), field);
  }
}

describe.each(RULES.filter((rule) => oddsFieldsOf(rule).length > 0))("the odds of $id", (rule) => {
  const example = { rule: rule.id, input: rule.example, seed: 1 };
  const accepted = requestsOf(rule, true).filter((request) => run(request).ok);

  it("add up, and agree with every sequence of faces or else with a simulation", () => {
    fc.assert(fc.property(accepted, checkOdds), { ...slowFuzz(5), examples: [[example]] });
  });

  it("agree as well when the first draws are given", () => {
    const property = fc.property(accepted, fc.nat(), (request, cut) => {
      const { draws } = run(request);
      const all = draws.flatMap(({ faces, cards }) => faces ?? cards);
      const known = all.slice(0, 1 + (cut % Math.max(1, all.length)));
      const ofType = (type) => known.filter((draw) => typeof draw === type);
      checkOdds({ ...request, dice: ofType("number"), cards: ofType("string") });
    });
    fc.assert(property, { ...slowFuzz(5), examples: [[example, 1]] });
  });
});

import { expect, it } from "vitest";
import { rulebook } from "../../src/games/index.ts";
import { run } from "../../src/index.ts";
import { firstQuestion } from "../../src/web/odds/question.ts";

it.each([
  [20, 1],
  [130, 5],
])("the odds of rollovers at %i km/h first ask for at least %i", (speed, least) => {
  const rule = rulebook.rule("avenir.loss-of-control");
  const { odds } = run({ rule: rule.id, input: { speed, spaces: 60 }, odds: ["rollovers"] });
  expect(firstQuestion(rule.outcome.rollovers, odds.rollovers)).toBe(least);
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { rulebook } from "../../src/games/index.ts";
import { run } from "../../src/index.ts";
import { fuzz } from "../fuzz.ts";
import { RULES } from "./inputs.ts";

const KEYS = ["rule", "input", "rulings", "homebrew", "dice", "cards", "cardsOut", "seed", "odds", "simulate", "lang"];
const INHERITED = ["__proto__", "constructor", "prototype", "toString", "hasOwnProperty", "length"];
const RULINGS_AND_TABLES = [
  ...rulebook.rulings.keys(),
  ...rulebook.games.flatMap(({ tables }) => tables.map(({ name }) => name)),
];
const LONGEST_MESSAGE = 1500;

const nested = (wrap) => Array.from({ length: 100_000 }).reduce(wrap, 1);
const AWKWARD = [
  ...[null, -0, -1, 0.5, 1e21, 1e308, 5e-324, Number.NaN, Number.POSITIVE_INFINITY, 2 ** 53, 10n, Symbol("x"), () => 1],
  ...["", " ", "9".repeat(1e6), "é ".repeat(1e6), "\u001b[2J", "\ud800", "{total}", ...INHERITED],
  ...INHERITED.map((key) => JSON.parse(`{"${key}": {"polluted": 1}}`)),
  ...[Array(5), Array(300_000).fill(1), Array(300_000).fill("AS"), [null], [[]], [{}], Object.create(null)],
  nested((inner) => [inner]),
  nested((inner) => ({ inner })),
];

// By index, so that fast-check never prints a huge value.
const junk = fc.oneof(
  fc.nat(AWKWARD.length - 1).map((index) => () => AWKWARD[index]),
  fc.anything({ maxDepth: 2 }).map((value) => () => value),
);

function expectAnAnswer(request) {
  const { ok, error } = run(request);
  expect({}.polluted).toBeUndefined();
  if (ok) return;
  expect(error.message.length).toBeLessThan(LONGEST_MESSAGE);
  expect(error.message).not.toMatch(/\p{Cc}/u);
}

describe("a request is answered or refused in a few plain words", () => {
  const rules = fc.constantFrom(...RULES.map(({ id, example, input }) => ({ id, example, names: Object.keys(input) })));

  it("whatever it is", () => {
    fc.assert(
      fc.property(junk, (value) => expectAnAnswer(value())),
      fuzz(200),
    );
  });

  it("whatever one of its keys holds", () => {
    const property = fc.property(
      rules,
      fc.constantFrom(...KEYS, ...INHERITED),
      junk,
      fc.boolean(),
      (rule, key, value, inList) =>
        expectAnAnswer({ rule: rule.id, input: rule.example, [key]: inList ? [value()] : value() }),
    );
    fc.assert(property, fuzz(1500));
  });

  it("whatever one of its inputs holds", () => {
    const property = fc.property(
      rules,
      fc.nat(),
      junk,
      fc.boolean(),
      ({ id, example, names }, index, value, inList) => {
        const name = [...names, ...names, ...INHERITED][index % (2 * names.length + INHERITED.length)];
        expectAnAnswer({ rule: id, input: { ...example, [name]: inList ? [value()] : value() } });
      },
    );
    fc.assert(property, fuzz(3000));
  });

  it("whatever its rulings and homebrew rows hold", () => {
    const names = fc.constantFrom(...INHERITED, ...RULINGS_AND_TABLES);
    const property = fc.property(rules, names, junk, ({ id, example }, name, value) => {
      expectAnAnswer({ rule: id, input: example, rulings: { [name]: value() } });
      for (const rows of [value(), [value()], [{ name: value() }]]) {
        expectAnAnswer({ rule: id, input: example, homebrew: { [name]: rows } });
      }
    });
    fc.assert(property, fuzz(1000));
  });
});

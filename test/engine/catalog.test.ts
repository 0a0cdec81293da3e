import { Ajv } from "ajv";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { answer } from "../../src/engine/response.ts";
import { rulebook } from "../../src/games/index.ts";
import { catalog, run } from "../../src/index.ts";
import { slowFuzz } from "../fuzz.ts";
import { RULES, requestsOf, valuesOf } from "./inputs.ts";

const COMMON_FLAGS = "dice cards cardsOut seed ruling lang ask odds simulate json help version homebrew".split(" ");
const UNFILLED = /[{}]|undefined|NaN|Infinity|∞|\[object|\bnull\b| {2}| [,.](?!\d)|\(\)|^\s|\s$|^$/;
const LONGEST_CHAIN = 500;

const ajv = new Ajv({ allowUnionTypes: true });
const entries = { en: catalog("en"), fr: catalog("fr") };
const entryOf = (id, lang = "en") => entries[lang].find((entry) => entry.id === id);

const textsOf = ({ headline, steps, draws, next }) => [
  headline,
  ...[...steps, ...draws, ...next].map(({ text }) => text),
];

/** Runs a follow-up as a game master would, giving each input that it asks for. */
function follow({ rule: id, input }, { rulings, seed }, triesLeft = 200) {
  const { example, input: fields } = rulebook.rule(id);
  const given = { ...input };
  for (;;) {
    try {
      return answer(rulebook, { rule: id, input: given, rulings, seed });
    } catch (refusal) {
      const { missing, field } = refusal;
      if (missing && given[field] === undefined) {
        const [other] = fc.sample(valuesOf(fields[field]), { seed: triesLeft, numRuns: 1 });
        given[field] = triesLeft === 200 ? (example[field] ?? other) : other;
        continue;
      }
      // What we made up may clash with what was offered, as a durability does with the points lost.
      const madeUp = Object.keys(given).length > Object.keys(input).length;
      if (madeUp && triesLeft > 0) return follow({ rule: id, input }, { rulings, seed }, triesLeft - 1);
      throw new Error(`${id} refuses ${JSON.stringify(input)}: ${refusal.message}`, { cause: refusal });
    }
  }
}

describe.each(RULES)("$id", (rule) => {
  const forAccepted = (settings, check) =>
    fc.assert(
      fc.property(requestsOf(rule), (request) => {
        const response = run(request);
        if (response.ok) check(response, request);
        else expect(response.error.message).not.toMatch(UNFILLED);
      }),
      { ...settings, examples: [[{ rule: rule.id, input: rule.example, seed: 1 }]] },
    );

  it("is described in both languages", () => {
    const [en, fr] = ["en", "fr"].map((lang) => {
      const { title, summary, topic, input, outcome, rulings } = entryOf(rule.id, lang);
      const fields = [input, outcome].flatMap(({ properties }) => Object.values(properties));
      return [
        summary,
        title,
        topic,
        ...fields.flatMap((field) => [field.title, field.description ?? field.title]),
        ...rulings.flatMap(({ question, why, values }) => [question, why, ...values.map(({ text }) => text)]),
        ...(rule.notes ?? []).map(({ text }) => text[lang]),
      ];
    });
    for (const text of [...en, ...fr]) expect(text).not.toMatch(UNFILLED);
    expect(en.filter((text, index) => text === fr[index] && /\p{L}{3,} \p{L}{3,} /u.test(text))).toEqual([]);
  });

  it("has an example that fits its schema and runs", () => {
    expect(ajv.validate(entryOf(rule.id).input, rule.example), ajv.errorsText()).toBe(true);
    for (let seed = 0; seed < 20; seed++)
      expect(run({ rule: rule.id, input: rule.example, seed }).error).toBeUndefined();
  });

  it("names no input like a common flag", () => {
    expect(Object.keys(rule.input).filter((name) => COMMON_FLAGS.includes(name))).toEqual([]);
  });

  it("gives outcomes that fit its schema, as plain JSON", () => {
    const fits = ajv.compile(entryOf(rule.id).outcome);
    forAccepted(slowFuzz(100), (response) => {
      expect(fits(response.outcome), ajv.errorsText(fits.errors)).toBe(true);
      expect(JSON.parse(JSON.stringify(response))).toEqual(response);
    });
  });

  it("shows its working in both languages, with every blank filled", () => {
    forAccepted(slowFuzz(100), (response, request) => {
      const french = run({ ...request, lang: "fr" });
      expect(french.outcome).toEqual(response.outcome);
      expect(response.steps.length).toBeGreaterThan(0);
      for (const text of [...textsOf(response), ...textsOf(french)]) expect(text).not.toMatch(UNFILLED);
      const declared = (rule.rulings ?? []).map(({ id }) => id);
      expect(declared).toEqual(expect.arrayContaining(response.steps.flatMap(({ ruling }) => ruling ?? [])));
    });
  });

  it("gives the same answer from the dice and cards that it drew", () => {
    forAccepted(slowFuzz(50), ({ seed: _, ...response }, request) => {
      expect(run({ ...request, seed: undefined, dice: response.dice, cards: response.cards })).toEqual(response);
    });
  });

  it("offers follow-ups that are accepted, and those that are due come to an end", () => {
    forAccepted(slowFuzz(40), ({ next }, { rulings, seed }) => {
      const waiting = [...next];
      for (const [done, followUp] of waiting.entries()) {
        expect(done).toBeLessThan(LONGEST_CHAIN);
        const further = follow(followUp, { rulings, seed: (seed % 1e9) + done }).next;
        if (!followUp.optional) waiting.push(...further.filter(({ optional }) => !optional));
      }
    });
  });
});

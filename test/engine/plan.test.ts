import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readFields } from "../../src/engine/fields/read-fields.ts";
import { readInput } from "../../src/engine/plan.ts";
import { NO_HOMEBREW } from "../../src/engine/table.ts";
import { fuzz } from "../fuzz.ts";
import { RULES, requestsOf } from "./inputs.ts";

describe.each(RULES)("the inputs of $id", (rule) => {
  it("are read by its plan as they are field by field", () => {
    const outcomeOf = (read) => {
      try {
        return Object.entries(read()).map(([name, value]) => [name, JSON.stringify(value)]);
      } catch (error) {
        return error.message;
      }
    };
    const property = fc.property(
      requestsOf(rule),
      fc.nat(),
      fc.constantFrom(undefined, null, "?"),
      ({ input }, pick, spoilt) => {
        const names = Object.keys(rule.input);
        for (const given of [input, { ...input, [names[pick % names.length]]: spoilt }]) {
          const expected = outcomeOf(() => readFields(rule.input, given, NO_HOMEBREW));
          expect(outcomeOf(() => readInput(rule, given, NO_HOMEBREW))).toEqual(expected);
        }
      },
    );
    fc.assert(property, fuzz(30));
  });
});

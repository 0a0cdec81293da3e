// Never run: types.test.ts checks that it compiles.
import { expectTypeOf } from "vitest";
import { type AnyResponse, run } from "../../src/index.ts";

const rolled = run({ rule: "dice.roll", input: { expression: "3d6" } });
if (rolled.ok) {
  expectTypeOf(rolled.rule).toEqualTypeOf<"dice.roll">();
  expectTypeOf(rolled.outcome.total).toEqualTypeOf<number>();
  // @ts-expect-error: a field of another rule
  rolled.outcome.damage;
} else {
  expectTypeOf(rolled.error.message).toEqualTypeOf<string>();
}

const odds = run({ rule: "starship.damage", input: { damage: 3 }, odds: ["jammed"] });
if (odds.ok) {
  expectTypeOf(odds.odds.jammed.values[0]?.value).toEqualTypeOf<boolean | undefined>();
  // @ts-expect-error: a field that was not asked for
  odds.odds.damage;
}

declare const unknownRule: string;
expectTypeOf(run({ rule: unknownRule })).toEqualTypeOf<AnyResponse>();

// @ts-expect-error: no such rule
run({ rule: "dice.rol", input: { expression: "3d6" } });
// @ts-expect-error: a required input is missing
run({ rule: "dice.roll", input: {} });
// @ts-expect-error: an input of the wrong type
run({ rule: "starship.damage", input: { damage: "3" } });
// @ts-expect-error: an unknown input
run({ rule: "starship.damage", input: { damage: 3, speed: 90 } });
// @ts-expect-error: no such outcome field
run({ rule: "dice.roll", input: { expression: "3d6" }, odds: ["sum"] });

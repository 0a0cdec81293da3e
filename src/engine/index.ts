// What a game is written with.
export { type Text, t, verbatim } from "../text/language.ts";
export { phrase, type Value, type Wording } from "../text/phrase.ts";
export { above, atMost, below, ceil, clamp, countTo, floor, roundHalfAway } from "./arithmetic.ts";
export { type Band, bandOf, bands, facesOf } from "./bands.ts";
export type { Field, Fields, RawValuesOf, ValuesOf } from "./fields/field.ts";
export * as field from "./fields/kinds.ts";
export { defineGame } from "./game.ts";
export { type OutcomeOf, out } from "./outcome.ts";
export { badInput, type Context, defineRule, missingInput, notAllowed } from "./rule.ts";
export { defineRuling } from "./ruling.ts";
export { baseGame, house, note, printed, quoting, reading, type Step, steps } from "./steps.ts";
export { defineTable, homebrewShape, type Item, type Table } from "./table.ts";

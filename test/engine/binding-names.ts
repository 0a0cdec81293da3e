// Compiled by types.test.ts, and never run.
import { bind, defineKind, field, from, fromDriver, t } from "../../src/engine/index.ts";
import { drivingTest } from "../../src/games/avenir/driving-test.ts";
import { character, obstacle, vehicle } from "../../src/games/avenir/play/sheets.ts";

const actor = [vehicle];
bind(drivingTest, { actor, inputs: { skill: fromDriver(character, "skill"), stalled: from("actor", "stalled") } });
// @ts-expect-error: no such field
bind(drivingTest, { actor, inputs: { skill: from("actor", "skil") } });
// @ts-expect-error: a field of another kind
bind(drivingTest, { actor: [obstacle], inputs: { skill: from("actor", "skill") } });
// @ts-expect-error: a part that the rule doesn't have
bind(drivingTest, { actor, inputs: { skill: from("target", "skill") } });
// @ts-expect-error: a field of the wrong type
bind(drivingTest, { actor, inputs: { skill: from("actor", "stalled") } });
// @ts-expect-error: no such field on the driver
bind(drivingTest, { actor, inputs: { skill: fromDriver(character, "speed") } });
// @ts-expect-error: a driver's field of the wrong type
bind(drivingTest, { actor, inputs: { skill: fromDriver(character, "hidden") } });

const life = field.integer(t("Life", "Vie"), { max: 9 }).optional();
// @ts-expect-error: a gauge of no field
defineKind({ id: "ghost", title: life.label, fields: { life }, gauges: [{ field: "life", of: "maxLife" }] });

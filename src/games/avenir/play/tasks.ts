import { type Debt, type RawValues, type Task, t } from "../../../engine/index.ts";
import { collision } from "../collision.ts";
import { drivingTest } from "../driving-test.ts";
import { obstacle } from "../obstacle.ts";
import type { Obstacle, Vehicle } from "./sheets.ts";

const words = {
  control: t("Roll to regain control", "Tenter de reprendre le contrôle"),
  stall: t("Roll to pull out of the stall", "Tenter de sortir du décrochage"),
  collide: t("Resolve the collision", "Résoudre la collision"),
};

export const recoveryOwed = ({ name, stalled, controlLost }: Vehicle): Debt | false =>
  (stalled || controlLost) && { rule: drivingTest.id, actor: name, text: stalled ? words.stall : words.control };

export const collisionTask = (striking: Vehicle, struck: Vehicle | Obstacle, input: RawValues): Task => ({
  rule: struck.kind === "vehicle" ? collision.id : obstacle.id,
  actor: striking.name,
  target: struck.name,
  input,
  text: words.collide,
});

/** The rules' own offers, for whatever may lie in the way. A map knows better. */
export const isBlindCollision = ({ rule, optional }: Task): boolean =>
  optional === true && (rule === collision.id || rule === obstacle.id);

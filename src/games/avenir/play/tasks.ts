import { type RawValues, type Stage, type StageView, type Task, t } from "../../../engine/index.ts";
import { collision } from "../collision.ts";
import { drivingTest } from "../driving-test.ts";
import { obstacle } from "../obstacle.ts";
import { type Obstacle, type Vehicle, vehicle } from "./sheets.ts";

const words = {
  control: t("Roll to regain control", "Tenter de reprendre le contrôle"),
  stall: t("Roll to pull out of the stall", "Tenter de sortir du décrochage"),
  collide: t("Resolve the collision", "Résoudre la collision"),
};

/** Keeps what is due in step with a vehicle's state. */
export function raiseRecovery(stage: Stage, { name, stalled, controlLost }: Vehicle, optional = false): void {
  const call = { rule: drivingTest.id, actor: name };
  stage.settle(({ rule, actor, standing }) => standing === true && rule === call.rule && actor === name);
  if (stalled || controlLost)
    stage.raise({ ...call, text: stalled ? words.stall : words.control, standing: true, optional });
}

export function stillHolds(stage: StageView, { actor }: Task): boolean {
  const sheet = stage.find(vehicle, actor);
  return sheet !== undefined && (sheet.stalled || sheet.controlLost);
}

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

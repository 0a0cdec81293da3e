import { inKmh, type Motion } from "../../../engine/index.ts";
import { collision } from "../collision.ts";
import { drivingTest } from "../driving-test.ts";
import { obstacle as obstacleRule } from "../obstacle.ts";
import { ACCELERATION, BRAKING, changeSpeed } from "./change-speed.ts";
import { type Obstacle, obstacle, SETTINGS, type Vehicle, vehicle } from "./sheets.ts";

const flies = (sheet: Vehicle | Obstacle) => sheet.kind === "vehicle" && sheet.medium === "flying";

const toSpeed = ({ name }: Vehicle, wanted: number) => ({ rule: changeSpeed.id, actor: name, input: { wanted } });

export const motion: Motion<Vehicle, Obstacle> = {
  ...inKmh((stage) => stage.settings(SETTINGS).roundSeconds),
  vehicle,
  obstacles: (stage) => stage.all(obstacle),
  areLevel: (_, sheet, other) => flies(sheet) === flies(other),
  isWrecked: ({ structure }) => structure === 0,
  isOutOfControl: ({ controlLost, stalled, speed }) => stalled || (controlLost && speed !== 0),
  sharpestTurn: 180,
  turn: ({ name }, turn) => ({ rule: drivingTest.id, actor: name, input: { ...turn } }),
  getRound: (_, { name }, other) => ({ rule: drivingTest.id, actor: name, target: other.name }),
  ram: (_, { name }, other) => ({ rule: drivingTest.id, actor: name, target: other.name, input: { purpose: "ram" } }),
  accelerate: (_, sheet) =>
    sheet.speed === undefined ? undefined : toSpeed(sheet, sheet.speed + (sheet.acceleration ?? ACCELERATION)),
  brake: (_, sheet, wanted) =>
    toSpeed(sheet, wanted ?? Math.max(0, (sheet.speed ?? 0) - (sheet.braking ?? BRAKING) / 2)),
  crash: (_, { name }, other) => ({
    rule: other.kind === "vehicle" ? collision.id : obstacleRule.id,
    actor: name,
    target: other.name,
  }),
};

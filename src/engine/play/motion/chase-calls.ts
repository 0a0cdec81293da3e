import type { ChaseCalls } from "../chase.ts";
import type { AnySheet } from "../kind.ts";
import type { Call, StageView } from "../stage.ts";
import { nearestInReach } from "./closing-in.ts";
import { goTheSameWay } from "./contacts.ts";
import { canSteer, type Motion, type Mover, speedOf, type Towards, vehicleNamed } from "./motion.ts";
import { nextLane, wayBack, wayRound } from "./sidesteps.ts";
import { firstAhead, SWERVE } from "./steering.ts";

/** The game's own turn, by so many degrees: to the left if negative. */
export const turnBy = (motion: Motion, sheet: AnySheet, degrees: number): Call =>
  motion.turn(sheet as Mover, { angle: Math.abs(degrees), towards: degrees < 0 ? "left" : "right" });

export function chaseCalls(stage: StageView, motion: Motion, { name }: AnySheet): ChaseCalls {
  const sheet = vehicleNamed(stage, motion, name);
  if (!sheet || !canSteer(motion, sheet)) return {};
  const accelerate = motion.accelerate(stage, sheet);
  const swerve = (towards: Towards) =>
    nextLane(stage, motion, sheet, towards) && motion.turn(sheet, { angle: SWERVE, towards, purpose: "lane" });
  const lanes = { left: swerve("left"), right: swerve("right") };
  if (speedOf(motion, sheet) === 0) return { accelerate, ...lanes };

  const [ahead, back] = [firstAhead(stage, motion, sheet), wayBack(stage, motion, sheet)];
  const isPassable = ahead && !stage.piecesOf(ahead) && wayRound(stage, motion, sheet, ahead);
  const canBeRammed = (other: Mover) => speedOf(motion, other) < speedOf(motion, sheet) || !goTheSameWay(sheet, other);
  const prey =
    nearestInReach(stage, motion, sheet, (other) => !other.traffic && canBeRammed(other)) ??
    nearestInReach(stage, motion, sheet, canBeRammed);
  const turnBack = back && back.angle <= motion.sharpestTurn && { ...back, angle: Math.max(back.angle, SWERVE) };
  return {
    accelerate,
    brake: motion.brake(stage, sheet),
    ...lanes,
    overtake: isPassable ? motion.getRound(stage, sheet, ahead) : undefined,
    ram: prey && motion.ram(stage, sheet, prey),
    rejoin: turnBack
      ? motion.turn(sheet, { angle: turnBack.angle, towards: turnBack.towards, purpose: "rejoin" })
      : undefined,
  };
}

import { speedOf } from "../../../engine/play/motion/motion.ts";
import type { Call } from "../../../engine/play/stage.ts";
import { type OpenSheet, readerOf, type Scene } from "../../../scenes.ts";

/** The game's own turn, by clockwise degrees. Undefined for all but a vehicle that is moving on the map. */
export function steeringOf(scene: Scene, sheet: OpenSheet): ((turn: number) => Call) | undefined {
  const [{ motion, steer }, stage] = [scene.kit.play, readerOf(scene)];
  const isMoving = motion && speedOf(motion, sheet) > 0 && stage.placeOf(sheet);
  return isMoving && steer ? (turn) => steer(stage, sheet, turn) : undefined;
}

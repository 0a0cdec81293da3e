import type { Call } from "../../../engine/play/stage.ts";
import { type OpenSheet, readerOf, type Scene } from "../../../scenes.ts";

/** The game's own turn, by clockwise degrees. Undefined for all but a vehicle that is moving on the map. */
export function steeringOf(scene: Scene, sheet: OpenSheet): ((turn: number) => Call) | undefined {
  const [{ driving, steer }, stage] = [scene.kit.play, readerOf(scene)];
  const isMoving = sheet.kind === driving?.vehicle.id && Number(sheet[driving.speed]) > 0 && stage.placeOf(sheet);
  return isMoving && steer ? (turn) => steer(stage, sheet, turn) : undefined;
}

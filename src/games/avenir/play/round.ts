import { comingRuns, drive, type Mark, type Stage, type StageView } from "../../../engine/index.ts";
import { motion } from "./motion.ts";
import { vehicle } from "./sheets.ts";

export const marks = (stage: StageView): Mark[] => comingRuns(stage, motion);

export function advance(stage: Stage): void {
  drive(stage, motion);
  for (const sheet of stage.all(vehicle)) {
    if (sheet.structure === 0) stage.set(sheet, { controlLost: false, stalled: false });
  }
}

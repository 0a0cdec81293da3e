import { comingRuns, drive, listRollsByName, type Mark, type Stage, type StageView } from "../../../engine/index.ts";
import { motion } from "./motion.ts";
import { vehicle } from "./sheets.ts";
import { recoveryOwed } from "./tasks.ts";

export const marks = (stage: StageView): Mark[] => comingRuns(stage, motion);

export function advance(stage: Stage): void {
  drive(stage, motion);
  listRollsByName(stage, motion, recoveryOwed);
  for (const sheet of stage.all(vehicle)) {
    if (sheet.structure === 0) stage.set(sheet, { controlLost: false, stalled: false });
  }
}

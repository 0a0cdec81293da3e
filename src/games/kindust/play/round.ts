import { comingRuns, drive, listRollsByName, type Mark, type Stage, type StageView } from "../../../engine/index.ts";
import { motion } from "./motion.ts";
import { rollOwed } from "./tasks.ts";

export const marks = (stage: StageView): Mark[] => comingRuns(stage, motion);

export function advance(stage: Stage): void {
  drive(stage, motion);
  listRollsByName(stage, motion, rollOwed);
}

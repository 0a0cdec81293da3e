import { comingRuns, drive, type Mark, type Stage, type StageView } from "../../../engine/index.ts";
import { motion } from "./motion.ts";

export const marks = (stage: StageView): Mark[] => comingRuns(stage, motion);

export const advance = (stage: Stage): void => drive(stage, motion);

import { type Debt, type Task, t } from "../../../engine/index.ts";
import { collision } from "../collision.ts";
import { drivingTest } from "../driving-test.ts";
import { obstacle } from "../obstacle.ts";
import { motion } from "./motion.ts";
import type { Vehicle } from "./sheets.ts";

const words = {
  control: t("Roll to regain control", "Tenter de reprendre le contrôle"),
  stall: t("Roll to pull out of the stall", "Tenter de sortir du décrochage"),
};

export const recoveryOwed = (sheet: Vehicle): Debt | false =>
  motion.isOutOfControl(sheet) &&
  !motion.isWrecked(sheet) && {
    rule: drivingTest.id,
    actor: sheet.name,
    text: sheet.stalled ? words.stall : words.control,
  };

/** The rules' own offers, for whatever may lie in the way. A map knows better. */
export const isBlindCollision = ({ rule, optional }: Task): boolean =>
  optional === true && (rule === collision.id || rule === obstacle.id);

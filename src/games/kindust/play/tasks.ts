import { type Debt, type Stage, setSpeed, t } from "../../../engine/index.ts";
import { failure } from "../failure.ts";
import { manoeuvre } from "../manoeuvre.ts";
import { motion } from "./motion.ts";
import type { Vehicle } from "./sheets.ts";

const words = {
  control: t("Roll to regain control", "Tenter de reprendre le contrôle"),
  booster: t("The booster is running: roll to hold the road", "Booster enclenché : faire un jet pour tenir la route"),
};

/** Any driving roll answers these, so it is the round's roll for the booster too. */
export function rollOwed(sheet: Vehicle): Debt | false {
  const roll = { rule: manoeuvre.id, actor: sheet.name };
  if (motion.isWrecked(sheet) || sheet.speed === 0) return false;
  if (sheet.controlLost) return { ...roll, input: { manoeuvre: "regain-control" }, text: words.control };
  const boosts = sheet.booster > 0 && !sheet.traffic;
  return boosts && { ...roll, input: { manoeuvre: "straight" }, text: words.booster, begins: "round" };
}

/** A vehicle that an accident has stopped has no control to regain, and no skid to come. */
export function stop(stage: Stage, sheet: Vehicle): Vehicle {
  stage.withdraw(sheet, ({ rule, actor }) => rule === failure.id && actor === sheet.name);
  return stage.set(setSpeed(stage, motion, sheet, 0), { controlLost: false });
}

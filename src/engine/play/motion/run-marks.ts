import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { type Mark, warningOf } from "../marks.ts";
import type { StageView } from "../stage.ts";
import { type Motion, type Mover, speedOf, vehiclesOn } from "./motion.ts";
import { onMap } from "./route.ts";
import { type Runner, type Shares, sharesOf } from "./runners.ts";
import { forecast } from "./time-order.ts";

const words = {
  run: phrase("{metres} m", "{metres} m"),
  comingRun: phrase("Next: {metres} m", "À venir : {metres} m"),
  contact: t("Possible collision", "Collision possible"),
};

export function marksOf({ sheet, journey, halt }: Runner, metres: number, label = words.run): Mark[] {
  const [owner, met] = [sheet.name, halt?.met];
  const touches = met ? [met.other.name] : [];
  const points = journey.lineTo(metres).map(onMap);
  const line = { points, label: label({ metres }), owner, ...warningOf(touches, "info", "warning") };
  const spot = met && ({ centre: onMap(met.at), label: words.contact, tone: "danger", untouched: "none" } as const);
  return [{ shape: "line", ...line }, ...(spot ? [{ shape: "spot", ...spot, owner, touches } as const] : [])];
}

/** Where their next move will take the vehicles, and what each will meet first. */
export function comingRuns<V extends Mover>(stage: StageView, motion: Motion<V>, share: Shares<V> = () => 1): Mark[] {
  const next = (sheet: Mover) => Math.min(1, (sheet.moveLeft ?? 0) + share(sheet as V));
  const moving = vehiclesOn(stage, motion).filter((sheet) => !motion.isWrecked(sheet) && next(sheet) > 0);
  if (!moving.some((sheet) => speedOf(motion, sheet) > 0)) return [];
  return forecast(stage, motion, { shares: sharesOf(moving, next), held: new Set(), takesBends: true })
    .filter(({ journey, isTraffic }) => journey.length > 0 && !isTraffic)
    .flatMap((runner) => marksOf(runner, runner.journey.length, words.comingRun));
}

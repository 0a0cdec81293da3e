import { t } from "../../../engine/index.ts";
import { impactOf } from "../../../engine/play/impact.ts";
import type { Mark, Stage, StageView } from "../../../engine/play/index.ts";
import { comingRuns, driveRound } from "../../../engine/play/road.ts";
import { collision } from "../collision.ts";
import { manoeuvre } from "../manoeuvre.ts";
import { obstacle, SETTINGS, vehicle } from "./sheets.ts";
import { raiseBooster, raiseControl, stop } from "./tasks.ts";

const words = {
  pullOut: t("Pull out to get round it", "Déboîter pour l'éviter"),
  collide: t("Resolve the collision", "Résoudre la collision"),
};

const trafficOf = (stage: StageView) => ({
  vehicles: stage.all(vehicle),
  obstacles: stage.all(obstacle),
  seconds: stage.settings(SETTINGS).roundSeconds,
});

export const marks = (stage: StageView): Mark[] => comingRuns(stage, trafficOf(stage));

export function advance(stage: Stage): void {
  for (const meeting of driveRound(stage, trafficOf(stage))) {
    const offer = { actor: meeting.sheet.name, target: meeting.other.name, optional: true };
    const impact = impactOf(meeting);
    if (!meeting.sheet.controlLost)
      stage.raise({ ...offer, rule: manoeuvre.id, input: { manoeuvre: "overtake", impact }, text: words.pullOut });
    stage.raise({ ...offer, rule: collision.id, input: { impact }, text: words.collide });
  }
  for (const sheet of stage.all(vehicle)) {
    if (sheet.structure === 0 || sheet.onRoof) stop(stage, sheet);
    else if (sheet.controlLost) raiseControl(stage, sheet);
    else if (sheet.booster > 0 && sheet.speed !== 0) raiseBooster(stage, sheet);
  }
}

import { comingRuns, driveRound, type Mark, offerOn, type Stage, type StageView, t } from "../../../engine/index.ts";
import { collision } from "../collision.ts";
import { manoeuvre } from "../manoeuvre.ts";
import { obstacle, SETTINGS, vehicle } from "./sheets.ts";
import { stop } from "./tasks.ts";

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
    if (!meeting.sheet.controlLost)
      stage.raise({ ...offerOn(meeting, { manoeuvre: "overtake" }), rule: manoeuvre.id, text: words.pullOut });
    stage.raise({ ...offerOn(meeting), rule: collision.id, text: words.collide });
  }
  for (const sheet of stage.all(vehicle)) if (sheet.structure === 0 || sheet.onRoof) stop(stage, sheet);
}

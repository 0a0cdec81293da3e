import { comingRuns, driveRound, type Mark, offerOn, type Stage, type StageView, t } from "../../../engine/index.ts";
import { drivingTest } from "../driving-test.ts";
import { obstacle, SETTINGS, vehicle } from "./sheets.ts";
import { collisionTask } from "./tasks.ts";

const avoid = t("Roll to avoid the collision", "Tenter d'éviter la collision");

/** On the ground and in the air: aircraft meet only each other. */
function layersOf(stage: StageView) {
  const { roundSeconds: seconds } = stage.settings(SETTINGS);
  const vehicles = stage.all(vehicle);
  return [
    { vehicles: vehicles.filter(({ medium }) => medium !== "flying"), obstacles: stage.all(obstacle), seconds },
    { vehicles: vehicles.filter(({ medium }) => medium === "flying"), obstacles: [], seconds },
  ];
}

export const marks = (stage: StageView): Mark[] => layersOf(stage).flatMap((layer) => comingRuns(stage, layer));

export function advance(stage: Stage): void {
  for (const meeting of layersOf(stage).flatMap((layer) => driveRound(stage, layer))) {
    const { sheet, other } = meeting;
    const crash = { ...collisionTask(sheet, other, {}), ...offerOn(meeting) };
    if (!sheet.controlLost && !sheet.stalled) stage.raise({ ...crash, rule: drivingTest.id, text: avoid });
    stage.raise(crash);
  }
  for (const sheet of stage.all(vehicle)) {
    if (sheet.structure === 0) stage.set(sheet, { controlLost: false, stalled: false });
  }
}

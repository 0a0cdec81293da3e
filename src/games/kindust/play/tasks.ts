import { firstInTheWay, type Stage, type StageView, type Task, t } from "../../../engine/index.ts";
import { manoeuvre } from "../manoeuvre.ts";
import { onTheRoad, type Vehicle, vehicle } from "./sheets.ts";

const words = {
  control: t("Roll to regain control", "Tenter de reprendre le contrôle"),
  booster: t("The booster is running: roll to hold the road", "Booster enclenché : faire un jet pour tenir la route"),
};

/** Far past any skid, and any vehicle worth overtaking. */
const LOOK_AHEAD = 1000;

export const firstAhead = (stage: StageView, sheet: Vehicle | undefined) =>
  sheet && firstInTheWay(stage, sheet, onTheRoad(stage), LOOK_AHEAD);

/** Any driving roll is the round's roll for the booster too. */
export function settleDriving(stage: Stage, { name }: Vehicle): void {
  stage.settle(({ rule, actor, standing }) => standing === true && rule === manoeuvre.id && actor === name);
}

function raise(stage: Stage, { name }: Vehicle, which: string, text: typeof words.control, optional: boolean): void {
  stage.raise({ rule: manoeuvre.id, actor: name, input: { manoeuvre: which }, text, standing: true, optional });
}

export const raiseControl = (stage: Stage, sheet: Vehicle, optional = false): void =>
  raise(stage, sheet, "regain-control", words.control, optional);

export const raiseBooster = (stage: Stage, sheet: Vehicle): void =>
  raise(stage, sheet, "straight", words.booster, false);

export const isBoosting = ({ booster, speed }: Vehicle): boolean => booster > 0 && speed !== 0;

export function stillHolds(stage: StageView, { actor, input }: Task): boolean {
  const sheet = stage.find(vehicle, actor);
  if (!sheet || sheet.onRoof) return false;
  return input?.manoeuvre === "regain-control" ? sheet.controlLost : isBoosting(sheet);
}

/** A vehicle that an accident has stopped has no control to regain. */
export function stop(stage: Stage, sheet: Vehicle): Vehicle {
  settleDriving(stage, sheet);
  return stage.set(sheet, { speed: 0, controlLost: false });
}

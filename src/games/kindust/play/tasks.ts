import { type Debt, inTheWay, type Stage, type StageView, t } from "../../../engine/index.ts";
import { manoeuvre } from "../manoeuvre.ts";
import { onTheRoad, type Vehicle } from "./sheets.ts";

const words = {
  control: t("Roll to regain control", "Tenter de reprendre le contrôle"),
  booster: t("The booster is running: roll to hold the road", "Booster enclenché : faire un jet pour tenir la route"),
};

/** Far past any skid, and any vehicle worth overtaking. */
const LOOK_AHEAD = 1000;

export const allAhead = (stage: StageView, sheet: Vehicle | undefined) =>
  sheet ? inTheWay(stage, sheet, onTheRoad(stage), LOOK_AHEAD) : [];

export const firstAhead = (stage: StageView, sheet: Vehicle | undefined) => allAhead(stage, sheet)[0];

/** Any driving roll answers these, so it is the round's roll for the booster too. */
export function rollOwed({ name, onRoof, controlLost, booster, speed }: Vehicle): Debt | false {
  const roll = { rule: manoeuvre.id, actor: name };
  if (onRoof) return false;
  if (controlLost) return { ...roll, input: { manoeuvre: "regain-control" }, text: words.control };
  return (
    booster > 0 && speed !== 0 && { ...roll, input: { manoeuvre: "straight" }, text: words.booster, begins: "round" }
  );
}

/** A vehicle that an accident has stopped has no control to regain. */
export const stop = (stage: Stage, sheet: Vehicle): Vehicle => stage.set(sheet, { speed: 0, controlLost: false });

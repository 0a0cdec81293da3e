import { type Stage, type StageView, sameParts, type Task, t } from "../../../engine/index.ts";
import { reload } from "../artillery/reload.ts";
import { flooding } from "../shooting/flooding.ts";
import { speed } from "../vehicles/speed.ts";
import { awaitingCards, DEAL } from "./cards.ts";
import { isFlooding } from "./leaks.ts";
import { gun, isWrecked, vehicle } from "./machines.ts";
import { drive, runsLeft } from "./movement.ts";
import { character } from "./people.ts";

const words = {
  speed: t("Set the pace, before anyone acts", "Régler l'allure, avant que quiconque agisse"),
  water: t("The water rises", "L'eau monte"),
  reload: t("Test to finish reloading", "Faire le jet de rechargement"),
};

/** What the state of the sheets calls for, in the order of a round. */
function owed(stage: StageView): Task[] {
  const [vehicles, standing] = [stage.all(vehicle), true];
  return [
    ...vehicles
      .filter((sheet) => sheet.driver && !isWrecked(sheet))
      .map(({ name }) => ({ rule: speed.id, actor: name, text: words.speed, standing })),
    ...vehicles
      .filter((sheet) => isFlooding(stage, sheet))
      .map(({ name }) => ({ rule: flooding.id, target: name, text: words.water, standing })),
    ...stage
      .all(gun)
      .filter(({ loaded, reloadRound = 0 }) => !loaded && reloadRound <= stage.round)
      .map(({ name }) => ({ rule: reload.id, actor: name, text: words.reload, standing })),
    ...(awaitingCards(stage).length > 0 ? [DEAL] : []),
  ];
}

export function raiseDue(stage: Stage): void {
  for (const task of owed(stage)) stage.raise(task);
}

export const stillHolds = (stage: StageView, task: Task): boolean => owed(stage).some((one) => sameParts(one, task));

/** Vehicles finish the last round's move, on the cards that their drivers have not played. */
export function advance(stage: Stage): void {
  drive(stage, runsLeft(stage));
  for (const sheet of stage.all(vehicle)) stage.set(sheet, { turnsMade: 0, movesMade: 0 });
  for (const person of stage.all(character))
    stage.set(person, { actionCards: [], cardsDealt: undefined, braced: false });
  raiseDue(stage);
}

import { t } from "../../../engine/index.ts";
import type { Stage } from "../../../engine/play/index.ts";
import { reload } from "../artillery/reload.ts";
import { flooding } from "../shooting/flooding.ts";
import { speed } from "../vehicles/speed.ts";
import { isFlooding } from "./breakdowns.ts";
import { awaitingCards, DEAL } from "./cards.ts";
import { gun, isWrecked, vehicle } from "./machines.ts";
import { drive, runsLeft } from "./movement.ts";
import { character } from "./people.ts";

const words = {
  speed: t("Set the pace, before anyone acts", "Régler l'allure, avant que quiconque agisse"),
  water: t("The water rises", "L'eau monte"),
  reload: t("Test to finish reloading", "Faire le jet de rechargement"),
};

export function raiseDue(stage: Stage): void {
  const standing = true;
  for (const sheet of stage.all(vehicle)) {
    if (sheet.driver && !isWrecked(sheet))
      stage.raise({ rule: speed.id, actor: sheet.name, text: words.speed, standing });
  }
  for (const sheet of stage.all(vehicle)) {
    if (isFlooding(stage, sheet)) stage.raise({ rule: flooding.id, target: sheet.name, text: words.water, standing });
  }
  for (const { name, loaded, reloadRound = 0 } of stage.all(gun)) {
    if (!loaded && reloadRound <= stage.round)
      stage.raise({ rule: reload.id, actor: name, text: words.reload, standing });
  }
  if (awaitingCards(stage).length > 0) stage.raise(DEAL);
}

/** Vehicles finish the last round's move, on the cards that their drivers have not played. */
export function advance(stage: Stage): void {
  drive(stage, runsLeft(stage));
  for (const sheet of stage.all(vehicle)) stage.set(sheet, { turnsMade: 0, movesMade: 0 });
  for (const person of stage.all(character))
    stage.set(person, { actionCards: [], cardsDealt: undefined, braced: false });
  raiseDue(stage);
}

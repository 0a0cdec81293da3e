import {
  comingRuns,
  drive,
  house,
  type Mark,
  owedBy,
  owedByScene,
  type Stage,
  type StageView,
  steps,
  t,
} from "../../../engine/index.ts";
import { reload } from "../artillery/reload.ts";
import { flooding } from "../shooting/flooding.ts";
import { speed } from "../vehicles/speed.ts";
import { awaitsCards, DEAL } from "./cards.ts";
import { isFlooding } from "./leaks.ts";
import { driverOf, gun, isWrecked, vehicle } from "./machines.ts";
import { motion } from "./motion.ts";
import { shareLeft } from "./movement.ts";
import { character } from "./people.ts";

const say = steps("deadlands.round", {
  rollsOn: house(
    "With no card to drive on, {name} rolls on at the round's end.",
    "Faute de carte pour le conduire, {name} continue sur sa lancée en fin de round.",
  ),
});

const words = {
  speed: t("Set the pace, before anyone acts", "Régler l'allure, avant que quiconque agisse"),
  water: t("The water rises", "L'eau monte"),
  reload: t("Test to finish reloading", "Faire le jet de rechargement"),
};

const begins = "round";

export const owed = [
  owedBy(
    vehicle,
    (sheet) =>
      sheet.driver !== undefined &&
      !sheet.traffic &&
      !isWrecked(sheet) && { rule: speed.id, actor: sheet.name, text: words.speed, begins },
  ),
  owedBy(
    vehicle,
    (sheet, stage) => isFlooding(stage, sheet) && { rule: flooding.id, target: sheet.name, text: words.water, begins },
  ),
  owedBy(
    gun,
    ({ name, loaded, reloadRound = 0 }, { round }) =>
      !loaded && reloadRound <= round && { rule: reload.id, actor: name, text: words.reload, begins },
  ),
  owedByScene((stage) => stage.all(character).some(awaitsCards) && { ...DEAL, begins }),
];

export const pathMarks = (stage: StageView): Mark[] => comingRuns(stage, motion, (sheet) => shareLeft(stage, sheet));

/** Vehicles finish the last round's move, on the cards that their drivers have not played. */
export function advance(stage: Stage): void {
  for (const name of stage.all(vehicle))
    if (name.pace > 0 && driverOf(stage, name)?.cardsDealt === 0) stage.tell(say.rollsOn({ name }));
  drive(stage, motion, (sheet) => shareLeft(stage, sheet));
  for (const sheet of stage.all(vehicle))
    stage.set(sheet, { turnsMade: 0, movesMade: 0, paceGained: undefined, climbed: undefined });
  for (const person of stage.all(character))
    stage.set(person, { actionCards: [], cardsDealt: undefined, braced: false, busy: undefined });
}

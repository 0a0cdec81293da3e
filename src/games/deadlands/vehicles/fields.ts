import { field, out, t } from "../../../engine/index.ts";

const FASTEST = 5000;
const MOST_DURABILITY = 10_000;

export const paceField = field
  .number(t("Pace", "Allure"), { max: FASTEST })
  .explained(t("The current speed, in metres a round.", "La vitesse actuelle, en mètres par round."));
export const wantedField = field.number(t("Pace wanted", "Allure voulue"), { max: FASTEST });
export const cruiseField = field
  .number(t("Cruising pace", "Allure de croisière"), { max: FASTEST })
  .explained(
    t("The normal pace; top speed is twice that.", "L'allure normale ; la vitesse de pointe en est le double."),
  );
export const handlingField = field.integer(t("Handling", "Manœuvrabilité"), { max: 100 });
export const turnsMadeField = field
  .integer(t("Turns already made this round", "Virages déjà pris ce round"), { max: 100 })
  .default(0);
export const armourField = field.integer(t("Armour", "Blindage"), { max: 100 }).default(0);
export const altitudeField = field.number(t("Altitude", "Altitude"), { max: 100_000, unit: "m" }).default(0);
export const distanceField = field.number(t("Distance", "Distance"), { max: 100_000, unit: "m" });
export const milesField = field.number(t("Distance", "Distance"), { max: 100_000, unit: "miles" });
export const openTopField = field.flag(t("Open to the sky", "À ciel ouvert"));

export const durabilityField = field.integer(t("Durability", "Durabilité"), { min: 1, max: MOST_DURABILITY });
export const lostField = field.integer(t("Durability lost", "Durabilité perdue"), { max: MOST_DURABILITY });
export const stepField = field
  .integer(t("Damage step", "Seuil de dégâts"), { min: 1, max: MOST_DURABILITY })
  .explained(t("The second figure of a durability such as 50/10.", "Le second chiffre d'une durabilité comme 50/10."));

export const paceAfterOutcome = out.number(t("New pace", "Nouvelle allure"));
export const rollNeededOutcome = out.flag(t("Test needed", "Jet nécessaire"));

export const topSpeedOf = (cruise: number): number => 2 * cruise;

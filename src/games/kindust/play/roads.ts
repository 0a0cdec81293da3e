import { type Driving, t } from "../../../engine/index.ts";

export const driving: Driving = {
  perMetreASecond: 3.6,
  traffic: { name: t("Car", "Voiture"), fields: { speed: 60, manoeuvreSpeed: 70, armour: 2, structure: 60 } },
};

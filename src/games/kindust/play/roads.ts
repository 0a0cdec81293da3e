import { type Driving, t } from "../../../engine/index.ts";
import { vehicle } from "./sheets.ts";

export const driving: Driving = {
  vehicle,
  speed: "speed",
  perMetreASecond: 3.6,
  traffic: { name: t("Car", "Voiture"), fields: { speed: 60, manoeuvreSpeed: 70, armour: 2, structure: 60 } },
};

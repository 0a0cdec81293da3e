import { type Driving, t } from "../../../engine/index.ts";

export const driving: Driving = {
  perMetreASecond: 3.6,
  traffic: {
    name: t("Car", "Voiture"),
    fields: { speed: 50, spaces: 50, armour: 5, structure: 250, skill: 40, tyres: 25 },
  },
  isGrounded: ({ medium }) => medium !== "flying",
};

import { type Example, t } from "../../../engine/index.ts";
import { planet, ship } from "./sheets.ts";

const FIGHTER = { class: 4, hull: 2, attack: 2, defence: 13, weaponDamage: 1 };

export const example: Example = {
  id: "fleet-battle",
  title: t("The blockade of Orsane", "Le blocus d'Orsane"),
  summary: t(
    "A frigate and two fighters run the blockade of a planet. Roll the initiative, move each ship, then open fire.",
    "Une frégate et deux chasseurs forcent le blocus d'une planète. Tirez l'initiative, déplacez chaque vaisseau, puis ouvrez le feu.",
  ),
  build(stage, lang) {
    const [alliance, empire] = [
      { side: "Alliance", heading: 90 },
      { side: "Empire", heading: 270 },
    ];
    const notes = t(
      "Carries the medicine: it must reach the planet.",
      "Transporte les remèdes : doit atteindre la planète.",
    )[lang];
    stage.add(planet, "Orsane", { x: 12, y: 5 });
    stage.add(ship, "Aurore", {
      ...alliance,
      class: 2,
      hull: 9,
      attack: 4,
      defence: 12,
      weaponDamage: 3,
      x: 1,
      y: 5,
      notes,
    });
    stage.add(ship, "Faucon", { ...alliance, ...FIGHTER, x: 2, y: 7 });
    stage.add(ship, "Milan", { ...alliance, ...FIGHTER, x: 2, y: 3 });
    stage.add(ship, "Implacable", {
      ...empire,
      class: 1,
      hull: 14,
      attack: 5,
      defence: 10,
      weaponDamage: 4,
      x: 10,
      y: 5,
    });
    stage.add(ship, "Vigie", { ...empire, class: 3, hull: 5, attack: 3, defence: 12, weaponDamage: 2, x: 9, y: 2 });
    stage.add(ship, "Frelon", { ...empire, ...FIGHTER, x: 8, y: 7 });
  },
};

// The example's evenings in the workshop, before and after its race.
import { type Example, t } from "../../../engine/index.ts";
import { CARRIAGE_SETTINGS } from "./orders.ts";
import { character } from "./people.ts";
import { plan } from "./records.ts";

type Evening = NonNullable<Example["evenings"]>[number];

const NOTES = {
  plan: t(
    "A faster wagon than the Tortoise. Have Ada draw up its plans, with Eli and Wren as assistants, then build it. She takes it in hand to drive it, and it goes with her to the race.",
    "Un chariot plus rapide que Tortoise. Faites concevoir ses plans par Ada, assistée d'Eli et de Wren, puis construisez-le. Elle le prend en main pour le conduire, et l'emmène à la course.",
  ),
  apprentice: t(
    "An apprentice, who helps with plans and building.",
    "Une apprentie, qui aide à concevoir et à construire.",
  ),
  smith: t(
    "The smith of Cinder Gulch. Repair what the race has broken, with him or with Ada; then buy from Smith & Robards, and wait for the post.",
    "Le forgeron de Cinder Gulch. Réparez ce que la course a cassé, avec lui ou avec Ada ; puis achetez chez Smith & Robards, et attendez la livraison.",
  ),
};

const CINDER_GULCH = { factoryMiles: 120, carrierCruise: 25, pricePerMile: 0.5 };

/** Ours, so that there is something to buy. */
export const CATALOGUE = [
  { name: "Hornet", makes: "weapon", price: 150, tn: 7, reliability: 18, damageDice: "3d6", rangeIncrement: 10 },
  { name: "Goliath", makes: "gun", price: 900, tn: 9, reliability: 17, damageDice: "3d12", loader: "breech" },
  { name: "Argus", makes: "device", price: 80, tn: 5, reliability: 19 },
];

export const race: Evening = {
  title: t("The race", "La course"),
  advice: t(
    "Place your wagon on the trail, ahead of the Mule, and write a pace of 30 on its sheet. Then deal the cards and play them: Cinder Gulch is at the end of the trail.",
    "Placez votre chariot sur la piste, devant Mule, et inscrivez une allure de 30 sur sa fiche. Distribuez ensuite les cartes et jouez-les : Cinder Gulch est au bout de la piste.",
  ),
};

export const building: Evening = {
  title: t("Building", "La construction"),
  advice: t(
    "In the Workshop, under Hare (plan), draw up the plans until they are good, then build the wagon. The preview beside each rule takes assistants: Eli, Wren. Last, have Ada take Hare in hand.",
    "Dans l'Atelier, sous Hare (plan), concevez les plans jusqu'à ce qu'ils soient bons, puis construisez le chariot. L'aperçu, à côté de chaque règle, accepte des assistants : Eli, Wren. Enfin, faites prendre Hare en main par Ada.",
  ),
  build(stage, lang) {
    stage.configure(CARRIAGE_SETTINGS, CINDER_GULCH);
    stage.add(character, "Wren", { science: "3d8", tinkering: "3d8", x: 0, y: 0, notes: NOTES.apprentice[lang] });
    stage.add(plan, "Hare (plan)", {
      ...{ product: "Hare", makes: "vehicle", hand: "two-pair", tn: 7, notes: NOTES.plan[lang] },
      ...{ designHours: 12, designCost: 20, buildHours: 72, buildCost: 400 },
      ...{ cruise: 25, handling: 5, armour: 1, durability: 40, step: 10, sizeModifier: -2, overspeedTn: 7 },
    });
  },
};

export const mending: Evening = {
  title: t("Mending", "La réparation"),
  advice: t(
    "In the Workshop, repair what the race has broken; the preview lets Moss do it instead of Ada. Then buy a Hornet by mail, and let the weeks go by. The ledger is at the bottom.",
    "Dans l'Atelier, réparez ce que la course a cassé ; l'aperçu permet d'en charger Moss plutôt qu'Ada. Achetez ensuite un Hornet par courrier, et laissez passer les semaines. Le registre est tout en bas.",
  ),
  build(stage, lang) {
    stage.configure(CARRIAGE_SETTINGS, CINDER_GULCH);
    stage.add(character, "Moss", { tinkering: "4d10", x: 0, y: 0, notes: NOTES.smith[lang] });
  },
};

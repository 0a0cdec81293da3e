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

export const building: Evening = {
  title: t("Building", "La construction"),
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
  build(stage, lang) {
    stage.configure(CARRIAGE_SETTINGS, CINDER_GULCH);
    stage.add(character, "Moss", { tinkering: "4d10", x: 0, y: 0, notes: NOTES.smith[lang] });
  },
};

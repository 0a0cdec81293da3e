import { definePlay, hazard, owedBy, road } from "../../../engine/index.ts";
import { kindust } from "../index.ts";
import { collisionBinding } from "./collision.ts";
import { difficultyBinding, handlingBinding, manoeuvreBinding, speedBinding, testBinding } from "./driving.ts";
import { example } from "./example.ts";
import { failureBinding } from "./failure.ts";
import { LIBERTIES } from "./liberties.ts";
import { models } from "./models.ts";
import { motion } from "./motion.ts";
import { driving } from "./roads.ts";
import { advance, marks } from "./round.ts";
import { character, obstacle, SETTINGS, vehicle } from "./sheets.ts";
import { shotBinding } from "./shot.ts";
import { rollOwed } from "./tasks.ts";

export const kindustPlay = definePlay({
  game: kindust,
  kinds: [vehicle, character, obstacle, road, hazard],
  liberties: LIBERTIES,
  bindings: [
    manoeuvreBinding,
    difficultyBinding,
    speedBinding,
    handlingBinding,
    testBinding,
    failureBinding,
    collisionBinding,
    shotBinding,
  ],
  settings: SETTINGS,
  knownSettings: (stage) => stage.settings(SETTINGS),
  driving,
  example,
  models,
  advance,
  motion,
  owed: [owedBy(vehicle, rollOwed)],
  marks,
});

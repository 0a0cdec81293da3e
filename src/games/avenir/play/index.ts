import { definePlay, hazard, owedBy, road } from "../../../engine/index.ts";
import { avenir } from "../index.ts";
import { accidentPathBinding, lossOfControlBinding } from "./accident.ts";
import { collisionBinding, obstacleBinding } from "./crashes.ts";
import { damageBinding } from "./damage.ts";
import { drivingBinding, speedBinding } from "./driving.ts";
import { example } from "./example.ts";
import { LIBERTIES } from "./liberties.ts";
import { models } from "./models.ts";
import { motion } from "./motion.ts";
import { driving } from "./roads.ts";
import { advance, marks } from "./round.ts";
import { character, obstacle, SETTINGS, vehicle } from "./sheets.ts";
import { shotBinding } from "./shot.ts";
import { recoveryOwed } from "./tasks.ts";

export const avenirPlay = definePlay({
  game: avenir,
  kinds: [vehicle, character, obstacle, road, hazard],
  liberties: LIBERTIES,
  bindings: [
    drivingBinding,
    lossOfControlBinding,
    accidentPathBinding,
    collisionBinding,
    obstacleBinding,
    damageBinding,
    shotBinding,
    speedBinding,
  ],
  settings: SETTINGS,
  knownSettings: (stage) => stage.settings(SETTINGS),
  driving,
  example,
  models,
  advance,
  motion,
  owed: [owedBy(vehicle, recoveryOwed)],
  marks,
});

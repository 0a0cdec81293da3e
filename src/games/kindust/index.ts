import { defineGame, t } from "../../engine/index.ts";
import { collisionTable } from "./collision.table.ts";
import { collision } from "./collision.ts";
import { difficulty } from "./difficulty.ts";
import { criticalTable, failureTable } from "./failure.table.ts";
import { failure } from "./failure.ts";
import { handling } from "./handling.ts";
import { manoeuvre } from "./manoeuvre.ts";
import { manoeuvreTable } from "./manoeuvres.table.ts";
import { changeSpeed } from "./speed.ts";
import { test } from "./stand-in.ts";
import { weatherTable } from "./weather.table.ts";

export const kindust = defineGame({
  id: "kindust",
  title: t("Kindust", "Kindust"),
  summary: t(
    "Driving and piloting: speed, manoeuvres, failures and collisions.",
    "Conduite et pilotage : vitesse, manœuvres, échecs et collisions.",
  ),
  hue: 130,
  topics: [
    { title: t("Manoeuvres", "Manœuvres"), rules: [manoeuvre, difficulty, changeSpeed, handling, test] },
    { title: t("Accidents", "Accidents"), rules: [failure, collision] },
  ],
  tables: [manoeuvreTable, weatherTable, collisionTable, failureTable, criticalTable],
});

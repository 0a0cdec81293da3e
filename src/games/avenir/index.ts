import { defineGame, t } from "../../engine/index.ts";
import { accidentPath } from "./accident-path.ts";
import { collision } from "./collision.ts";
import { drivingTest } from "./driving-test.ts";
import { angleTable } from "./impact-speed.ts";
import { accidentTable } from "./loss-of-control.table.ts";
import { lossOfControl } from "./loss-of-control.ts";
import { materialTable } from "./materials.ts";
import { obstacle } from "./obstacle.ts";
import { vehicleDamage } from "./vehicle-damage.ts";

export const avenir = defineGame({
  id: "avenir",
  title: t("L'Avenir du Véhicule", "L'Avenir du Véhicule"),
  summary: t(
    "Vehicle accidents: loss of control, collisions and their damage.",
    "Les accidents de véhicules : pertes de contrôle, collisions et dommages.",
  ),
  hue: 195,
  topics: [
    { title: t("Loss of control", "Pertes de contrôle"), rules: [drivingTest, lossOfControl, accidentPath] },
    { title: t("Collisions and damage", "Collisions et dommages"), rules: [collision, obstacle, vehicleDamage] },
  ],
  tables: [accidentTable, angleTable, materialTable],
});

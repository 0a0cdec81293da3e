import { definePlay, hazard, roadKind } from "../../../engine/index.ts";
import { deadlands } from "../index.ts";
import { serveBinding, withCost } from "./actions.ts";
import { alchemyBindings } from "./alchemy.ts";
import { breakdownBindings } from "./breakdowns.ts";
import { calendar } from "./calendar.ts";
import { cardBindings, turns } from "./cards.ts";
import { collisionBindings } from "./collisions.ts";
import { gizmo, weapon } from "./devices.ts";
import { drivingBindings } from "./driving.ts";
import { example } from "./example.ts";
import { gunBindings } from "./guns.ts";
import { handlingBindings } from "./handling.ts";
import { inventingBindings } from "./inventing.ts";
import { leakBindings } from "./leaks.ts";
import { LIBERTIES } from "./liberties.ts";
import { gun, vehicle, wall } from "./machines.ts";
import { models } from "./models.ts";
import { motion } from "./motion.ts";
import { CARRIAGE_SETTINGS } from "./orders.ts";
import { character } from "./people.ts";
import { batch, parcel, plan, recipe } from "./records.ts";
import { repairBinding } from "./repairs.ts";
import { driving } from "./roads.ts";
import { advance, owed, pathMarks } from "./round.ts";
import { shootPersonBinding } from "./shoot-person.ts";
import { shoppingBindings } from "./shopping.ts";
import { shotBindings } from "./shots.ts";
import { woundsBinding } from "./wounds.ts";

export const deadlandsPlay = definePlay({
  game: deadlands,
  kinds: [vehicle, character, gun, wall, plan, weapon, gizmo, recipe, batch, parcel, roadKind(5), hazard],
  liberties: LIBERTIES,
  bindings: [
    ...cardBindings,
    ...drivingBindings,
    ...collisionBindings,
    shootPersonBinding,
    ...shotBindings,
    ...gunBindings,
    serveBinding,
    woundsBinding,
    ...breakdownBindings,
    ...leakBindings,
    repairBinding,
    ...inventingBindings,
    ...alchemyBindings,
    ...shoppingBindings,
    ...handlingBindings,
  ].map(withCost),
  settings: CARRIAGE_SETTINGS,
  knownSettings: (stage) => stage.settings(CARRIAGE_SETTINGS),
  calendar,
  driving,
  example,
  models,
  advance,
  motion,
  owed,
  turns,
  marks: pathMarks,
});

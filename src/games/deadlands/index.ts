import { defineGame, t } from "../../engine/index.ts";
import { artillery } from "./artillery/artillery.ts";
import { canister } from "./artillery/canister.ts";
import { gunTable, loaderTable } from "./artillery/guns.ts";
import { reload } from "./artillery/reload.ts";
import { wall, wallTable } from "./artillery/wall.ts";
import { actionCards } from "./basics/action-cards.ts";
import { suitTable } from "./basics/cards.ts";
import { hand } from "./basics/hand.ts";
import { malfunctionTable, reliability } from "./basics/reliability.ts";
import { test } from "./basics/test.ts";
import { alchemist } from "./elixirs/alchemist.ts";
import { brew } from "./elixirs/brew.ts";
import { elixirTable } from "./elixirs/elixir-table.ts";
import { formula } from "./elixirs/formula.ts";
import { ingredients } from "./elixirs/ingredients.ts";
import { philosopherStone } from "./elixirs/philosopher-stone.ts";
import { rarityTable } from "./elixirs/rarities.ts";
import { blueprint } from "./gizmos/blueprint.ts";
import { build } from "./gizmos/build.ts";
import { constructionTable } from "./gizmos/construction.ts";
import { labTable } from "./gizmos/labs.ts";
import { startingGizmo } from "./gizmos/starting-gizmo.ts";
import { study } from "./gizmos/study.ts";
import { carrierTable } from "./mail-order/carriers.ts";
import { delivery } from "./mail-order/delivery.ts";
import { findItem, outletTable } from "./mail-order/find-item.ts";
import { gizmoTable } from "./mail-order/gizmo-table.ts";
import { channelTable, mixUpTable, order } from "./mail-order/order.ts";
import { quality, qualityTable } from "./mail-order/quality.ts";
import { routeTable, transport } from "./mail-order/transport.ts";
import { bomb } from "./shooting/bomb.ts";
import { flooding } from "./shooting/flooding.ts";
import { fuel, fuelTable } from "./shooting/fuel.ts";
import { repair, repairTable } from "./shooting/repair.ts";
import { shootVehicle } from "./shooting/shoot-vehicle.ts";
import { vehicleDamage } from "./shooting/vehicle-damage.ts";
import { brake } from "./vehicles/brake.ts";
import { climb } from "./vehicles/climb.ts";
import { crash } from "./vehicles/crash.ts";
import { crashOccupant } from "./vehicles/crash-occupant.ts";
import { locationTable } from "./vehicles/locations.ts";
import { ram } from "./vehicles/ram.ts";
import { overspeedTable, speed } from "./vehicles/speed.ts";
import { turn } from "./vehicles/turn.ts";

export const deadlands = defineGame({
  id: "deadlands",
  title: t("Deadlands: Smith & Robards", "Deadlands : Smith & Robards"),
  summary: t(
    "Mad science, elixirs, vehicles, artillery and mail order in the Weird West.",
    "Science folle, élixirs, véhicules, artillerie et vente par correspondance dans l'Ouest étrange.",
  ),
  keywords: t("western, Weird West", "western, Far West"),
  hue: 45,
  topics: [
    { title: t("Basics", "Bases"), rules: [test, hand, reliability, actionCards] },
    { title: t("Gizmos", "Machines"), rules: [startingGizmo, study, blueprint, build] },
    { title: t("Elixirs", "Élixirs"), rules: [alchemist, philosopherStone, formula, ingredients, brew] },
    { title: t("Vehicles", "Véhicules"), rules: [turn, speed, brake, climb, crash, crashOccupant, ram] },
    {
      title: t("Shooting and repairs", "Tir et réparations"),
      rules: [shootVehicle, bomb, vehicleDamage, flooding, repair, fuel],
    },
    { title: t("Artillery", "Artillerie"), rules: [artillery, reload, canister, wall] },
    { title: t("Mail order", "Vente par correspondance"), rules: [findItem, order, quality, delivery, transport] },
  ],
  tables: [
    labTable,
    rarityTable,
    suitTable,
    repairTable,
    fuelTable,
    loaderTable,
    outletTable,
    channelTable,
    mixUpTable,
    qualityTable,
    carrierTable,
    malfunctionTable,
    locationTable,
    constructionTable,
    elixirTable,
    overspeedTable,
    gunTable,
    wallTable,
    gizmoTable,
    routeTable,
  ],
});

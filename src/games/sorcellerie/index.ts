import { defineGame, t } from "../../engine/index.ts";
import { attack } from "./attack.ts";
import { breaking } from "./break.ts";
import { encumbrance } from "./encumbrance.ts";
import { explosion } from "./explosion.ts";
import { hit } from "./hit.ts";
import { object } from "./object.ts";
import { range } from "./range.ts";
import { ammoTable } from "./tables/ammo.ts";
import { armours } from "./tables/armours.ts";
import { calibres } from "./tables/calibres.ts";
import { explosives } from "./tables/explosives.ts";
import { objects } from "./tables/objects.ts";
import { weapons } from "./tables/weapons.ts";
import { test } from "./test.ts";

export const sorcellerie = defineGame({
  id: "sorcellerie",
  title: t("Sorcellerie", "Sorcellerie"),
  summary: t(
    "Weapons, armour, explosives and breaking things, for WitchCraft and the Unisystem.",
    "Armes, armures, explosifs et objets à briser, pour Sorcellerie et l'Unisystem.",
  ),
  keywords: t("WitchCraft, Unisystem", "WitchCraft, Unisystem"),
  hue: 310,
  topics: [
    { title: t("Combat", "Combat"), rules: [attack, hit, range, test] },
    { title: t("Breaking things", "Briser des choses"), rules: [breaking, object] },
    { title: t("Armour and explosives", "Armures et explosifs"), rules: [encumbrance, explosion] },
  ],
  tables: [weapons, armours, objects, explosives, ammoTable, calibres],
});

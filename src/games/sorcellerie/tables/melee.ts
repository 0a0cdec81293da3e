import type { Item } from "../../../engine/index.ts";
import { type Damage, dieByStrength as die } from "../formulas.ts";
import { named } from "./names.ts";
import type { DamageType, Grip, Weapon } from "./weapon.ts";

type Cells = [
  damage: Damage,
  grip: Grip,
  encumbrance?: number | null,
  cost?: number | null,
  concealment?: Weapon["concealment"],
];

const ofType =
  (type: DamageType) =>
  (item: Item, ...[damage, grip, encumbrance, cost, concealment]: Cells): Weapon => ({
    ...item,
    damage,
    type,
    grip,
    encumbrance: encumbrance ?? undefined,
    cost: cost ?? undefined,
    concealment,
  });

const [blunt, slashing] = [ofType("blunt"), ofType("slashing")];

export const BARE: readonly Weapon[] = [
  blunt(named("fist", "Poing", "Fist", "Punch", "Coup de poing"), die(4), ""),
  blunt(named("foot", "Pied", "Foot", "Kick", "Coup de pied"), die(4, 1), ""),
];

export const isBare = (weapon: Weapon): boolean => BARE.includes(weapon);

// Where a printed row leaves cells empty, it has those of the row above.
export const MELEE: readonly Weapon[] = [
  ...BARE,
  blunt(
    named("brass-knuckles", "Poing américain", "Brass knuckles", "Knuckleduster"),
    die(6, 1),
    "",
    null,
    10,
    "pocket",
  ),
  blunt(named("chains", "Chaînes", "Chains"), die(8), "", 2, null, "pocket"),
  blunt(named("small-club", "Petite massue / Bâton", "Small club / Stick"), die(6, -1), "", 1, 10, "pocket"),
  blunt(
    named("police-baton", "Matraque de policier / Grand bâton", "Police baton / Large stick"),
    die(6),
    "",
    1,
    20,
    "jacket",
  ),
  blunt(named("staff-jab", "Bâton (coup court)", "Staff (jab)"), die(6), "", 2, 150, "trenchcoat"),
  blunt(named("staff-swing", "Bâton (balayage)", "Staff (swing)"), die(8, 1), "2", 2, 150, "trenchcoat"),
  blunt(
    named(
      "baseball-bat",
      "Batte de baseball / Grande massue / Tuyau / Chaise",
      "Baseball bat / Large club / Pipe / Chair",
    ),
    die(8),
    "&",
    1,
    50,
    "trenchcoat",
  ),
  blunt(named("small-mace", "Petite masse / Marteau", "Small mace / Hammer"), die(8), "", 1, 100, "jacket"),
  blunt(named("mace", "Masse", "Mace"), die(10), "&", 2, 200, "trenchcoat"),
  blunt(named("large-mace", "Grande masse", "Large mace"), die(12, 1), "2", 3, 300, "none"),
  slashing(named("small-knife", "Petit couteau", "Small knife"), die(4, -1), "", 1, 20, "pocket"),
  slashing(named("knife", "Couteau", "Knife"), die(4), "", 1, 50, "jacket"),
  slashing(
    named("short-sword", "Épée courte / Grand couteau", "Short sword / Large knife"),
    die(6),
    "",
    1,
    100,
    "trenchcoat",
  ),
  slashing(named("foil", "Fleuret", "Foil"), die(6), "", 1, 150, "trenchcoat"),
  slashing(named("rapier-edge", "Rapière (tranchant)", "Rapier (edge)"), die(6), "&", 1, 300, "trenchcoat"),
  slashing(named("rapier-thrust", "Rapière (estoc)", "Rapier (thrust)"), die(8), "&", 1, 300, "trenchcoat"),
  slashing(named("katana", "Katana", "Katana"), die(10), "&", 1, 1000, "trenchcoat"),
  slashing(named("broadsword", "Épée large", "Broadsword"), die(8), "&", 2, 300, "trenchcoat"),
  slashing(named("bastard-sword", "Épée bâtarde", "Bastard sword"), die(10), "&", 2, 400, "trenchcoat"),
  slashing(named("longsword", "Épée longue", "Longsword"), die(12, 1), "2", 4, 500, "none"),
  slashing(
    named("wood-axe", "Hache à bois / Hache de pompier", "Wood axe / Fire axe"),
    die(8),
    "&",
    1,
    50,
    "trenchcoat",
  ),
  slashing(named("battle-axe", "Hache de bataille", "Battle axe"), die(8, 0, 1), "&", 2, 200, "trenchcoat"),
  slashing(named("great-axe", "Grande hache", "Great axe"), die(12, 1), "2", 3, 400, "none"),
  slashing(named("spear", "Lance", "Spear"), die(6), "&", 2, 300, "none"),
  slashing(named("spear-charge", "Lance (charge)", "Spear (charge)"), die(8, 1), "&", 2, 300, "none"),
  slashing(named("halberd", "Hallebarde", "Halberd"), die(12, 2), "2", 5, 400, "none"),
  slashing(named("broken-bottle", "Bouteille cassée", "Broken bottle"), die(4, 0, -1), "", null, null, "pocket"),
  slashing(named("shovel", "Pelle", "Shovel"), die(8), "&", 1, 10, "trenchcoat"),
  slashing(named("chainsaw", "Tronçonneuse", "Chainsaw"), die(10), "&", 10, 200, "none"),
];

import { baseGame, type Context, house, note, printed, steps } from "../../engine/index.ts";
import { rollBlow, twoHandsNote, wield } from "./blow.ts";
import { averageNote } from "./formulas.ts";
import { A_ROUND_OF, layersNotes, ricochetNote } from "./protection.text.ts";
import { type Protection, penetrate } from "./protection.ts";
import { AMMO, type Ammo, type AmmoId, ammoTable } from "./tables/ammo.ts";
import { DAMAGE_TYPES, type DamageType, type Weapon } from "./tables/weapon.ts";

const SLASHING_FACTOR = 2;

const say = steps("sorcellerie.wound", {
  missile: house(
    "The table gives this weapon no type: its damage counts as {type}.",
    "La table ne donne pas de type à cette arme : nous retenons le type {type}.",
  ),
  blunt: printed(
    "The blow is blunt: its {wound|# point|# points} may come off endurance rather than life, to knock the target out.",
    "Le coup est contondant : on peut retirer {wound|ce point|ces # points} de l'endurance plutôt que de la vie, pour assommer.",
  ),
  slashing: baseGame(
    "Slashing damage is doubled: {left} × 2 = {wound}.",
    "Les dégâts tranchants sont doublés : {left} × 2 = {wound}.",
  ),
  bullet: printed(
    "A bullet doubles what gets through: {left} × 2 = {wound}.",
    "Une balle double ce qui passe : {left} × 2 = {wound}.",
  ),
  ammo: baseGame(
    "With {ammo}, the wound is {left} × {factor} = {wound}.",
    "Avec {ammo}, la blessure est de {left} × {factor} = {wound}.",
  ),
});

export const woundNotes = [
  twoHandsNote,
  averageNote,
  ...layersNotes,
  ricochetNote,
  note("base-game", "Slashing damage that gets through is doubled.", "Les dégâts tranchants qui passent sont doublés."),
  note(
    "base-game",
    "Hollow points triple the wound. Armour-piercing bullets halve modern armour, shot doubles it, and neither multiplies the wound. A slug is as a standard bullet.",
    "La pointe creuse triple la blessure. La balle perforante divise l'armure moderne par 2, les plombs la doublent, et ni l'une ni les autres ne multiplient la blessure. La balle de chasse vaut une balle ordinaire.",
  ),
  note(
    "reading",
    "Ancient armour is halved against shot, as against bullets.",
    "L'armure ancienne est divisée par 2 contre les plombs, comme contre les balles.",
  ),
  note(
    "house",
    "We count arrows and thrown knives as slashing, and stones as blunt.",
    "Une pierre lancée est contondante ; les couteaux lancés et les flèches sont tranchants.",
  ),
];

function multiply(left: number, type: DamageType, ammo: Ammo | undefined, { tell }: Context): number {
  const factor = ammo?.wound ?? (type === "slashing" ? SLASHING_FACTOR : 1);
  const wound = left * factor;
  if (!ammo) tell(type === "slashing" ? say.slashing({ left, wound }) : say.blunt({ wound }));
  else if (ammo.id === "standard") tell(say.bullet({ left, wound }));
  else tell(say.ammo({ ammo: A_ROUND_OF[ammo.id], left, factor, wound }));
  return wound;
}

export function inflict(raw: number, type: DamageType, load: AmmoId | undefined, on: Protection, context: Context) {
  const ammo = type === "bullet" ? AMMO[load ?? "standard"] : undefined;
  if (ammo) context.cite(ammoTable, ammo);
  const { pastBarrier, armourValue, left } = penetrate(raw, on, ammo, context);
  return { raw, pastBarrier, armourValue, wound: left > 0 ? multiply(left, type, ammo, context) : 0 };
}

interface Strike extends Protection {
  readonly strength: number;
  readonly twoHands: boolean;
  readonly ammo: AmmoId | undefined;
}

/** A weapon that has found its mark, from its die to the wound. */
export function strikeWith(weapon: Weapon, bonus: number, strike: Strike, context: Context) {
  const { type } = weapon;
  const raw = rollBlow(wield(weapon, strike, context), bonus, strike.average, context);
  if (weapon.ranges && type !== "bullet" && !weapon.homebrew) context.tell(say.missile({ type: DAMAGE_TYPES[type] }));
  return inflict(raw, type, strike.ammo ?? weapon.ammo, strike, context);
}

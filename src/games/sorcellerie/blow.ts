import {
  badInput,
  type Context,
  house,
  type Item,
  missingInput,
  notAllowed,
  note,
  phrase,
  printed,
  quoting,
  steps,
  t,
  type Wording,
} from "../../engine/index.ts";
import { type Damage, faceOf, formulaOf, rolledOr, sayFace } from "./formulas.ts";
import type { Weapon } from "./tables/weapon.ts";

const say = steps("sorcellerie.blow", {
  twoHands: house(
    "Held in both hands, the weapon adds 1 to strength.",
    "Tenue à deux mains, l'arme ajoute 1 à la Force.",
  ),
  strength: printed(
    "With a strength of {strength}, the multiplier is {multiplier}.",
    "Avec une Force de {strength}, le multiplicateur est de {multiplier}.",
  ),
  roll: printed(
    "{name}, {formula}: {die}, so {worth} × {multiplier} = {raw} damage.",
    "{name}, {formula} : {die}, d'où {worth} × {multiplier} = {raw|# point|# points} de dégâts.",
  ),
});

const words = {
  purpose: t("damage", "dégâts"),
  noDie: phrase("the base is {plus}", "la base est de {plus}"),
  adjusted: phrase("{die}, which {added:signed} brings to {worth}", "{die}, ce qui fait {worth} avec {added:signed}"),
  neither: t("give a weapon, or else damage already rolled.", "donnez une arme, ou bien des dégâts déjà tirés."),
  both: t(
    "give a weapon or damage already rolled, not both.",
    "donnez une arme ou des dégâts déjà tirés, pas les deux.",
  ),
  oneHanded: phrase(
    "{name}: its type does not allow for both hands.",
    "{name} : son type ne permet pas la prise à deux mains.",
  ),
};

export const twoHandsNote = note(
  "house",
  "A weapon for one or two hands adds 1 to strength when held in both.",
  "Une arme à une ou deux mains ajoute 1 à la Force quand on la tient des deux.",
);

/** A roll of damage whose multiplier is settled. */
export interface Blow {
  /** The weapon or the explosive. */
  readonly row: Item;
  readonly damage: Damage;
  readonly multiplier: number;
}

interface Wielder {
  readonly strength: number;
  readonly twoHands: boolean;
}

/** The weapon, or else the figure that stands for one. */
export function weaponOrDamage(given: { weapon: Weapon | undefined; damage: number | undefined }): Weapon | number {
  if (given.weapon && given.damage !== undefined) throw badInput("damage", words.both);
  const source = given.weapon ?? given.damage;
  if (source === undefined) throw missingInput("weapon", words.neither);
  return source;
}

export function checkGrip({ name, grip, ranges }: Weapon, twoHands: boolean): void {
  if (twoHands && grip === "" && !ranges) throw notAllowed(words.oneHanded({ name }), "twoHands");
}

export function wield(weapon: Weapon, wielder: Wielder, { tell }: Context): Blow {
  checkGrip(weapon, wielder.twoHands);
  const { damage } = weapon;
  if (!damage.byStrength) return { row: weapon, damage, multiplier: damage.times };
  const braced = wielder.twoHands && weapon.grip === "&" && !weapon.ranges;
  if (braced) tell(say.twoHands());
  const strength = wielder.strength + (braced ? 1 : 0);
  const multiplier = Math.max(0, strength + damage.times);
  tell(say.strength({ strength, multiplier }));
  return { row: weapon, damage, multiplier };
}

export function rollBlow(
  { row, damage, multiplier }: Blow,
  bonus: number,
  average: boolean,
  context: Context,
  purpose: Wording = words.purpose,
): number {
  const { sides, plus } = damage;
  const face = faceOf(sides, average, purpose, context);
  const worth = Math.max(0, face + plus + bonus);
  const raw = worth * multiplier;
  if (context.explaining) {
    const [shown, added] = sides === 0 ? [words.noDie({ plus }), bonus] : [sayFace(face, average), plus + bonus];
    const die = added === 0 ? shown : words.adjusted({ die: shown, added, worth });
    const step = say.roll({ name: row.name, formula: formulaOf(damage), die, worth, multiplier, raw });
    context.tell(quoting(row, rolledOr(average && sides > 0, step)));
  }
  return raw;
}

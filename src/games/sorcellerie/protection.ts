import { above, aloud, type Context, floor, notAllowed, quoting } from "../../engine/index.ts";
import { armourBracket, armourWith, faceOf, rolledOr, sayFace, writeArmour } from "./formulas.ts";
import { A_ROUND_OF, barrierAmmoRuling, say, words } from "./protection.text.ts";
import { type Ammo, writeFactor } from "./tables/ammo.ts";
import type { Armour } from "./tables/armours.ts";

interface Worn {
  readonly armour: Armour | undefined;
  readonly underArmour: Armour | undefined;
}

export interface Protection extends Worn {
  readonly barrier: number;
  readonly average: boolean;
}

export function checkLayers({ armour, underArmour }: Worn, wearer?: string): void {
  if (armour?.kind !== "kevlar" || underArmour?.kind !== "kevlar") return;
  throw notAllowed(aloud(words.twoVests, { target: wearer }), "underArmour");
}

function barrierAgainst(barrier: number, ammo: Ammo | undefined, { ruling, tell }: Context): number {
  if (!ammo || ammo.armour === 1 || ruling(barrierAmmoRuling) === "off") return barrier;
  const changed = floor(barrier * ammo.armour);
  tell(say.barrierAmmo({ ammo: A_ROUND_OF[ammo.id], barrier, changed }));
  return changed;
}

function offerRicochet(raw: number, { id }: Ammo, { tell, offer }: Context): void {
  tell(say.ricochet());
  const input = { damage: raw, damageType: "bullet", ammo: id };
  offer({ rule: "sorcellerie.hit", input, text: words.ricochet({ raw }), optional: true });
}

function passBarrier(raw: number, given: number, ammo: Ammo | undefined, context: Context): number {
  if (raw === 0 || given === 0) return raw;
  const barrier = barrierAgainst(given, ammo, context);
  const left = Math.max(0, raw - barrier);
  context.tell(left > 0 ? say.through({ barrier, left }) : say.stopped({ barrier }));
  if (ammo && left === 0) offerRicochet(raw, ammo, context);
  return left;
}

function sentenceFor({ id }: Ammo, ancient: boolean) {
  if (ancient) return id === "shot" ? say.ammoReading : say.ammoPrinted;
  return id === "hollow" ? say.ammoPrinted : say.ammoBaseGame;
}

/** A layer's part keeps its fraction: only the sum of the layers is rounded. */
function partAgainst({ name, kind }: Armour, part: number, ammo: Ammo | undefined, { tell }: Context): number {
  if (!ammo) return part;
  const ancient = kind === "ancient";
  const factor = ancient ? ammo.ancient : ammo.armour;
  if (factor === 1) return part;
  const changed = part * factor;
  tell(sentenceFor(ammo, ancient)({ name, ammo: A_ROUND_OF[ammo.id], part, factor: writeFactor(factor), changed }));
  return changed;
}

function rollLayer(layer: Armour, average: boolean, context: Context): number {
  const { name, roll } = layer;
  const face = faceOf(roll.sides, average, words.purpose, context);
  const value = armourWith(roll, face);
  const sentence = roll.sides === 0 ? say.fixedArmour : say.armour;
  const step = sentence({ name, formula: writeArmour(roll), die: sayFace(face, average), value });
  context.tell(quoting(layer, rolledOr(average && roll.sides > 0, step)));
  return value;
}

function halfOfLayer(layer: Armour, { tell }: Context): number {
  const bracket = armourBracket(layer.roll);
  const value = floor(bracket / 2);
  const sentence = bracket % 2 === 0 ? say.secondLayer : say.roundedLayer;
  tell(quoting(layer, sentence({ name: layer.name, bracket, value })));
  return value;
}

function strongerFirst({ armour, underArmour }: Worn): [Armour | undefined, Armour | undefined] {
  const swapped = underArmour && (!armour || armourBracket(underArmour.roll) > armourBracket(armour.roll));
  return swapped ? [underArmour, armour] : [armour, underArmour];
}

/** What is left of some damage behind the barrier, and under the armour. `ammo` is for a bullet alone. */
export function penetrate(raw: number, protection: Protection, ammo: Ammo | undefined, context: Context) {
  const pastBarrier = passBarrier(raw, protection.barrier, ammo, context);
  const [main, other] = strongerFirst(protection);
  if (pastBarrier === 0 || !main) return { pastBarrier, armourValue: 0, left: pastBarrier };

  if (other) context.tell(say.stronger());
  const rolled = partAgainst(main, rollLayer(main, protection.average, context), ammo, context);
  const added = other ? partAgainst(other, halfOfLayer(other, context), ammo, context) : 0;
  const armourValue = floor(rolled + added);
  if (above(rolled + added, armourValue)) context.tell(say.rounded({ exact: rolled + added, armourValue }));
  const left = Math.max(0, pastBarrier - armourValue);
  context.tell(left > 0 ? say.pierced({ armourValue, left }) : say.held({ armourValue }));
  return { pastBarrier, armourValue, left };
}

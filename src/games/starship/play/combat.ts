import {
  bind,
  from,
  futile,
  irregular,
  notAllowed,
  ofActor,
  phrase,
  type StageView,
  t,
} from "../../../engine/index.ts";
import { attack, isOutflown } from "../attack.ts";
import { countedAlready, wound } from "./hull.ts";
import { hasInitiative, type Ship, ship } from "./sheets.ts";
import { reaches, type Weapon, weaponNumber, weaponsOf } from "./weapons.ts";

const words = {
  jammed: phrase("{name}'s targeting is jammed this turn.", "{name} a sa visée brouillée ce tour-ci."),
  outflown: phrase(
    "In a duel of fighters, {name} needs the initiative to fire.",
    "Dans un duel de chasseurs, {name} ne peut pas tirer sans l'initiative.",
  ),
  fired: phrase("{name} has already fired this turn.", "{name} a déjà tiré ce tour-ci."),
  firedThat: phrase("{name} has already fired weapon {number}.", "{name} a déjà tiré avec son arme {number}."),
  tooFar: phrase(
    "{name} is {distance|# square|# squares} away, for a range of {range}.",
    "{name} est à {distance|# case|# cases}, pour une portée de {range}.",
  ),
  phase: t("Ships fire in the attack phase.", "Les vaisseaux tirent pendant la phase d'attaque."),
  noSuchWeapon: phrase("{name} has no weapon {number}.", "{name} n'a pas d'arme {number}."),
  alone: phrase("Weapon {number} alone", "Arme {number} seule"),
  ofWeapon: t("That of the actor's weapon", "Selon l'arme de l'acteur"),
};

interface Shot {
  readonly actor: Ship | undefined;
  readonly target: Ship | undefined;
  readonly given: Partial<Record<"weapon" | "attack" | "weaponDamage" | "class" | "targetClass", number | undefined>> &
    Partial<Record<"jammed" | "duel" | "hasInitiative", boolean | undefined>>;
  readonly stage: StageView;
}

/** Those that have yet to fire, and that reach the target. */
const readyWeapons = ({ actor, target, stage }: Shot): Weapon[] =>
  actor ? weaponsOf(actor).filter((one) => !one.hasFired && reaches(one, stage.distance(actor, target))) : [];

function weaponInUse(shot: Shot): Weapon | undefined {
  const all = shot.actor ? weaponsOf(shot.actor) : [];
  if (shot.given.weapon !== undefined) return all.find(({ number }) => number === shot.given.weapon);
  return readyWeapons(shot)[0] ?? all.find(({ hasFired }) => !hasFired) ?? all[0];
}

/** What the rule itself holds the shot for. */
function heldBy({ actor, target, given, stage }: Shot) {
  if (!actor) return undefined;
  if (given.jammed ?? actor.jammed) return words.jammed({ name: actor.name });
  const duel = { duel: true, class: actor.class, targetClass: target?.class, ...given };
  const isHeld = isOutflown({ ...duel, hasInitiative: given.hasInitiative ?? hasInitiative(stage, actor) });
  return isHeld ? words.outflown({ name: actor.name }) : undefined;
}

function objections(shot: Shot) {
  const { actor, target, stage } = shot;
  const [held, weapon, distance] = [heldBy(shot), weaponInUse(shot), stage.distance(actor, target) ?? 0];
  if (!actor || !weapon) return [];
  const { number, range = 0 } = weapon;
  const fired = weaponsOf(actor).every(({ hasFired }) => hasFired) ? words.fired : words.firedThat;
  return [
    held && futile(held),
    weapon.hasFired && irregular(fired({ name: actor.name, number })),
    target && !reaches(weapon, distance) && irregular(words.tooFar({ name: target.name, distance, range })),
    stage.phase !== "attack" && irregular(words.phase),
  ];
}

/** Unless a weapon or its figures are given, a ship fires all that it can. */
function broadside(shot: Shot): Weapon[] {
  const { weapon, attack, weaponDamage } = shot.given;
  const ready = (weapon ?? attack ?? weaponDamage) === undefined && !heldBy(shot) ? readyWeapons(shot) : [];
  return ready.length > 1 ? ready : [];
}

export const attackBinding = bind(attack, {
  actor: [ship],
  target: [ship],
  harms: { role: "target", by: "damage" },
  overt: true,
  options: {
    weapon: weaponNumber
      .optional()
      .explained(t("Unless said, each that can still fire.", "Par défaut, toutes celles qui peuvent encore tirer.")),
  },
  inputs: {
    weapon: {
      about: t("The first that can still fire", "La première qui peut encore tirer"),
      value: (shot) => (shot.actor && weaponsOf(shot.actor).length > 1 ? weaponInUse(shot)?.number : undefined),
    },
    attack: { about: words.ofWeapon, value: (shot) => weaponInUse(shot)?.attack },
    defence: from("target", "defence"),
    weaponDamage: { about: words.ofWeapon, value: (shot) => weaponInUse(shot)?.damage },
    class: from("actor", "class"),
    targetClass: from("target", "class"),
    jammed: {
      about: t("The actor's, unless it fires anyway", "Celle de l'acteur, sauf s'il tire quand même"),
      value: ({ actor, anyway }) => actor?.jammed && !anyway,
    },
    hasInitiative: {
      about: t(
        "Whether the actor's side won this turn's initiative, or it fires anyway",
        "Si le camp de l'acteur a l'initiative ce tour-ci, ou s'il tire quand même",
      ),
      value: ({ actor, stage, anyway }) => actor && (hasInitiative(stage, actor) || anyway === true),
    },
  },
  writes: t(
    "The target's pending damage, and the weapons that the actor has fired.",
    "Les dommages en attente de la cible, et les armes avec lesquelles l'acteur a tiré.",
  ),
  // While ships move, heading for another one is a ram.
  usual: ({ stage }) => stage.phase !== "movement",
  turn: ofActor,
  objections,
  check(shot) {
    const { actor, given } = shot;
    if (actor && !weaponInUse(shot))
      throw notAllowed(words.noSuchWeapon({ name: actor.name, number: given.weapon ?? 1 }), "weapon");
  },
  spread(shot) {
    const { actor, target, given } = shot;
    const parts = { rule: attack.id, actor: actor?.name, target: target?.name };
    const calls = broadside(shot).map(({ number }) => ({ ...parts, input: { ...given, weapon: number } }));
    return calls.length > 0 ? calls : undefined;
  },
  variants: (shot) =>
    broadside(shot).map(({ number }) => ({ text: words.alone({ number }), input: { weapon: number } })),
  apply({ actor, target, options: { weapon = 1 }, outcome }, stage) {
    if (actor && outcome.canFire) stage.set(actor, { fired: [...new Set([...(actor.fired ?? []), weapon])] });
    if (target) wound(stage, target, outcome.damage);
  },
  followUps: countedAlready,
});

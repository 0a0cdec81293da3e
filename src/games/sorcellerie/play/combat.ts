import { bind, gapTo, ofActor, SPOT_OPTIONS, type Stage, type Task, t } from "../../../engine/index.ts";
import { attack } from "../attack.ts";
import { hit } from "../hit.ts";
import { ammoSource, baseSource, spendRounds, unreadiness, type Wielding, wielderSources } from "./arms.ts";
import { BARRIER_ABOUT, type Shield, shieldsFrom, tellShields, totalOf } from "./barriers.ts";
import { atObject, attackObjectBinding, breakBinding } from "./breaking.ts";
import { DEFEND, defencesOf, withDefence } from "./dodge.ts";
import { checkEndurance, knockOutOption, wound } from "./harm.ts";
import { aimLine, attackLine } from "./marks.ts";
import { outOfRange, outOfReach, rangeSource } from "./reach.ts";
import { type Character, character, everythingIn, type Thing, thing } from "./sheets.ts";
import {
  armourSources,
  barrierOf,
  checkArmour,
  checkBarrier,
  locationOption,
  personIn,
  shelterFrom,
} from "./shelter.ts";

interface Fight extends Wielding {
  readonly target: Character | Thing | undefined;
  readonly behind: Thing | undefined;
  readonly given: Wielding["given"] & {
    readonly knockOut?: boolean | undefined;
    readonly barrier?: number | undefined;
  };
}

type Parts = Pick<Fight, "actor" | "target" | "behind" | "stage">;

/** What the game master names always counts, and alone, wherever the map has it. */
function shieldsIn({ actor, target, behind, stage }: Parts): Shield[] {
  if (behind) return [{ sheet: behind }];
  return target ? shieldsFrom(stage, stage.placeOf(actor), target, stage.placeOf(target)) : [];
}

/** The small objects on the line of fire that would shield the target better than it is. */
function cover(situation: Fight): Thing[] {
  const { actor, target, stage } = situation;
  const [from, to] = [stage.placeOf(actor), stage.placeOf(target)];
  if (!from || !to || target?.kind !== "character") return [];
  const present = situation.given.barrier ?? totalOf(stage, shieldsIn(situation)) ?? 0;
  return everythingIn(stage).filter((one): one is Thing => {
    const place = stage.placeOf(one);
    if (one.kind !== "object" || !place || gapTo({ from, to }, place) > stage.radiusOf(one)) return false;
    return shelterFrom(stage, from, target, one) !== undefined && (barrierOf(stage, one) ?? 0) > present;
  });
}

function check(situation: Fight): void {
  const { target, given, stage } = situation;
  checkArmour(situation);
  if (given.knockOut) checkEndurance(personIn(target));
  if (given.barrier === undefined) for (const { sheet } of shieldsIn(situation)) checkBarrier(stage, sheet);
}

const SOURCES = {
  ...wielderSources,
  ...armourSources,
  ammo: ammoSource,
  barrier: { about: BARRIER_ABOUT, value: (situation: Fight) => totalOf(situation.stage, shieldsIn(situation)) },
};

const FIGHT = {
  actor: [character],
  target: [character, thing],
  behind: [thing],
  options: { location: locationOption, knockOut: knockOutOption, ...SPOT_OPTIONS },
  writes: t(
    "The target's life, or its endurance for a blunt wound, and the actor's rounds. Against an object, its capacity.",
    "La vie de la cible, ou son endurance pour une blessure contondante, et les cartouches de l'acteur. Contre un objet, sa capacité.",
  ),
  check,
  cover,
  suits: ({ target }: Fight) => target?.kind !== "object",
  preview: aimLine,
  // Nothing stands between a barrier and whoever shot at it, and nobody fires the ricochet.
  followUps: (tasks: readonly Task[]) =>
    tasks.flatMap((task) =>
      task.target === undefined ? [] : { ...task, actor: undefined, input: { ...task.input, barrier: 0 } },
    ),
};

function drawLine(stage: Stage, actor: Character | undefined, target: Character | Thing | undefined): void {
  for (const mark of attackLine(stage, actor, target)) stage.draw(mark);
}

export const attackBinding = bind(attack, {
  ...FIGHT,
  harms: { role: "target", by: "wound" },
  overt: true,
  inputs: {
    ...SOURCES,
    base: baseSource,
    distance: rangeSource,
    defence: {
      about: t("The target's dodge or parry this round", "L'esquive ou la parade de la cible ce round-ci"),
      value: ({ target }) => personIn(target)?.defence,
    },
  },
  usual: () => true,
  options: { ...FIGHT.options, defend: DEFEND },
  objections: (situation) => [unreadiness(situation), outOfReach(situation), outOfRange(situation)],
  turn: ofActor,
  variants: defencesOf,
  spread: (situation) => atObject(attackObjectBinding, situation) ?? withDefence(attack.id, situation),
  apply({ actor, target, behind, input: { weapon, barrier }, options, outcome }, stage) {
    if (outcome.success) tellShields(stage, shieldsIn({ actor, target, behind, stage }), barrier);
    const person = personIn(target);
    if (person) wound(stage, stage.set(person, { defence: undefined }), outcome.wound, weapon.type, options.knockOut);
    spendRounds(stage, actor, weapon);
    drawLine(stage, actor, target);
  },
});

export const hitBinding = bind(hit, {
  ...FIGHT,
  subject: "target",
  harms: { role: "target", by: "wound" },
  alone: true,
  overt: true,
  inputs: SOURCES,
  objections: (situation) => [unreadiness(situation)],
  spread(situation) {
    const { actor, target, behind, given } = situation;
    // A figure needs no attacker, so whoever is named alone takes it.
    if (actor && !target && given.damage !== undefined)
      return [{ rule: hit.id, target: actor.name, behind: behind?.name, input: given }];
    return atObject(breakBinding, situation);
  },
  apply({ actor, target, behind, input: { weapon, damageType, barrier }, options, outcome }, stage) {
    tellShields(stage, shieldsIn({ actor, target, behind, stage }), barrier);
    const person = personIn(target);
    if (person) wound(stage, person, outcome.wound, weapon?.type ?? damageType, options.knockOut);
    spendRounds(stage, actor, weapon);
    drawLine(stage, actor, target);
  },
});

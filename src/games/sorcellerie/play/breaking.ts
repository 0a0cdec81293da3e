import {
  type AnySheet,
  aimedAt,
  type Binding,
  bind,
  type Call,
  checkSpot,
  defineRule,
  naming,
  ofActor,
  phrase,
  SPOT_OPTIONS,
  type Spot,
  type StageView,
  t,
} from "../../../engine/index.ts";
import { attack, rollToHit } from "../attack.ts";
import { breaking } from "../break.ts";
import { rangeNote } from "../range.ts";
import { testNotes, testOutcome } from "../test.ts";
import { baseSource, spendRounds, unreadiness, wielderSources } from "./arms.ts";
import { shieldsFrom, tellShields, totalOf } from "./barriers.ts";
import { capacityAt, wear } from "./damage-to-things.ts";
import { objectSources } from "./look-ups.ts";
import { aimLine } from "./marks.ts";
import { outOfRange, outOfReach, rangeSource } from "./reach.ts";
import { character, figuresOnSheet, type Thing, thing } from "./sheets.ts";

/** Inputs of a hit or an attack that mean nothing for an object, whose sheet has its armour value. */
const FOR_PEOPLE = [
  "inanimate",
  "defence",
  "damageType",
  "ammo",
  "armour",
  "underArmour",
  "location",
  "knockOut",
  "defend",
];

const words = {
  hit: naming(
    "{@actor|The blow|#'s blow} lands{@target|| on #}.",
    "{@actor|Le coup|Le coup de #} {@target|porte|touche #}.",
  ),
  miss: naming(
    "{@actor|The attack|#'s attack} misses{@target|| #}.",
    "{@actor|L'attaque|L'attaque de #} manque {@target|sa cible}.",
  ),
  gives: naming("{@target|It} breaks.", "{@target|L'objet} cède."),
  holdsWith: phrase(
    "{@target|It} holds, with {left} capacity left.",
    "{@target|L'objet} tient bon : il lui reste {left|# point|# points} de capacité.",
  ),
  holds: naming("{@target|It} holds.", "{@target|L'objet} tient bon."),
};

interface Aimed {
  readonly actor: AnySheet | undefined;
  readonly target: AnySheet | undefined;
  readonly behind: AnySheet | undefined;
  readonly given: object;
}

/** An object takes no wound, so what is aimed at one goes to another rule. */
export function atObject({ rule }: Binding, { actor, target, behind, given }: Aimed): Call[] | undefined {
  if (target?.kind !== thing.id) return undefined;
  const input = Object.fromEntries(Object.entries(given).filter(([name]) => !FOR_PEOPLE.includes(name)));
  return [{ rule: rule.id, actor: actor?.name, target: target.name, behind: behind?.name, input }];
}

/** The walls between the actor and the spot struck. */
const wallsBefore = (stage: StageView, actor: AnySheet | undefined, target: Thing, spot: Spot) =>
  shieldsFrom(stage, stage.placeOf(actor), target, aimedAt(stage, actor, target, spot));

export const breakBinding = bind(breaking, {
  actor: [character],
  target: [thing],
  options: SPOT_OPTIONS,
  inputs: {
    ...wielderSources,
    ...objectSources,
    armourValue: {
      about: t(
        "The target's, with the barriers of any walls on the way",
        "Celle de la cible, plus les barrières des murs sur le trajet",
      ),
      value({ actor, target, given, stage }) {
        const barrier = target && totalOf(stage, wallsBefore(stage, actor, target, given));
        return target && barrier ? barrier + (figuresOnSheet(target, stage).armourValue ?? 0) : target?.armourValue;
      },
    },
    capacity: {
      about: t("The target's; a wall's at the spot struck", "Celle de la cible ; pour un mur, à l'endroit frappé"),
      value: ({ actor, target, given, stage }) =>
        target?.points ? capacityAt(stage, target, aimedAt(stage, actor, target, given)) : target?.capacity,
    },
  },
  writes: t(
    "The object's capacity, and the actor's rounds. A broken lock opens its door.",
    "La capacité de l'objet et les cartouches de l'acteur. Une serrure brisée ouvre sa porte.",
  ),
  suits: ({ target }) => target?.capacity !== 0,
  objections: (situation) => [unreadiness(situation, situation.given.blows), !situation.isDue && outOfReach(situation)],
  turn: ofActor,
  check: ({ stage, target, given }) => checkSpot(stage, target, given),
  preview: (situation) => (situation.target?.points ? aimLine(situation) : []),
  // The rule counts its own blows, and knows nothing of those that came before.
  headline: ({ outcome: { blowsStruck, broken, capacityLeft: left } }) =>
    blowsStruck === 1 ? (broken ? words.gives : words.holdsWith({ left })) : undefined,
  // It is the bare foot or fist that takes the blow back, whatever shields its owner.
  followUps: (tasks) =>
    tasks.map((task) => ({ ...task, input: { ...task.input, barrier: 0, armour: null, underArmour: null } })),
  told: ({ outcome }) => (outcome.capacityLeft === 0 ? words.gives : words.holds),
  apply({ actor, target, input, options, outcome }, stage) {
    if (target) {
      const added = (input.armourValue ?? 0) - (figuresOnSheet(target, stage).armourValue ?? 0);
      tellShields(stage, wallsBefore(stage, actor, target, options), added);
      wear(stage, target, outcome.capacityLeft, aimedAt(stage, actor, target, options));
    }
    spendRounds(stage, actor, input.weapon, outcome.blowsStruck);
  },
});

const { weapon, base, modifier, distance, strength, twoHands, average } = attack.input;

// sorcellerie.txt, line 7.
const attackObject = defineRule({
  id: "sorcellerie.attack-object",
  title: t("Attack an object", "Attaquer un objet"),
  summary: t(
    "An attack at +5, then one blow on the object with the damage bonus that it earned.",
    "Une attaque à +5, puis un coup sur l'objet avec le bonus aux dégâts obtenu.",
  ),
  input: { weapon, base, modifier, distance, strength, twoHands, average },
  outcome: testOutcome,
  notes: [...testNotes, rangeNote],
  example: { weapon: "Pied", base: 5, strength: 4 },
  resolve: (input, context) => rollToHit({ ...input, inanimate: true }, context),
  headline: ({ success }) => (success ? words.hit : words.miss),
});

export const attackObjectBinding = bind(attackObject, {
  actor: [character],
  target: [thing],
  overt: true,
  options: SPOT_OPTIONS,
  inputs: { ...wielderSources, base: baseSource, distance: rangeSource },
  writes: t("As for breaking things, if the attack succeeds.", "Comme pour briser des choses, si l'attaque réussit."),
  suits: ({ target }) => target?.capacity !== 0,
  objections: (situation) => [unreadiness(situation), outOfReach(situation), outOfRange(situation)],
  turn: ofActor,
  check: ({ stage, target, given }) => checkSpot(stage, target, given),
  preview: aimLine,
  apply({ actor, target, input: { weapon, strength, twoHands, average }, options, outcome }, stage) {
    if (!outcome.success || !target) return spendRounds(stage, actor, weapon);
    const input = { weapon: weapon.id, strength, twoHands, average, bonus: outcome.damageBonus, ...options };
    stage.perform({ rule: breaking.id, actor: actor?.name, target: target.name, input });
  },
});

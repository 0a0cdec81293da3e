import {
  type AnySheet,
  bind,
  type Call,
  defineRule,
  field,
  irregular,
  note,
  phrase,
  t,
} from "../../../engine/index.ts";
import { levelsOf, rollTest, test, testInput, testNotes } from "../test.ts";
import { inability, type Wielding, weaponInUse } from "./arms.ts";
import { type Character, character, isDown } from "./sheets.ts";

const words = {
  rolled: phrase("{name} has already rolled a defence.", "{name} a déjà tiré sa défense."),
  dodge: phrase("{name} dodges", "{name} esquive"),
  parry: phrase("{name} parries", "{name} pare"),
  failed: phrase(
    "{@actor|The defence|#'s defence} fails, with {total}.",
    "{@actor|La défense|La défense de #} échoue, avec {total}.",
  ),
  ready: phrase(
    "{@actor|The defence|#'s defence} is {total}: {levels|# level|# levels} of success.",
    "{@actor|La défense|La défense de #} est de {total} : {levels|# niveau|# niveaux} de réussite.",
  ),
};

// The base game's test, which sorcellerie.txt calls for at line 55.
const dodge = defineRule({
  id: "sorcellerie.dodge",
  title: t("Dodge or parry", "Esquive ou parade"),
  summary: t(
    "A test that stands against the next attack or blast this round.",
    "Une épreuve qui s'oppose à la prochaine attaque ou explosion du round.",
  ),
  input: testInput,
  outcome: { total: test.outcome.total, levels: test.outcome.levels },
  notes: [
    ...testNotes,
    note(
      "house",
      "A dodge or a parry serves once, and not beyond the round.",
      "Une esquive ou une parade sert une fois, et pas au-delà du round.",
    ),
  ],
  example: { base: 5 },

  resolve({ base, modifier }, context) {
    const { total } = rollTest(base, modifier, context);
    return { total, levels: levelsOf(total, context) };
  },

  headline: ({ total, levels }) => (levels > 0 ? words.ready({ total, levels }) : words.failed({ total })),
});

export const dodgeBinding = bind(dodge, {
  actor: [character],
  incidental: true,
  overt: true,
  options: {
    parry: field
      .flag(t("Parry", "Parade"))
      .explained(t("Uses the base of the first weapon.", "Utilise la base de la première arme.")),
  },
  inputs: {
    base: {
      about: t("The actor's dodge, or base for a parry", "L'esquive de l'acteur, ou sa base pour une parade"),
      value: ({ actor, given }) => (given.parry ? actor?.base : actor?.dodge),
    },
  },
  writes: t("The actor's defence.", "La défense de l'acteur."),
  objections: ({ actor }) => [
    inability(actor),
    actor?.defence !== undefined && irregular(words.rolled({ name: actor.name })),
  ],
  apply({ actor, outcome }, stage) {
    if (actor) stage.set(actor, { defence: outcome.total });
  },
});

export const DEFEND = field
  .choice(t("The target's defence", "Défense de la cible"), {
    dodge: t("dodge", "esquive"),
    parry: t("parry", "parade"),
  })
  .optional()
  .explained(
    t(
      "Rolled first, in the same action, unless it has been already. Odds count only a defence already rolled.",
      "Tirée d'abord, dans la même action, si ce n'est déjà fait. Les probabilités ne comptent qu'une défense déjà tirée.",
    ),
  );

interface Attacked extends Wielding {
  readonly target: AnySheet | undefined;
  readonly behind: AnySheet | undefined;
  readonly given: Wielding["given"] & { readonly defend?: string | undefined; readonly defence?: number | undefined };
}

/** A target who could still roll a defence. */
function defenderIn({ target, given, stage }: Attacked): Character | undefined {
  const person = stage.find(character, target?.name);
  return person && !isDown(person) && (person.defence ?? given.defence) === undefined ? person : undefined;
}

/** A parry is offered to a hand weapon against another. */
export function defencesOf(attacked: Attacked) {
  const defender = attacked.given.defend === undefined ? defenderIn(attacked) : undefined;
  if (!defender) return [];
  const arms = [weaponInUse(attacked), weaponInUse({ ...attacked, actor: defender, given: {} })];
  const can = {
    dodge: defender.dodge !== undefined,
    parry: defender.base !== undefined && arms.every((arm) => arm && !arm.ranges),
  };
  return (["dodge", "parry"] as const)
    .filter((defend) => can[defend])
    .map((defend) => ({ text: words[defend]({ name: defender.name }), input: { defend } }));
}

export function withDefence(rule: string, attacked: Attacked): Call[] | undefined {
  const [{ actor, behind, given }, defender] = [attacked, defenderIn(attacked)];
  if (!defender || given.defend === undefined) return undefined;
  const parry = DEFEND.reader.fromText(given.defend) === "parry";
  return [
    { rule: dodge.id, actor: defender.name, input: { parry } },
    { rule, actor: actor?.name, target: defender.name, behind: behind?.name, input: given },
  ];
}

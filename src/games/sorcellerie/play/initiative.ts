import {
  asSet,
  baseGame,
  bind,
  defineRule,
  field,
  from,
  irregular,
  isSet,
  note,
  out,
  phrase,
  printed,
  steps,
  type Turns,
  t,
} from "../../../engine/index.ts";
import { testInput } from "../test.ts";
import { penaltyField, penaltySource } from "./hampering.ts";
import { type Character, character, isDown } from "./sheets.ts";

const say = steps("sorcellerie.initiative", {
  hampered: printed("Encumbrance gives {penalty:signed}.", "L'encombrement donne {penalty:signed}."),
  total: baseGame(
    "The die's {die} and a dexterity of {dexterity} make {total}, all counted.",
    "Avec {die} au dé et une Dextérité de {dexterity}, le total est de {total}, tout compris.",
  ),
});

const words = {
  roll: t("initiative", "initiative"),
  due: t("Roll for the initiative", "Tirer l'initiative"),
  total: phrase("The initiative is {total}.", "L'initiative est de {total}."),
  totalOf: phrase("{name} has an initiative of {total}.", "{name} obtient {total} à l'initiative."),
  rolled: phrase("{name} already has an initiative.", "{name} a déjà son initiative."),
};

// The penalty is in sorcellerie.txt, line 31; the roll is the base game's.
const initiative = defineRule({
  id: "sorcellerie.initiative",
  title: t("Initiative", "Initiative"),
  summary: t(
    "A d10 plus dexterity, less encumbrance. The highest acts first.",
    "Un d10 plus la Dextérité, moins l'encombrement. Le plus haut agit le premier.",
  ),
  input: {
    dexterity: character.fields.dexterity.default(0).prominent(),
    penalty: penaltyField.default(0),
    modifier: testInput.modifier,
  },
  outcome: { total: out.number(t("Initiative", "Initiative")).key() },
  notes: [
    note(
      "base-game",
      "The initiative is a plain d10 plus dexterity.",
      "L'initiative est un simple d10 plus la Dextérité.",
    ),
    note(
      "house",
      "It holds until it is rolled again. A tie goes to the higher dexterity, then to the game master's order.",
      "Elle vaut jusqu'au tirage suivant. En cas d'égalité, la Dextérité départage, puis l'ordre du MJ.",
    ),
  ],
  example: { dexterity: 3, penalty: -1 },

  resolve({ dexterity, penalty, modifier }, { chance, tell }) {
    const die = chance.die(10, words.roll);
    const total = die + dexterity + penalty + modifier;
    if (penalty !== 0) tell(say.hampered({ penalty }));
    tell(say.total({ die, dexterity, total }));
    return { total };
  },

  headline: ({ total }) => words.total({ total }),
});

export const initiativeBinding = bind(initiative, {
  actor: [character],
  overt: true,
  options: { again: field.flag(t("Replace the last roll", "Remplacer le tirage précédent")) },
  inputs: { dexterity: from("actor", "dexterity"), penalty: penaltySource("speedPenalty") },
  writes: t(
    "The actor's initiative, which sets the acting order. With no actor, that of everyone who can act.",
    "L'initiative de l'acteur, qui fixe l'ordre d'action. Sans acteur, celle de tous ceux qui peuvent agir.",
  ),
  suits: ({ actor }) => actor !== undefined && actor.initiative === undefined && !isDown(actor),
  objections: ({ actor, given, isDue }) => [
    actor?.initiative !== undefined && !given.again && !isDue && irregular(words.rolled({ name: actor.name })),
  ],
  spread({ actor, given, stage }) {
    const able = actor ? [] : stage.all(character).filter((sheet) => !isDown(sheet));
    const each = { rule: initiative.id, input: { ...given, again: true }, text: words.due };
    return able.length > 0 ? able.map(({ name }) => ({ ...each, actor: name })) : undefined;
  },
  headline: ({ actor, outcome: { total } }) => actor && words.totalOf({ name: actor.name, total }),
  apply({ actor, outcome: { total } }, stage) {
    if (!actor) return;
    stage.set(actor, { initiative: total });
    stage.withdraw(actor, ({ rule }) => rule === initiative.id);
  },
});

const SLOWEST = -Number.MAX_SAFE_INTEGER;
const slower = (first: Character, second: Character): number =>
  first.initiative === undefined && second.initiative === undefined
    ? 0
    : (second.initiative ?? SLOWEST) - (first.initiative ?? SLOWEST) ||
      (second.dexterity ?? 0) - (first.dexterity ?? 0);

export const turns: Turns = {
  roll: initiative.id,
  order(stage) {
    const able = asSet(stage.all(character).filter((sheet) => !isDown(sheet))).sort(slower);
    const binds = able.some((sheet) => isSet(sheet) || sheet.initiative !== undefined);
    return { places: able.map((sheet) => ({ sheet })), binds };
  },
};

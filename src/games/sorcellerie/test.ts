import {
  baseGame,
  type Context,
  defineRule,
  field,
  floor,
  house,
  note,
  out,
  phrase,
  steps,
  t,
} from "../../engine/index.ts";

export const TO_SUCCEED = 9;

/** The totals at which each level is reached, as far as the base game's are known. */
const LEVELS_AT = [TO_SUCCEED, 11, 13, 15, 17];
const FURTHER_LEVELS = { from: 21, each: 3 };
const LEVELS_WITHOUT_BONUS = 3;

const say = steps("sorcellerie.test", {
  ten: baseGame(
    "A 10 is rolled again, and each new face adds what it has above 5: with {faces}, the die is worth {die}.",
    "Un 10 se relance, et chaque relance ajoute ce qui dépasse 5 : avec {faces}, le dé vaut {die}.",
  ),
  one: baseGame(
    "A 1 is rolled again, and a new face below 5 drags it under zero: with {faces}, the die is worth {die}.",
    "Un 1 se relance, et une relance sous 5 le fait passer sous zéro : avec {faces}, le dé vaut {die}.",
  ),
  total: baseGame(
    "The die's {die} and a base of {base} make {total}.",
    "Avec {die} au dé et une base de {base}, le total est de {total}.",
  ),
  modifiedTotal: baseGame(
    "The die's {die}, a base of {base} and a modifier of {modifier:signed} make {total}.",
    "Avec {die} au dé, une base de {base} et un modificateur de {modifier:signed}, le total est de {total}.",
  ),
  failure: baseGame("That is short of 9.", "Il fallait atteindre 9."),
  levels: baseGame(
    "That reaches 9, with {levels|# level|# levels} of success.",
    "Le seuil de 9 est atteint, avec {levels|# niveau|# niveaux} de réussite.",
  ),
  furtherLevels: house(
    "The sixth level comes at 21, and one more every 3 points: that is {levels} levels of success.",
    "Le sixième niveau vient à 21, puis un de plus tous les 3 points : cela fait {levels} niveaux de réussite.",
  ),
  bonus: house(
    "Each level beyond the third adds 1 to the damage die: {bonus:signed}.",
    "Chaque niveau au-delà du troisième ajoute 1 au dé de dégâts : {bonus:signed}.",
  ),
});

const words = {
  roll: t("test", "épreuve"),
  again: t("test, rolled again", "relance de l'épreuve"),
  failure: phrase(
    "{@actor|The test|#} fails, with {total}.",
    "{@actor|L'épreuve est ratée|# rate son épreuve}, avec {total}.",
  ),
  success: phrase(
    "{@actor|The test} succeeds with {total}: {levels|# level|# levels} of success.",
    "{@actor|L'épreuve est réussie|# réussit son épreuve} avec {total} : {levels|# niveau|# niveaux} de réussite.",
  ),
};

export const testInput = {
  base: field.integer(t("Base", "Base"), { max: 100 }).explained(t("Attribute + skill.", "Attribut + compétence.")),
  modifier: field.modifier(t("Modifier", "Modificateur")).prominent(),
};

export const testOutcome = {
  total: out.number(t("Total", "Total")),
  success: out.flag(t("Success", "Réussite")).key(),
  damageBonus: out.number(t("Damage bonus", "Bonus aux dégâts")),
};

export const testNotes = [
  note(
    "base-game",
    "A test is a d10 + attribute + skill, and succeeds at 9. A 10 or a 1 is rolled again. Levels of success come at 9, 11, 13, 15 and 17.",
    "Une épreuve se joue avec un d10 + attribut + compétence, et réussit à 9. Un 10 ou un 1 se relance. Les niveaux de réussite viennent à 9, 11, 13, 15 et 17.",
  ),
  note(
    "house",
    "The sixth level comes at 21, then one more every 3 points. Each level beyond the third adds 1 to the damage die.",
    "Le sixième niveau vient à 21, puis un de plus tous les 3 points. Chaque niveau au-delà du troisième ajoute 1 au dé de dégâts.",
  ),
];

const sum = (faces: readonly number[], worth: (face: number) => number) =>
  faces.reduce((total, face) => total + worth(face), 0);

const gainAfterTen = (face: number) => Math.max(0, face - 5);
const lossAfterOne = (face: number) => (face === 1 ? 5 : Math.max(0, 5 - face));

function rollOpenDie({ chance, tell }: Context): number {
  const first = chance.die(10, words.roll);
  if (first !== 10 && first !== 1) return first;
  const faces = chance.rollWhile(first, 10, words.again);
  // A 1 that loses nothing stays a 1; any loss takes its place.
  const die = first === 10 ? 10 + sum(faces, gainAfterTen) : -sum(faces, lossAfterOne) || 1;
  tell((first === 10 ? say.ten : say.one)({ faces, die }));
  return die;
}

export function rollTest(base: number, modifier: number, context: Context) {
  const die = context.chance.merge(() => rollOpenDie(context));
  const total = die + base + modifier;
  context.tell((modifier === 0 ? say.total : say.modifiedTotal)({ die, base, modifier, total }));
  return { die, total };
}

export function levelsAt(total: number): number {
  const { from, each } = FURTHER_LEVELS;
  const further = total < from ? 0 : 1 + floor((total - from) / each);
  return LEVELS_AT.filter((threshold) => total >= threshold).length + further;
}

export function levelsOf(total: number, { tell }: Context): number {
  const levels = levelsAt(total);
  tell(levels === 0 ? say.failure() : (levels > LEVELS_AT.length ? say.furtherLevels : say.levels)({ levels }));
  return levels;
}

export function damageBonusOf(levels: number, { tell }: Context): number {
  const bonus = Math.max(0, levels - LEVELS_WITHOUT_BONUS);
  if (bonus > 0) tell(say.bonus({ bonus }));
  return bonus;
}

// The base game's rule, taken for granted by sorcellerie.txt, lines 7 and 55.
export const test = defineRule({
  id: "sorcellerie.test",
  title: t("Test", "Épreuve"),
  summary: t(
    "A d10 plus attribute and skill, against 9: a dodge, a parry or any other task.",
    "Un d10 plus attribut et compétence, contre 9 : esquive, parade ou toute autre épreuve.",
  ),
  keywords: t("roll, check", "jet, esquiver, parer"),
  input: testInput,
  outcome: {
    die: out.number(t("Die", "Dé")),
    total: testOutcome.total.key(),
    success: testOutcome.success,
    levels: out.number(t("Levels of success", "Niveaux de réussite")).key(),
    damageBonus: testOutcome.damageBonus,
  },
  notes: testNotes,
  example: { base: 5 },

  resolve({ base, modifier }, context) {
    const { die, total } = rollTest(base, modifier, context);
    const levels = levelsOf(total, context);
    return { die, total, success: levels > 0, levels, damageBonus: damageBonusOf(levels, context) };
  },

  headline: ({ success, total, levels }) => (success ? words.success({ total, levels }) : words.failure({ total })),
});

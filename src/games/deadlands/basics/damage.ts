import {
  badInput,
  baseGame,
  type Context,
  defineRuling,
  field,
  missingInput,
  out,
  steps,
  t,
  type Wording,
} from "../../../engine/index.ts";
import { type Dice, diceField, diceText } from "./dice.ts";

export const acesRuling = defineRuling({
  id: "deadlands.damage-aces",
  question: t("Do damage dice ace?", "Les dés de dégâts se relancent-ils sur un as ?"),
  values: {
    on: t("A die on its highest face is rolled again and added", "Un dé au maximum est relancé et ajouté"),
    off: t("Each die is rolled once", "Chaque dé n'est lancé qu'une fois"),
  },
  why: t(
    "The text doesn't say, and they do in the core rules.",
    "Le texte n'en dit rien, et c'est le cas dans les règles de base.",
  ),
});

const say = steps("deadlands.damage", {
  acing: baseGame(
    "{dice}, with aces: {damage} damage.",
    "{dice}, en relançant les as : {damage|# dégât|# dégâts}.",
    acesRuling,
  ),
  plain: baseGame(
    "{dice}, without aces: {damage} damage.",
    "{dice}, sans relance : {damage|# dégât|# dégâts}.",
    acesRuling,
  ),
});

const words = {
  damage: t("Damage", "Dégâts"),
  roll: t("damage", "dégâts"),
  neither: t(
    "give either dice such as 3d8 as “damageDice”, or a figure as “damage”.",
    "donnez des dés de dégâts, comme 3d8, ou bien un chiffre de dégâts.",
  ),
  both: t(
    "give either this figure or “damageDice”, not both.",
    "donnez ce chiffre ou des dés de dégâts, pas les deux.",
  ),
};

export const damageOutcome = out.number(words.damage);
export const damageField = field.integer(words.damage, { max: 1_000_000 });
export const damageDiceField = diceField(t("Damage dice", "Dés de dégâts"), 100);

export const ONE_D4: Dice = { count: 1, sides: 4, bonus: 0 };

export function rollDamage(dice: Dice, context: Context, purpose: Wording = words.roll): number {
  const { chance, ruling, tell, explaining } = context;
  const aces = ruling(acesRuling) === "on";
  const damage = Math.max(0, chance.sum({ count: dice.count, sides: dice.sides, aces }, purpose) + dice.bonus);
  if (explaining) tell((aces ? say.acing : say.plain)({ dice: diceText(dice), damage }));
  return damage;
}

/** For a rule that takes its damage as dice or as a figure. */
export function diceOrFigure(damageDice: Dice | undefined, damage: number | undefined, askFor: string): Dice | number {
  if (damageDice && damage !== undefined) throw badInput("damage", words.both);
  const given = damageDice ?? damage;
  if (given === undefined) throw missingInput(askFor, words.neither);
  return given;
}

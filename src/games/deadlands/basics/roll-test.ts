import {
  baseGame,
  type Context,
  field,
  floor,
  missingInput,
  note,
  type OutcomeOf,
  out,
  phrase,
  steps,
  type Text,
  t,
  type Wording,
} from "../../../engine/index.ts";
import { type Dice, diceField, diceText } from "./dice.ts";

/** The target number of the tests that the text calls "(5)". */
export const FAIR = 5;
const RAISE = 5;
const MOST_TRAIT_DICE = 20;

export const traitField = (label: Text) => diceField(label, MOST_TRAIT_DICE);

export const testInput = (aptitude: Text) => ({
  trait: traitField(aptitude),
  modifier: field.modifier(t("Modifier", "Modificateur")),
});

/** For a rule that sometimes needs no roll. */
export const occasionalTestInput = (aptitude: Text) => ({
  ...testInput(aptitude),
  trait: traitField(aptitude).optional().prominent(),
});

const TN = t("Target number (TN)", "Seuil de difficulté (SD)");
export const tnField = field.integer(TN, { max: 1000 });
export const tnOutcome = out.number(TN);

export const testOutcome = {
  total: out.number(t("Total", "Total")),
  bust: out.flag(t("Bust", "Plantage")),
  success: out.flag(t("Success", "Réussite")),
  raises: out.number(t("Raises", "Degrés")),
};
export const keyTestOutcome = { ...testOutcome, success: testOutcome.success.key() };
export const occasionalTestOutcome = { ...keyTestOutcome, total: testOutcome.total.nullable() };

export type Test = OutcomeOf<typeof testOutcome>;

export const NO_ROLL = { total: null, bust: false, success: true, raises: 0 };

export const testNote = note(
  "base-game",
  "A test keeps the best of its acing dice, busts when most of them first show 1, and earns a raise for every 5 points over the TN.",
  "Un jet garde le meilleur dé, as relancés ; c'est un plantage si la plupart des dés montrent d'abord 1, et un degré par tranche de 5 points au-dessus du SD.",
);

const say = steps("deadlands.test", {
  plain: baseGame(
    "The best die is {total}, against TN {tn}: {verdict}.",
    "Le meilleur dé vaut {total}, contre un SD de {tn} : {verdict}.",
  ),
  modified: baseGame(
    "The best die is {highest}; with {modifier:signed} it makes {total}, against TN {tn}: {verdict}.",
    "Le meilleur dé vaut {highest} ; avec {modifier:signed}, cela fait {total}, contre un SD de {tn} : {verdict}.",
  ),
  bust: baseGame(
    "More than half of the dice show 1: a bust.",
    "Plus de la moitié des dés montrent 1 : c'est un plantage.",
  ),
});

const words = {
  bust: t("a bust", "plantage"),
  failure: t("a failure", "échec"),
  success: t("a success", "réussite"),
  raises: phrase("a success with {raises|# raise|# raises}", "réussite avec {raises|# degré|# degrés}"),
  needsTrait: t(
    "this case calls for a test; give the dice, such as 3d8.",
    "ce cas demande un jet ; donnez les dés, comme 3d8.",
  ),
};

export function verdictOf({ bust, success, raises }: Omit<Test, "total">): Wording {
  if (!success) return bust ? words.bust : words.failure;
  return raises > 0 ? words.raises({ raises }) : words.success;
}

export const successesOf = ({ success, raises }: Omit<Test, "total">): number => (success ? 1 + raises : 0);

const busts = (ones: number, count: number) => ones > count / 2;

interface Roller {
  readonly trait: Dice | undefined;
  readonly modifier: number;
}

interface Attempt {
  readonly tn: number;
  readonly purpose: Wording;
  /** What the rule adds to the roller's own modifier. */
  readonly bonus?: number;
  /** The outcome fields that read the total. For the odds of the others, tests that differ only by it are one. */
  readonly totalFeeds?: readonly string[];
  /** More raises than this change no outcome field but `raises`. */
  readonly usefulRaises?: number;
}

export function rollTest({ trait, modifier: own }: Roller, attempt: Attempt, context: Context): Test {
  const { chance, tell, explaining } = context;
  const { tn, purpose, bonus = 0, totalFeeds = ["total"], usefulRaises = Infinity } = attempt;
  if (!trait) throw missingInput("trait", words.needsTrait);
  const modifier = trait.bonus + own + bonus;
  // Where nothing reads the total, a die counts only for the last raise that it reaches.
  const first = tn - modifier;
  const last = chance.wants(["raises"]) ? Infinity : first + RAISE * usefulRaises;
  const marks = chance.wants(totalFeeds) ? undefined : { first, step: RAISE, last };
  const { highest, bust } = chance.highest(trait.count, trait.sides, busts, purpose, marks);
  const total = highest + modifier;
  const success = !bust && total >= tn;
  const raises = success ? floor((total - tn) / RAISE) : 0;
  if (explaining) {
    const figures = { highest, modifier, total, tn, verdict: verdictOf({ bust, success, raises }) };
    tell(bust ? say.bust() : (modifier === 0 ? say.plain : say.modified)(figures));
  }
  return { total: marks ? 0 : total, bust, success, raises };
}

/** The test of someone other than the one whose figures the outcome reports. */
export const rollSuccesses = (trait: Dice, tn: number, purpose: Wording, context: Context): number =>
  successesOf(rollTest({ trait, modifier: 0 }, { tn, purpose, totalFeeds: [] }, context));

/** The same roller, as a follow-up's input. */
export const sameRoller = ({ trait, modifier }: Roller) => ({ trait: trait && diceText(trait), modifier });

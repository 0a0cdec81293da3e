import {
  type Context,
  field,
  type Hand,
  type Pile,
  phrase,
  printed,
  type Step,
  steps,
  type Text,
  t,
} from "../../../engine/index.ts";
import { HAND_NAMES, NEEDED_NAMES, rungOf } from "../basics/cards.ts";
import { withinLimits, withRaises } from "../basics/reliability.ts";
import { traitField } from "../basics/roll-test.ts";

export const MOST_ASSISTANTS = 50;

export const coordinationField = field.integer(t("Coordination", "Coordination"), { max: 100 });

export const assistantsField = (aptitude: Text) =>
  field
    .list(t("Assistants", "Assistants"), traitField(aptitude), MOST_ASSISTANTS)
    .prominent()
    .explained(t("Each assistant's dice, such as 2d6,3d8.", "Les dés de chaque assistant, comme 2d6,3d8."));

/** For a purpose. With `list`, physical draws follow their assistant when the list changes. */
export const assistant = (number: number) => ({ number, list: "assistants" });

export const assistantRoll = phrase("test of assistant {number}", "jet de l'assistant {number}");

const say = steps("deadlands.invention", {
  raised: printed(
    "Reliability is {base}, +2 for each raise: {raised}.",
    "La fiabilité est de {base}, +2 par degré : {raised}.",
  ),
  unraised: printed("With no raise, reliability is {base}.", "Sans degré, la fiabilité est de {base}."),
  enough: printed(
    "Hand: {hand}, which meets the one needed ({needed}).",
    "Main : {hand}, ce qui atteint la main requise ({needed}).",
  ),
  short: printed(
    "Hand: {hand}, short of the one needed ({needed}).",
    "Main : {hand}, en deçà de la main requise ({needed}).",
  ),
});

export function earnReliability(base: number, raises: number, context: Context): number {
  const raised = withRaises(base, raises);
  context.tell(raises > 0 ? say.raised({ base, raised }) : say.unraised({ base }));
  return withinLimits(raised, context);
}

/** For the odds of any field but `hand`, all that counts is whether it is the one needed. */
export function handFor(needed: Hand, pile: Pile, { chance }: Context): Hand {
  return chance.hand(
    pile,
    chance.only<Hand | undefined>(["hand"], needed, () => undefined),
  );
}

/** The text prints this comparison for a formula, and takes it for granted for plans. */
export function meetsNeed(hand: Hand, needed: Hand, basis: Step["basis"], { tell }: Context): boolean {
  const achieved = rungOf(hand) >= rungOf(needed);
  tell({ ...(achieved ? say.enough : say.short)({ hand: HAND_NAMES[hand], needed: NEEDED_NAMES[needed] }), basis });
  return achieved;
}

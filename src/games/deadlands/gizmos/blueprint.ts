import {
  type Context,
  cardName,
  defineRule,
  EMPTY_PILE,
  type Hand,
  joinPiles,
  jokersIn,
  out,
  type Pile,
  type Step,
  t,
  type Wording,
} from "../../../engine/index.ts";
import { APTITUDES } from "../basics/aptitudes.ts";
import { cardsOutcome, HAND_NAMES, handNote, handOutcome, neededField } from "../basics/cards.ts";
import type { Dice } from "../basics/dice.ts";
import { BASE_RELIABILITY, capNote, raisesToBest, reliabilityOutcome } from "../basics/reliability.ts";
import { FAIR, rollSuccesses, rollTest, type Test, testInput, testNote, testOutcome } from "../basics/roll-test.ts";
import { labNote, say, words } from "./blueprint.text.ts";
import { buildableHand } from "./construction.ts";
import { assistant, assistantRoll, assistantsField, earnReliability, handFor, meetsNeed } from "./invention.ts";
import { labField, labTable } from "./labs.ts";

const CHIEF_CARDS = 5;

/** The outcome fields that depend on the cards held. */
const BY_HAND = ["hand", "achieved", "reliability"];

/** The project, as each member of the team leaves it. */
interface Project {
  readonly pile: Pile;
  /** The assistants who drew a joker, by number. */
  readonly demented: readonly number[];
  readonly assistantDementias: number;
}

interface Brief {
  readonly needed: Hand;
  readonly lab: { readonly discards: boolean };
  readonly assistants: readonly Dice[];
}

const NO_PLANS = { cards: [], hand: null, dementedAssistants: [], assistantDementias: 0 };

/** Deals cards for the hand, and looks for a joker among them for the sake of `dementiaField`. */
function drawCards(count: number, purpose: Wording, dementiaField: string, { chance }: Context) {
  const dealt = chance.only([...BY_HAND, dementiaField], EMPTY_PILE, () => chance.deal(count, purpose));
  const pile = chance.only([dementiaField], dealt, () => chance.showJokers(dealt));
  return { pile: chance.only(BY_HAND, EMPTY_PILE, () => pile), joker: jokersIn(pile).length > 0 };
}

function discardOne(
  pile: Pile,
  purpose: Wording,
  step: (lost: Wording) => Step,
  { chance, tell, explaining }: Context,
): Pile {
  const kept = chance.discard(pile, purpose);
  if (explaining) {
    const lost = pile.faceUp.find((card) => !kept.faceUp.includes(card));
    tell(step(lost ? cardName(lost) : words.noCard));
  }
  return kept;
}

/** There is no project when the chief fails. */
function lead(test: Test, context: Context) {
  const { chance, tell } = context;
  if (!test.success) return { start: null, aside: { ...test, groupDementia: false } };
  const count = CHIEF_CARDS + test.raises;
  tell(say.chief({ count }));
  const { pile, joker } = drawCards(count, words.chiefCards, "groupDementia", context);
  if (joker) tell(say.groupJoker());
  const useful = chance.only(["reliability"], 0, () => Math.min(test.raises, raisesToBest(BASE_RELIABILITY)));
  const raises = chance.only(["raises"], useful, () => test.raises);
  const start: Project = { pile, demented: [], assistantDementias: 0 };
  return { start, aside: { ...test, raises, groupDementia: joker } };
}

function assist(project: Project, count: number, number: number, context: Context): Project {
  const { chance, tell } = context;
  if (count === 0) {
    const purpose = words.assistantDiscard(assistant(number));
    return { ...project, pile: discardOne(project.pile, purpose, (lost) => say.hinders({ number, lost }), context) };
  }
  tell(say.helps({ number, count }));
  const { pile, joker } = drawCards(count, words.assistantCards(assistant(number)), "assistantDementias", context);
  const helped = { ...project, pile: joinPiles(project.pile, pile) };
  if (!joker) return helped;
  tell(say.assistantJoker({ number }));
  const demented = chance.only(["dementedAssistants"], [], () => [...project.demented, number]);
  return { ...helped, demented, assistantDementias: project.assistantDementias + 1 };
}

function layDown({ pile, demented, assistantDementias }: Project, { lab, needed }: Brief, context: Context) {
  const { chance } = context;
  const held = lab.discards ? discardOne(pile, words.labDiscard, (lost) => say.noLab({ lost }), context) : pile;
  return {
    hand: chance.only(BY_HAND, "nothing", () => handFor(needed, held, context)),
    cards: chance.only(["cards"], [], () => held.faceUp),
    dementedAssistants: demented,
    assistantDementias,
  };
}

function workAsTeam(rollChief: () => Test, brief: Brief, context: Context) {
  return context.chance.foldAfter(() => lead(rollChief(), context), {
    steady: "team",
    over: brief.assistants,
    draw: (trait, round) => rollSuccesses(trait, FAIR, assistantRoll(assistant(round + 1)), context),
    step: (project: Project | null, successes, _, round) => project && assist(project, successes, round + 1, context),
    until: (project) => project === null,
    end: (project) => (project ? layDown(project, brief, context) : NO_PLANS),
  });
}

function judge(hand: Hand, needed: Hand, { raises }: Test, context: Context) {
  if (!meetsNeed(hand, needed, "base-game", context)) return { achieved: false, reliability: 0 };
  const reliability = earnReliability(BASE_RELIABILITY, raises, context);
  const input = { hand: buildableHand(needed), reliability };
  context.offer({ rule: "deadlands.build", input, text: words.build, optional: true });
  return { achieved: true, reliability };
}

// Source: deadlands.txt, lines 7 and 17–34.
export const blueprint = defineRule({
  id: "deadlands.blueprint",
  title: t("Draw up plans", "Concevoir des plans"),
  summary: t(
    "Invent a gizmo, alone or as a team, by drawing the hand that it needs.",
    "Inventer une machine, seul ou en groupe, en tirant la main qu'elle demande.",
  ),
  keywords: t("blueprint, invention, design, mad scientist", "invention, gadget, savant fou"),
  input: {
    ...testInput(t("Chief's science", "Science du chef de projet")),
    needed: neededField,
    lab: labField.prominent(),
    assistants: assistantsField(APTITUDES.science.label),
  },
  outcome: {
    ...testOutcome,
    cards: cardsOutcome,
    achieved: out.flag(t("Plans achieved", "Plans réussis")).decidedByHand().key(),
    hand: handOutcome.nullable().decidedByHand().key(),
    reliability: reliabilityOutcome.decidedByHand().key(),
    daysLost: out.number(t("Days lost", "Jours perdus")),
    groupDementia: out.flag(t("Dementia for the whole group", "Démence pour tout le groupe")),
    assistantDementias: out.number(t("Assistants' own dementias", "Démences propres aux assistants")),
    dementedAssistants: out.number(t("Assistants who drew a joker", "Assistants ayant tiré un joker")).list(),
  },
  notes: [testNote, handNote, capNote, labNote],
  example: { trait: "4d10", needed: "straight", lab: "small", assistants: ["2d8", "3d6"] },

  resolve(input, context) {
    const { tell, cite } = context;
    const { needed, lab } = input;
    cite(labTable, lab);
    if (lab.bonus > 0) tell(say.lab({ lab: lab.name, bonus: lab.bonus }));
    const rollChief = () => rollTest(input, { tn: FAIR, purpose: words.chiefRoll, bonus: lab.bonus }, context);
    const { aside: chief, result: plans } = workAsTeam(rollChief, input, context);
    if (plans.hand !== null) return { ...chief, ...plans, ...judge(plans.hand, needed, chief, context), daysLost: 0 };
    tell(say.dayLost());
    return { ...chief, ...plans, achieved: false, reliability: 0, daysLost: 1 };
  },

  headline({ hand, achieved, reliability }) {
    if (hand === null) return words.dayLost;
    return (achieved ? words.achieved : words.short)({ hand: HAND_NAMES[hand], reliability });
  },
});

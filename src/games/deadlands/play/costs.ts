import {
  type AnySheet,
  atMost,
  type Binding,
  type Card,
  cardName,
  house,
  irregular,
  type Objection,
  phrase,
  type Stage,
  type StageView,
  steps,
} from "../../../engine/index.ts";
import { highestFirst, keepsCount } from "./action-order.ts";
import { playHighestCard } from "./cards.ts";
import { type Character, character } from "./people.ts";

/** How near someone must be to work on a gun or a hull, in metres. The figure is ours. */
const AT_HAND = 5;

const say = steps("deadlands.costs", {
  cards: house("{name} acts on: {cards:commas}.", "{name} agit sur : {cards:commas}."),
  round: house("{name} does nothing else this round.", "{name} ne fait rien d'autre ce round-ci."),
});

const words = {
  out: phrase("{name} is in no state to act.", "{name} n'est pas en état d'agir."),
  undealt: phrase("{name} has not been dealt any action card.", "{name} n'a pas encore de cartes d'action."),
  noCard: phrase("{name} has no action card left.", "{name} n'a plus de carte d'action."),
  tooFew: phrase(
    "{name} has too few action cards: this takes {count} more actions.",
    "{name} n'a pas assez de cartes d'action : il faut encore {count} actions.",
  ),
  begun: phrase(
    "This takes a whole round, and {name} has already acted.",
    "Cela prend tout le round, or {name} a déjà agi.",
  ),
  tooFar: phrase("{name} is too far from {thing}.", "{name} est trop loin de {thing}."),
};

/** What an action takes of someone. With no cards to spend, it only has to wait for their turn. */
export interface Cost {
  readonly payer: Character | undefined;
  readonly cards: number | "round";
  /** What they must be next to. */
  readonly at?: AnySheet | undefined;
}

/** The parts and the inputs, before the roll or after it. */
export interface Doing {
  readonly actor: AnySheet | undefined;
  readonly target: AnySheet | undefined;
  readonly given: Readonly<Record<string, unknown>>;
  readonly stage: StageView;
}

/** It goes by the name of what acts, since a driver or a gunner may be hidden. */
function shortage({ payer, cards }: Cost, name: string): Objection | false {
  if (!payer || !keepsCount(payer) || cards === 0) return false;
  const [held, dealt] = [payer.actionCards.length, payer.cardsDealt];
  if (cards === "round") return (payer.busy || held < (dealt ?? 0)) && irregular(words.begun({ name }));
  if (held === 0) return irregular((dealt === undefined ? words.undealt : words.noCard)({ name }));
  return held < cards && irregular(words.tooFew({ name, count: cards }));
}

const inability = ({ payer }: Cost, name: string): Objection | undefined =>
  payer && character.isOut?.(payer) ? irregular(words.out({ name })) : undefined;

function remoteness({ payer, at }: Cost, { actor, stage }: Doing): Objection | false {
  if (!payer || !at || (payer.hidden && payer.id !== actor?.id)) return false;
  const isNear = atMost(stage.distance(payer, at) ?? 0, AT_HAND + stage.radiusOf(at));
  return !isNear && irregular(words.tooFar({ name: payer.name, thing: at.name }));
}

function pay(stage: Stage, { payer: before, cards }: Cost): void {
  const payer = stage.find(character, before?.name);
  if (!payer || !keepsCount(payer)) return;
  if (cards === "round") {
    stage.set(payer, { actionCards: [], busy: true });
    stage.tell(say.round({ name: payer }), { overt: true });
    return;
  }
  const spent = highestFirst(payer.actionCards as Card[]).slice(0, cards);
  if (spent.length > 0) stage.tell(say.cards({ name: payer, cards: spent.map(cardName) }), { overt: true });
  for (const _ of spent) playHighestCard(stage, stage.find(character, payer.name) ?? payer);
}

/** The same binding, which waits for its turn and spends what it costs, in the same entry. */
export function costing(binding: Binding, costOf: (doing: Doing) => Cost | undefined): Binding {
  return {
    ...binding,
    objections(situation) {
      const [cost, own] = [costOf(situation), binding.objections?.(situation) ?? []];
      const name = situation.actor?.name ?? "";
      return cost ? [...own, inability(cost, name), shortage(cost, name), remoteness(cost, situation)] : own;
    },
    turn(situation) {
      const cost = costOf(situation);
      // Having no card says it all.
      const isEmpty = cost?.cards !== 0 && cost?.payer?.actionCards.length === 0;
      return cost?.cards === "round" || isEmpty ? undefined : cost?.payer;
    },
    apply(played, stage) {
      const cost = costOf({ ...played, given: { ...played.input, ...played.options }, stage });
      binding.apply?.(played, stage);
      if (cost) pay(stage, cost);
    },
  };
}

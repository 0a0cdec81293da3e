import {
  baseGame,
  bind,
  type Card,
  cardName,
  defineRule,
  drive,
  field,
  from,
  irregular,
  notAllowed,
  note,
  ofActor,
  out,
  phrase,
  type Stage,
  steps,
  type Task,
  type Turns,
  t,
} from "../../../engine/index.ts";
import { actionCards } from "../basics/action-cards.ts";
import { hand } from "../basics/hand.ts";
import { paceField } from "../vehicles/fields.ts";
import { actingOrder, highestFirst, spendHighestCard } from "./action-order.ts";
import { drivenBy } from "./machines.ts";
import { motion } from "./motion.ts";
import { nextMove, paceOf } from "./movement.ts";
import { type Character, character } from "./people.ts";

const say = steps("deadlands.play-card", {
  highest: baseGame("The highest card acts first: {card}.", "La plus haute carte agit la première : {card}."),
});

const words = {
  deal: t("Deal the action cards", "Distribuer les cartes d'action"),
  dealt: phrase("{name} has already been dealt this round's cards.", "{name} a déjà reçu ses cartes ce round-ci."),
  noCard: t("There is no action card left to play.", "Il ne reste aucune carte d'action à jouer."),
  played: phrase(
    "{@actor|Action|# acts} on the {card}; {left|# card|# cards} left.",
    "{@actor|Carte jouée|# joue sa carte} : {card} ; il en reste {left}.",
  ),
  shown: phrase("{@actor|Action|# acts} on the {card}.", "{@actor|Carte jouée|# joue sa carte} : {card}."),
  metres: t("Vehicle's move", "Déplacement du véhicule"),
};

export const DEAL: Task = { rule: actionCards.id, text: words.deal };

export const awaitsCards = ({ quickness, cardsDealt }: Character): boolean =>
  quickness !== undefined && cardsDealt === undefined;

const dealBinding = bind(actionCards, {
  actor: [character],
  usesDeck: true,
  inputs: {
    trait: from("actor", "quickness"),
    pace: {
      about: t("The pace of the vehicle that the actor drives", "L'allure du véhicule que conduit l'acteur"),
      value({ actor, stage }) {
        const driven = drivenBy(stage, actor);
        return driven && paceOf(driven);
      },
    },
  },
  writes: t(
    "The actor's action cards. With no actor, everyone who has a Quickness is dealt theirs.",
    "Les cartes d'action de l'acteur. Sans acteur, chaque personnage doté d'une rapidité reçoit les siennes.",
  ),
  suits: ({ actor }) => actor?.cardsDealt === undefined,
  objections: ({ actor }) => [actor?.cardsDealt !== undefined && irregular(words.dealt({ name: actor.name }))],
  spread({ actor, given, stage }) {
    const waiting = actor || given.trait ? [] : stage.all(character).filter(awaitsCards);
    return waiting.length > 0 ? waiting.map(({ name }) => ({ ...DEAL, actor: name, input: given })) : undefined;
  },
  apply({ actor, outcome: { cards } }, stage) {
    if (!actor) return;
    stage.set(actor, { actionCards: actor.busy ? [] : highestFirst(cards), cardsDealt: cards.length });
    stage.withdraw(actor, ({ rule }) => rule === DEAL.rule);
  },
});

// The base game's cards. A vehicle moves on its driver's: deadlands.txt, line 143.
const playCard = defineRule({
  id: "deadlands.play-card",
  title: t("Play an action card", "Jouer une carte d'action"),
  summary: t(
    "Spend the highest card; a driver's vehicle moves its share.",
    "Dépenser la plus haute carte ; le véhicule d'un conducteur avance d'autant.",
  ),
  input: {
    held: field.cards(t("Action cards", "Cartes d'action")).default([]),
    metres: paceField.labelled(words.metres).default(0),
  },
  outcome: { played: out.cards(t("Card played", "Carte jouée")).key(), metres: out.number(words.metres, "m") },
  notes: [
    note(
      "base-game",
      "Cards act from the ace down, spades before hearts, diamonds and clubs.",
      "Les cartes agissent à partir de l'as, pique avant cœur, carreau et trèfle.",
    ),
    note(
      "house",
      "Jokers act first, the red before the black.",
      "Les jokers agissent en premier, le rouge avant le noir.",
    ),
  ],
  example: { held: ["QS", "7H"], metres: 10 },

  resolve({ held, metres }, { tell }) {
    const [card] = highestFirst(held);
    if (!card) throw notAllowed(words.noCard);
    tell(say.highest({ card: cardName(card) }));
    return { played: [card], metres };
  },

  headline: ({ played }, { held }) => words.played({ card: cardName(played[0] as Card), left: held.length - 1 }),
});

/** Whatever a driver does on a card, their vehicle moves its share. */
export function playHighestCard(stage: Stage, person: Character, given?: number): void {
  const driven = drivenBy(stage, spendHighestCard(stage, person));
  if (!driven) return;
  const metres = given ?? nextMove(stage, driven);
  const { id, pace } = stage.set(driven, { movesMade: driven.movesMade + 1 });
  if (pace > 0) drive(stage, motion, (sheet) => (sheet.id === id ? metres / pace : 0));
}

const playBinding = bind(playCard, {
  actor: [character],
  incidental: true,
  inputs: {
    held: from("actor", "actionCards"),
    metres: {
      about: t(
        "The driven vehicle's pace, shared among the cards",
        "L'allure du véhicule conduit, répartie entre les cartes",
      ),
      value({ actor, stage }) {
        const driven = drivenBy(stage, actor);
        return driven && nextMove(stage, driven);
      },
    },
  },
  writes: t(
    "The actor's cards, and the place of the vehicle that the actor drives. With no actor, the scene's highest card is played.",
    "Les cartes de l'acteur, et la position du véhicule qu'il conduit. Sans acteur, c'est la plus haute carte de la scène qui est jouée.",
  ),
  suits: ({ actor }) => (actor?.actionCards.length ?? 0) > 0,
  spread: ({ actor, given, stage }) =>
    actor ? undefined : [{ rule: playCard.id, actor: actingOrder(stage).places[0]?.sheet.name, input: given }],
  turn: ofActor,
  told: ({ outcome: { played } }) => words.shown({ card: played.map(cardName) }),
  apply({ actor, outcome: { metres } }, stage) {
    if (actor) playHighestCard(stage, actor, metres);
  },
});

const handBinding = bind(hand, {
  actor: [character],
  inputs: { held: from("actor", "actionCards") },
  suits: () => false,
});

export const turns: Turns = {
  order: actingOrder,
  roll: DEAL.rule,
  end: ({ name }) => ({ rule: playCard.id, actor: name }),
};

export const cardBindings = [dealBinding, playBinding, handBinding];

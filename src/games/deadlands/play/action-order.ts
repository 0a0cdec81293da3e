import { type Card, isJoker, rankOf, rankValue, type Stage, type StageView } from "../../../engine/index.ts";
import { worthOf } from "../basics/cards.ts";
import { type Character, character } from "./people.ts";

/** Jokers come first, then ranks from the ace down, and spades before hearts, diamonds and clubs. */
function swiftness(card: Card | undefined): number {
  if (!card) return 0;
  if (isJoker(card)) return card === "RJ" ? 1000 : 999;
  return 10 * rankValue(rankOf(card)) + worthOf(card);
}

export const highestFirst = (cards: readonly Card[]): Card[] =>
  cards.toSorted((first, second) => swiftness(second) - swiftness(first));

export const actingOrder = (stage: StageView) =>
  stage
    .all(character)
    .map(({ name, actionCards }) => ({ name, cards: highestFirst(actionCards as Card[]) }))
    .sort((first, second) => swiftness(second.cards[0]) - swiftness(first.cards[0]));

export const spendHighestCard = (stage: Stage, person: Character): Character =>
  stage.set(person, { actionCards: highestFirst(person.actionCards as Card[]).slice(1) });

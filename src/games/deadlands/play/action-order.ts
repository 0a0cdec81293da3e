import {
  type Card,
  isJoker,
  type Order,
  rankOf,
  rankValue,
  type Stage,
  type StageView,
} from "../../../engine/index.ts";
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

/** A sheet with no Quickness and no cards keeps no count of actions. */
export const keepsCount = ({ quickness, cardsDealt, actionCards }: Character): boolean =>
  quickness !== undefined || cardsDealt !== undefined || actionCards.length > 0;

const takesPart = (sheet: Character): boolean => keepsCount(sheet) && !character.isOut?.(sheet);

/** Everyone stands at their highest card, so whoever holds several comes round again. */
export function actingOrder(stage: StageView): Order {
  const places = stage
    .all(character)
    .filter(takesPart)
    .map((sheet) => {
      const cards = highestFirst(sheet.actionCards as Card[]);
      const isEmpty = cards.length === 0;
      return { sheet, cards, isSpent: isEmpty && sheet.cardsDealt !== undefined, isIdle: isEmpty };
    })
    .sort((first, second) => swiftness(second.cards[0]) - swiftness(first.cards[0]));
  return { places, binds: true };
}

export const spendHighestCard = (stage: Stage, person: Character): Character =>
  stage.set(person, { actionCards: highestFirst(person.actionCards as Card[]).slice(1) });

import { t } from "../text/language.ts";
import { phrase, type Wording } from "../text/phrase.ts";
import { type Need, Refusal } from "../text/refusal.ts";
import { cardName } from "./card-names.ts";
import type { Card } from "./cards.ts";
import type { Given } from "./chance.ts";
import { dieName, dieNeeded, differentFaces, type Faces, faceOn } from "./faces.ts";

const say = {
  roll: phrase("Roll {count}{die}: {purpose}.", "Lancez {count}{die} : {purpose}."),
  draw: phrase("Draw {count|a card|# cards}: {purpose}.", "Tirez {count|une carte|# cartes} : {purpose}."),
  noSuchFace: phrase(
    "A d{sides} has no face {face} ({purpose}); give a face from 1 to {sides}.",
    "Un d{sides} n'a pas de face {face} ({purpose}) ; donnez une face de 1 à {sides}.",
  ),
  noSuchValue: phrase(
    "A {die} has no face {face} ({purpose}); give {faces:or}.",
    "Un {die} n'a pas de face {face} ({purpose}) ; donnez {faces:or}.",
  ),
  cardGone: phrase("This card has already left the deck: {card}.", "Cette carte n'est plus dans le paquet : {card}."),
  spareDice: phrase(
    "{count|One die|# dice} too many: the rule had no use for {faces}.",
    "{count|Un dé|# dés} de trop : la règle n'a pas eu besoin de {faces}.",
  ),
  spareCards: phrase(
    "{count|One card|# cards} too many: the rule had no use for {cards}.",
    "{count|Une carte|# cartes} de trop : la règle n'a pas eu besoin de {cards}.",
  ),
  deckRunOut: t("The deck has run out of cards.", "Il n'y a plus assez de cartes dans le paquet."),
  cardsAhead: t(
    "Cards were given ahead of a die that decides whether they are drawn; give that die too.",
    "Des cartes sont données avant le dé qui décide si elles sont tirées ; donnez aussi ce dé.",
  ),
};

const MOST_ECHOED = 10;

export function needsDraw(need: Need<Wording>): Refusal {
  const purpose = need.text;
  const request =
    "die" in need
      ? say.roll({ count: need.count, die: dieName(dieNeeded(need)), purpose })
      : say.draw({ count: need.cards, purpose });
  return new Refusal("needs-draw", request, { need });
}

export const cardGone = (card: Card): Refusal =>
  new Refusal("bad-draw", say.cardGone({ card: cardName(card) }), { field: "cards" });

export const deckRunOut = (): Refusal => new Refusal("too-large", say.deckRunOut);

export const cardsAheadOfDie = (): Refusal => new Refusal("bad-draw", say.cardsAhead, { field: "cards" });

/** A given face as the die reads. */
export function checkedFace(face: number, die: Faces, purpose: Wording): number {
  const read = faceOn(die, face);
  if (read !== undefined) return read;
  const reason = die.faceValues
    ? say.noSuchValue({ die: dieName(die), face, purpose, faces: differentFaces(die) })
    : say.noSuchFace({ sides: String(die.sides), face, purpose });
  throw new Refusal("bad-draw", reason, { field: "dice" });
}

/** The refusal for what a rule left of the given draws, if it left any. */
export function leftOver({ dice, cards }: Given, diceUsed: number, cardsUsed: number): Refusal | undefined {
  if (diceUsed < dice.length) {
    const spare = { count: dice.length - diceUsed, faces: dice.slice(diceUsed, diceUsed + MOST_ECHOED) };
    return new Refusal("unused-draws", say.spareDice(spare), { field: "dice" });
  }
  if (cardsUsed < cards.length) {
    const spare = { count: cards.length - cardsUsed, cards: cards.slice(cardsUsed, cardsUsed + MOST_ECHOED) };
    return new Refusal("unused-draws", say.spareCards(spare), { field: "cards" });
  }
  return undefined;
}

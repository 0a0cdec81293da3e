import { type Card, isJoker, isPlain } from "../cards.ts";
import { type Pile, withoutFaceUp } from "../pile.ts";
import { type Distribution, resolvedWeight, weighted } from "./distribution.ts";

type Loss = readonly [left: Pile, ways: number];

/** Nobody looks at which of the known cards went: all choices of as many are then equally likely, and one branch. */
function lossesFaceUp(pile: Pile): Loss[] {
  const { faceUp, thinned } = pile;
  const cards = faceUp.filter(isPlain);
  return [
    ...faceUp.flatMap((card, index): Loss[] => (isJoker(card) ? [[withoutFaceUp(pile, index), 1]] : [])),
    [
      { ...pile, faceUp: faceUp.filter(isJoker), thinned: [...thinned, { cards, kept: cards.length - 1 }] },
      cards.length,
    ],
  ];
}

/** A pile once it has lost a card at random, which may be one that is face up or not. */
export function afterDiscard(pile: Pile, mayBeFaceUp: boolean): Distribution<Pile> {
  const { faceUp, jokers, thinned, plain, unseen } = pile;
  const losses = mayBeFaceUp && faceUp.length > 0 ? lossesFaceUp(pile) : [];
  thinned.forEach(({ cards, kept }, index) => {
    losses.push([{ ...pile, thinned: thinned.with(index, { cards, kept: kept - 1 }) }, kept]);
  });
  jokers.forEach((_, index) => {
    losses.push([{ ...pile, jokers: jokers.toSpliced(index, 1) }, 1]);
  });
  if (plain > 0) losses.push([{ ...pile, plain: plain - 1 }, plain]);
  if (unseen > 0) losses.push([{ ...pile, unseen: unseen - 1 }, unseen]);
  const found = weighted(
    losses.map(([left, ways]) => [left, BigInt(ways)]),
    1n,
  );
  return found.values.length === 1 ? { ...found, weights: [1n] } : { ...found, denominator: resolvedWeight(found) };
}

/** Every choice of `count` among some cards. */
export function choicesOf(cards: readonly Card[], count: number): Card[][] {
  if (count === 0) return [[]];
  return cards
    .slice(0, cards.length - count + 1)
    .flatMap((card, place) => choicesOf(cards.slice(place + 1), count - 1).map((others) => [card, ...others]));
}

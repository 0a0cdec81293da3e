import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DECK, isJoker, isPlain, rankOf, rankValue, suitOf } from "../../src/chance/cards.ts";
import { Budget } from "../../src/chance/exact/budget.ts";
import { choose } from "../../src/chance/exact/distribution.ts";
import { HandCounter } from "../../src/chance/exact/hand-counts.ts";
import { bestHand, HANDS } from "../../src/chance/poker.ts";
import { slowFuzz } from "../fuzz.ts";

const PLAIN = DECK.filter(isPlain);

function* combinations(items, size, from = 0) {
  if (size === 0) yield [];
  for (let first = from; size > 0 && first <= items.length - size; first++) {
    for (const rest of combinations(items, size - 1, first + 1)) yield [items[first], ...rest];
  }
}

/** Five plain cards or fewer, as a player would name them. */
function nameOf(cards) {
  const values = cards.map((card) => rankValue(rankOf(card))).sort((a, b) => a - b);
  const copiesOf = (value) => values.filter((other) => other === value).length;
  const [most, second] = [...new Set(values)].map(copiesOf).sort((a, b) => b - a);
  const flush = cards.length === 5 && cards.every((card) => suitOf(card) === suitOf(cards[0]));
  const straight = cards.length === 5 && most === 1 && (values[4] - values[0] === 4 || `${values}` === "2,3,4,5,14");
  if (flush && straight) return values[0] === 10 ? "royal-flush" : "straight-flush";
  if (most >= 4) return "four";
  if (most === 3 && second === 2) return "full-house";
  if (flush) return "flush";
  if (straight) return "straight";
  if (most === 3) return "three";
  if (second === 2) return "two-pair";
  if (most === 2) return values.some((value) => value >= 11 && copiesOf(value) === 2) ? "jacks" : "pair";
  return "nothing";
}

function bestSubstitution(cards) {
  const joker = cards.findIndex(isJoker);
  if (joker < 0) return HANDS.indexOf(nameOf(cards));
  return Math.max(
    ...PLAIN.filter((card) => !cards.includes(card)).map((as) => bestSubstitution(cards.with(joker, as))),
  );
}

// Cards from the whole deck rarely make a strong hand, so most samples come from a corner of it.
const corner = fc.constantFrom(/./, /^(10|[9JQKA])/, /^[A2-6]/, /[SH]$/, /^[27J]/, /^[A2-79]S|^[QK]/);
const plainCards = (minLength, maxLength) =>
  corner.chain((pattern) => {
    const cards = PLAIN.filter((card) => pattern.test(card));
    return fc.shuffledSubarray(cards, { minLength, maxLength: Math.min(maxLength, cards.length) });
  });
const jokers = fc.subarray(["RJ", "BJ"]);

describe("the best hand", () => {
  it.each([
    ["", "nothing"],
    ["RJ", "nothing"],
    ["RJ BJ", "jacks"],
    ["10S RJ", "pair"],
    ["AS 2H 3D 4C 5S", "straight"],
    ["QS KH AD 2C 3S", "nothing"],
    ["AS 2S 3S 4S 5S", "straight-flush"],
    ["9S 9H 9D 9C RJ", "four"],
    ["9S 9H 4D 4C RJ", "full-house"],
    ["10H JH AH RJ BJ", "royal-flush"],
  ])("of “%s” is %s", (cards, hand) => {
    expect(bestHand(cards.split(" ").filter(Boolean))).toBe(hand);
  });

  it("is the best of every five cards, with every substitution of the jokers", () => {
    const property = fc.property(plainCards(0, 6), jokers, (plain, wild) => {
      const held = [...plain.slice(0, 7 - wild.length), ...wild];
      const best = Math.max(...Array.from(combinations(held, Math.min(5, held.length)), bestSubstitution));
      expect(bestHand(held)).toBe(HANDS[best]);
    });
    fc.assert(property, slowFuzz(150));
  });
});

describe("counting hands", () => {
  const countsOf = (
    held,
    pool,
    count,
    counter = new HandCounter(new Budget()),
    thinned = undefined,
    needed = undefined,
  ) => {
    const { values, weights } = counter.count(held, pool, count, thinned, needed);
    return Object.fromEntries(values.map((hand, index) => [hand, Number(weights[index])]));
  };

  it("gives the known counts of five cards", () => {
    expect(Object.values(countsOf([], PLAIN, 5))).toEqual([
      1302540, 760320, 337920, 123552, 54912, 10200, 5108, 3744, 624, 36, 4,
    ]);
  });

  it("gives the known counts of seven cards", () => {
    const { nothing, pair, jacks, ...better } = countsOf([], PLAIN, 7);
    expect([nothing, pair + jacks, ...Object.values(better)]).toEqual([
      23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 37260, 4324,
    ]);
  });

  it("accounts for every set of any size", () => {
    const counter = new HandCounter(new Budget());
    for (const held of [[], ["RJ"], ["RJ", "BJ"]]) {
      for (let count = 1; count <= 52; count++) {
        const { weights, denominator } = counter.count(held, PLAIN, count);
        expect(denominator).toBe(choose(52, count));
        expect(weights.every((weight) => weight > 0n)).toBe(true);
      }
    }
  });

  it("agrees with dealing every hand, whatever is held and whatever is left", () => {
    const property = fc.property(plainCards(6, 17), fc.nat(5), jokers, (cards, heldCount, wild) => {
      const [held, pool] = [[...cards.slice(0, heldCount), ...wild], cards.slice(heldCount, heldCount + 13)];
      const counter = new HandCounter(new Budget());
      for (let count = 1; count <= pool.length; count++) {
        const dealt = {};
        for (const drawn of combinations(pool, count)) {
          const hand = bestHand([...held, ...drawn]);
          dealt[hand] = (dealt[hand] ?? 0) + 1;
        }
        expect(countsOf(held, pool, count, counter)).toEqual(dealt);
      }
    });
    fc.assert(property, slowFuzz(120));
  });

  it("agrees with dealing every hand, when only one is needed", () => {
    const property = fc.property(plainCards(6, 11), jokers, fc.constantFrom(...HANDS), (pool, wild, needed) => {
      const dealt = {};
      for (const drawn of combinations(pool, 6)) {
        const hand = HANDS.indexOf(bestHand([...wild, ...drawn])) < HANDS.indexOf(needed) ? "nothing" : needed;
        dealt[hand] = (dealt[hand] ?? 0) + 1;
      }
      expect(countsOf(wild, pool, 6, undefined, undefined, needed)).toEqual(dealt);
    });
    fc.assert(property, slowFuzz(120));
  });

  it("agrees with dealing every hand, when some known cards were lost unseen", () => {
    const property = fc.property(plainCards(8, 14), fc.nat(2), jokers, (all, heldCount, wild) => {
      const [cards, held, pool] = [
        all.slice(0, 5),
        [...all.slice(5, 5 + heldCount), ...wild],
        all.slice(5 + heldCount),
      ];
      const counter = new HandCounter(new Budget());
      for (let kept = 0; kept < cards.length; kept++) {
        for (let count = 1; count <= pool.length; count++) {
          const dealt = {};
          for (const left of combinations(cards, kept)) {
            for (const drawn of combinations(pool, count)) {
              const hand = bestHand([...held, ...left, ...drawn]);
              dealt[hand] = (dealt[hand] ?? 0) + 1;
            }
          }
          expect(countsOf(held, pool, count, counter, { cards, kept })).toEqual(dealt);
        }
      }
    });
    fc.assert(property, slowFuzz(40));
  });

  it.each([[["RJ"]], [["RJ", "BJ"]], [["AS", "RJ"]]])("agrees with dealing four cards of a full deck to %j", (held) => {
    const pool = PLAIN.filter((card) => !held.includes(card));
    const dealt = {};
    for (const drawn of combinations(pool, 4)) {
      const hand = bestHand([...held, ...drawn]);
      dealt[hand] = (dealt[hand] ?? 0) + 1;
    }
    expect(countsOf(held, pool, 4)).toEqual(dealt);
  });
});

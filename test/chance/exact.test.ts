import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DECK, isJoker, rankOf, rankValue, suitOf } from "../../src/chance/cards.ts";
import { choose, resolvedWeight } from "../../src/chance/exact/distribution.ts";
import { exactDistribution } from "../../src/chance/exact/exact-chance.ts";
import { EMPTY_PILE, joinPiles, jokersIn, pileSize } from "../../src/chance/pile.ts";
import { HANDS } from "../../src/chance/poker.ts";
import { simulate } from "../../src/chance/simulate.ts";
import { t } from "../../src/text/language.ts";
import { slowFuzz } from "../fuzz.ts";
import { chancesOf, enumerate, expectAgreement, givenOf } from "./enumerate.ts";

const why = t("test", "essai");
const mostlyOnes = (ones, count) => ones > count / 2;
const deckOf = (cards) => ({ cardsOut: DECK.filter((card) => !cards.split(" ").includes(card)) });
const SMALL_DECK = deckOf("AS AH KS QS JS 10S RJ BJ");
const worth = (card) => (isJoker(card) ? (card === "RJ" ? 20 : -5) : rankValue(rankOf(card)));

function check(play, given = {}, floor = 0) {
  const asText = (chance) => JSON.stringify(play(chance));
  const exact = exactDistribution(givenOf(given), "asked", asText);
  const unresolved = exact.denominator - resolvedWeight(exact);
  expect(unresolved >= 0n && unresolved * 10n ** 9n <= exact.denominator).toBe(true);
  const enumerated = enumerate(asText, given, floor);
  expect(enumerated.cut).toBeLessThan(0.01);
  expectAgreement(chancesOf(exact), enumerated);
}

describe("exact dice agree with every sequence of faces", () => {
  const handfuls = (aces, most) =>
    fc.tuple(fc.integer({ min: 1, max: most }), fc.integer({ min: aces ? 2 : 1, max: 6 })).chain(([count, sides]) =>
      fc.record({
        handful: fc.record({
          count: fc.constant(count),
          sides: fc.constant(sides),
          aces: fc.constant(aces),
          keep: fc.option(
            fc.record({ count: fc.integer({ min: 1, max: count }), end: fc.constantFrom("highest", "lowest") }),
            { nil: undefined },
          ),
        }),
        dice: fc.array(fc.integer({ min: 1, max: sides }), { maxLength: count }),
      }),
    );

  it.each([
    ["sums", false, 5, 0],
    ["acing sums", true, 3, 1e-5],
  ])("for %s, kept or not, and partly given or not", (_, aces, most, floor) => {
    const property = fc.property(handfuls(aces, most), ({ handful, dice }) => {
      check((chance) => chance.sum(handful, why), { dice }, floor);
    });
    fc.assert(property, slowFuzz(80));
  });

  it("for the highest die and its bust", () => {
    const property = fc.property(handfuls(true, 3), ({ handful: { count, sides }, dice }) => {
      check((chance) => chance.highest(count, sides, mostlyOnes, why), { dice }, 1e-5);
    });
    fc.assert(property, slowFuzz(40));
  });

  it("for the marks that the highest die reaches, however many sets of marks share its odds", () => {
    const marks = fc.record({
      first: fc.integer({ min: -9, max: 9 }),
      step: fc.integer({ min: 1, max: 5 }),
      more: fc.constantFrom(0, 1, 2, Infinity),
    });
    const property = fc.property(handfuls(true, 2), marks, marks, ({ handful: { count, sides }, dice }, ...both) => {
      const play = (chance) => {
        const { first, step, more } = both[chance.die(2, why) - 1];
        const { highest, bust } = chance.highest(count, sides, mostlyOnes, why, {
          first,
          step,
          last: first + more * step,
        });
        return bust ? "bust" : Math.max(-1, Math.min(more, Math.floor((highest - first) / step)));
      };
      check(play, { dice: dice.length > 0 ? [1, ...dice] : [] }, 1e-5);
    });
    fc.assert(property, slowFuzz(150));
  });

  it.each([
    [6, 5, 2 / 27, 73 / 108],
    [8, 9, 11 / 256, 83 / 256],
  ])("for the known chances of three acing d%i at %i", (sides, target, busts, succeeds) => {
    const play = (chance) => {
      const { highest, bust } = chance.highest(3, sides, mostlyOnes, why);
      return bust ? "bust" : highest >= target;
    };
    const chances = chancesOf(exactDistribution(givenOf(), "asked", play));
    expect(chances.get("bust")).toBeCloseTo(busts, 9);
    expect(chances.get(true)).toBeCloseTo(succeeds, 9);
  });

  it.each([[[4, 1, 4, 4]], [[4, 4, 4, 4, 2]], [[4, 1, 4, 4, 2, 4]]])("when the faces %j stop among aces", (dice) => {
    const handful = { count: 3, sides: 4, aces: true };
    check((chance) => chance.sum(handful, why), { dice }, 1e-7);
    check((chance) => chance.sum({ ...handful, keep: { count: 2, end: "lowest" } }, why), { dice }, 1e-7);
    check((chance) => chance.highest(3, 4, mostlyOnes, why), { dice }, 1e-7);
  });

  const blocks = {
    "single dice and faces": (chance) => [chance.die(4, why), chance.dice(2, 3, why)],
    "a die rolled while it shows a face": (chance) => [chance.rollWhile(2, 4, why), chance.die(3, why)],
    "dice that decide the next dice": (chance) => chance.sum({ count: chance.die(4, why), sides: 3 }, why),
    "no dice at all": (chance) => [chance.sum({ count: 0, sides: 6 }, why), chance.dice(2, 4, why)],
    "nested merges": (chance) =>
      chance.merge(() => chance.merge(() => chance.die(4, why) % 2) + chance.die(3, why)) * chance.die(2, why),
    "a fold that stops early": (chance) =>
      chance.fold({
        start: 0,
        over: [4, 3, 5, 2],
        draw: (sides) => chance.die(sides, why),
        step: (total, face) => total + face,
        until: (total) => total >= 6,
      }),
    "a fold whose step draws": (chance) =>
      chance.fold({
        start: { hits: 0, total: 0 },
        over: [1, 2, 3],
        draw: () => chance.die(4, why) > 1,
        step: ({ hits, total }, hit) =>
          hit ? { hits: hits + 1, total: total + chance.die(hits + 3, why) } : { hits, total },
      }),
    "a fold whose end draws, and knows the rounds played": (chance) =>
      chance.fold({
        start: 0,
        over: [3, 3, 3],
        draw: (sides) => chance.die(sides, why),
        step: (total, face) => total + face,
        until: (total) => total >= 5,
        end: (total, rounds) => [rounds, total + chance.die(rounds + 1, why)],
      }),
    "a steady fold, reached from several starts": (chance) =>
      chance.fold({
        steady: "walk",
        start: chance.die(4, why) % 3,
        over: [3, 2, 3],
        draw: (sides) => chance.die(sides, why),
        step: (total, face) => (face === 1 ? total - chance.die(Math.abs(total) + 1, why) : total + face),
        end: (total) => total % 4,
      }),
    "a fold whose start is drawn": (chance) => {
      const open = () => {
        const face = chance.die(4, why);
        return { start: face, aside: face > 1 };
      };
      const rounds = { over: [3, 2], draw: (sides) => chance.die(sides, why), step: (so, face) => so * face };
      return chance.foldAfter(open, rounds);
    },
    "a fold of acing dice": (chance) =>
      chance.fold({
        start: 0,
        over: [4, 6],
        draw: (sides) => Math.floor(chance.sum({ count: 1, sides, aces: true }, why) / 5),
        step: (total, successes) => total + successes,
      }),
  };
  describe.each([[[]], [[2]], [[2, 3]]])("with the faces %j given", (dice) => {
    it.each(Object.keys(blocks))("for %s", (name) => check(blocks[name], { dice }, 1e-8));

    it("for a block that the field doesn't need", () => {
      const play = (chance) => {
        chance.only(["other"], [], () => chance.dice(1, 4, why));
        const needed = chance.only(["asked"], 0, () => chance.die(4, why));
        chance.only(["other"], 0, () => chance.sum({ count: 2, sides: 4 }, why));
        return needed;
      };
      check(play, { dice });
    });
  });

  it("for any total that climbs to a target", () => {
    const gains = fc.array(fc.oneof(fc.nat(6), fc.constantFrom(0, 2.5, 30_000)), { minLength: 1, maxLength: 4 });
    const [rounds, targets, faces] = [fc.nat(5), fc.nat(20), fc.constantFrom([], [], [1])];
    fc.assert(
      fc.property(gains, rounds, targets, faces, (gains, rounds, target, dice) => {
        const play = (chance) =>
          chance.fold({
            steady: "climb",
            start: 0,
            climbsTo: target,
            over: Array.from({ length: rounds }, (_, round) => round),
            draw: () => chance.die(gains.length, why),
            step: (total, face) => total + gains[face - 1],
            until: (total) => total >= target,
            end: (total, played) => [total, played, chance.die(2, why)],
          });
        check(play, { dice: rounds > 0 && target > 0 ? dice : [] });
      }),
      { numRuns: 300 },
    );
  });

  it("and never overstate a chance when they shorten the weights of a long run of acing dice", () => {
    const rounds = 40;
    const { values, weights, denominator, unresolved } = exactDistribution(givenOf({}), "asked", (chance) =>
      chance.fold({
        start: 0,
        over: Array(rounds).fill(0),
        draw: () => chance.sum({ count: 1, sides: 6, aces: true }, why) >= 5,
        step: (hits, hit) => hits + Number(hit),
      }),
    );
    expect(denominator).toBeLessThan(2n ** 256n);
    expect(unresolved * 10n ** 9n).toBeLessThan(denominator);
    // Each die reaches 5 one time in three, so the hits are binomial.
    const throws = 3n ** BigInt(rounds);
    for (let hits = 0; hits <= rounds; hits++) {
      const ways = choose(rounds, hits) * 2n ** BigInt(rounds - hits);
      const shortfall = ways * denominator - (weights[values.indexOf(hits)] ?? 0n) * throws;
      expect(shortfall).toBeGreaterThanOrEqual(0n);
      expect(shortfall).toBeLessThanOrEqual(unresolved * throws);
    }
  });

  it("and never branch on a block that the field doesn't need", () => {
    const play = (chance) => chance.only(["other"], [], () => chance.dice(100, 20, why)).length + chance.die(2, why);
    expect(exactDistribution(givenOf({ dice: [5] }), "asked", play).values).toEqual([1, 2]);
  });
});

describe("exact cards agree with every order of a small deck", () => {
  const shown = (chance, count) => chance.showJokers(chance.deal(count, why));
  const blocks = {
    "single cards": (chance) => [chance.card(why), chance.card(why)],
    jokers: (chance) => [jokersIn(shown(chance, 2)).sort(), jokersIn(shown(chance, 3)).sort()],
    "a card after cards that nobody saw": (chance) => [pileSize(chance.deal(2, why)), chance.card(why)],
    "a card after jokers were looked for": (chance) => [jokersIn(shown(chance, 3)).length, chance.card(why)],
    "a hand": (chance) => chance.hand(chance.deal(5, why)),
    "a hand after another's cards": (chance) => [jokersIn(shown(chance, 2)).length, chance.hand(chance.deal(3, why))],
    "a hand after discards": (chance) => {
      const own = shown(chance, 3);
      const pile = chance.discard(joinPiles(chance.discard(own, why), chance.deal(2, why)), why);
      return [jokersIn(own).length, chance.hand(pile)];
    },
    "discarding down to nothing": (chance) =>
      chance.hand([1, 2, 3].reduce((pile) => chance.discard(pile, why), shown(chance, 2))),
    scores: (chance) =>
      chance.score([
        { pile: chance.deal(2, why), score: worth },
        { pile: chance.deal(2, why), score: (card) => (!isJoker(card) && suitOf(card) === "S" ? -3 : 1) },
      ]),
    "a score after discards": (chance) => {
      const pile = chance.discard(chance.discard(chance.deal(4, why), why), why);
      return chance.score([{ pile, score: worth }]);
    },
    "a fold whose step deals": (chance) => {
      const start = joinPiles(EMPTY_PILE, shown(chance, 2));
      const step = (pile, face) => (face === 1 ? chance.discard(pile, why) : joinPiles(pile, shown(chance, face - 1)));
      return chance.hand(chance.fold({ start, over: [3, 2], draw: (sides) => chance.die(sides, why), step }));
    },
    "a steady fold whose states differ only by the cards dealt": (chance) =>
      chance.fold({
        steady: "deals",
        start: chance.deal(2, why),
        over: [2, 2, 2],
        draw: (sides) => chance.die(sides, why),
        step: (pile, face) => (face === 1 ? chance.discard(pile, why) : joinPiles(pile, chance.deal(1, why))),
        end: (pile) => chance.hand(pile),
      }),
    "whether a hand is the one needed": (chance) =>
      HANDS.indexOf(chance.hand(chance.deal(4, why), "three")) >= HANDS.indexOf("three"),
    "jokers, looked for again once all are out": (chance) =>
      [2, 2, 1].map((count) => jokersIn(shown(chance, count)).length),
    "a fold whose draw deals": (chance) =>
      chance.fold({ start: 0, over: [1, 2, 3], draw: () => worth(chance.card(why)), step: (sum, card) => sum + card }),
    "merged cards": (chance) => [chance.merge(() => worth(chance.card(why)) > 12), chance.card(why)],
  };
  describe.each([[[]], [["AH"]], [["RJ", "KS"]]])("with the cards %j given", (cards) => {
    it.each(Object.keys(blocks))("for %s", (name) => check(blocks[name], { ...SMALL_DECK, cards }));
  });

  it.each([[[]], [["AH"]], [["RJ", "KS"]]])("for a score that is the field, with the cards %j given", (cards) => {
    const play = (chance) => {
      const first = shown(chance, 2);
      if (jokersIn(first).length === 2) return -1;
      const piles = [first, chance.deal(2, why)].map((pile, place) => ({
        pile,
        score: (card) => worth(card) + place * worth(card),
      }));
      return chance.scoreAs("asked", piles, (total) => total / 4);
    };
    const given = { ...SMALL_DECK, cards };
    expectAgreement(chancesOf(exactDistribution(givenOf(given), "asked", play)), enumerate(play, given));
  });

  it("and list a total once, though two piles make it in several ways", () => {
    const play = (chance) => {
      const piles = [1, 2].map((times) => ({ pile: chance.deal(2, why), score: (card) => times * worth(card) }));
      return chance.scoreAs("asked", piles, (total) => total);
    };
    const given = deckOf("2S 3S 4S 5S 6S 7S");
    const exact = exactDistribution(givenOf(given), "asked", play);
    expect(exact.values).toEqual([...new Set(exact.values)]);
    expectAgreement(chancesOf(exact), enumerate(play, given));
  });

  describe.each(["AS AH KS QS RJ BJ", "AS AH KS QS JS BJ"])("for a fold that looks for jokers among %s", (cards) => {
    const rounds = (chance) => ({
      steady: "looks",
      over: [2, 2],
      draw: (sides) => chance.die(sides, why),
      step: (found, face) => found + jokersIn(shown(chance, face)).length,
    });

    it("down to the last card", () => {
      const play = (chance) => {
        const found = chance.fold({ ...rounds(chance), start: jokersIn(shown(chance, 1)).length });
        return [found, jokersIn(shown(chance, 1))];
      };
      check(play, deckOf(cards));
    });

    it("from starts that looked at more or fewer, and ends on a hand", () => {
      const play = (chance) =>
        chance.foldAfter(() => ({ start: jokersIn(shown(chance, chance.die(2, why))).length, aside: null }), {
          ...rounds(chance),
          over: [2],
          end: (found) => [found, chance.hand(chance.deal(2, why))],
        });
      check(play, deckOf(cards));
    });
  });

  it("unless a fold may run out of cards, even where a state like it did not", () => {
    const step = (chance) => (_, face) => pileSize(chance.deal(face === 1 ? 0 : 2, why));
    const play = (chance) =>
      chance.fold({
        steady: "deals",
        start: 0,
        over: [2, 2, 2, 2, 2],
        draw: (sides) => chance.die(sides, why),
        step: step(chance),
      });
    expect(() => exactDistribution(givenOf(SMALL_DECK), "asked", play)).toThrow(/run out/);
  });

  it("for a hand of known cards, of which several are lost", () => {
    const play = (chance) => {
      const pile = [1, 2].reduce((held) => chance.discard(held, why), chance.deal(5, why));
      return chance.hand(chance.discard(joinPiles(pile, chance.deal(chance.die(3, why), why)), why));
    };
    check(play, { ...SMALL_DECK, cards: ["AS", "RJ", "KS", "QS", "AH"] });
  });

  it.each([1, 2, 3, 4])("when the discard's die shows %i", (face) => {
    const play = (chance) => chance.hand(chance.discard(shown(chance, 4), why));
    check(play, { ...SMALL_DECK, cards: ["AS", "RJ"], dice: [face] });
  });
});

describe.each([
  ["exact odds", (given, play) => exactDistribution(givenOf(given), "asked", play)],
  [
    "estimates",
    (given, play) => simulate({ given: givenOf(given), seed: 1, runs: 500, fields: ["asked"] }, (c) => [play(c)]),
  ],
])("%s refuse", (_, odds) => {
  const cardOnSix = (chance) => (chance.die(6, why) === 6 ? chance.card(why) : null);

  it.each([
    ["cards ahead of their die", { cards: ["AS"] }, "bad-draw"],
    ["a face that the die lacks", { dice: [7] }, "bad-draw"],
    ["a spare die", { dice: [1, 1] }, "unused-draws"],
    ["a spare card", { dice: [1], cards: ["AS"] }, "unused-draws"],
    ["a deck that runs out", { cardsOut: DECK }, "too-large"],
  ])("%s", (_, given, code) => {
    expect(() => odds(given, cardOnSix)).toThrow(expect.objectContaining({ code }));
  });
});

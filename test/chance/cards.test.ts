import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cardName, readCards } from "../../src/chance/card-names.ts";
import { DECK } from "../../src/chance/cards.ts";
import { DrawnChance } from "../../src/chance/drawn-chance.ts";
import { exactDistribution } from "../../src/chance/exact/exact-chance.ts";
import { generatorFor } from "../../src/chance/generator.ts";
import { jokersIn } from "../../src/chance/pile.ts";
import { t } from "../../src/text/language.ts";
import { render } from "../../src/text/phrase.ts";
import { fuzz } from "../fuzz.ts";
import { chancesOf, givenOf } from "./enumerate.ts";

const why = t("test", "essai");

describe("cards as people type them", () => {
  it.each([
    ["as 10h", ["AS", "10H"]],
    ["A♠", ["AS"]],
    ["10♥️, q ♦", ["10H", "QD"]],
    ["roi de cœur", ["KH"]],
    ["ROI DE COEUR dame de trefle", ["KH", "QC"]],
    ["queen of spades", ["QS"]],
    ["joker rouge; black joker", ["RJ", "BJ"]],
    ["as de cœur as", ["AH", "AS"]],
    ["R♥ V♣D♦", ["KH", "JC", "QD"]],
    ["d de pique, 1 cœur, 10C", ["QS", "AH", "10C"]],
    ["", []],
  ])("“%s” is %j", (typed, cards) => {
    expect(readCards(typed)).toEqual(cards);
  });

  it.each(["joker", "1S", "11H", "RC", "roi", "AS foo", "__proto__"])("“%s” is refused", (typed) => {
    expect(() => readCards(typed)).toThrow(expect.objectContaining({ code: "bad-draw" }));
  });

  it.each(["en", "fr"])("include every name that Fracas prints in %s", (lang) => {
    expect(readCards(DECK.map((card) => render(cardName(card), lang)).join(" "))).toEqual(DECK);
  });

  it("are read or refused, whatever is typed", () => {
    const words = fc.constantFrom("as", "de", "of", "10", "♠", "roi", "joker", "red", "h", "cœur", " ", " ", ",");
    const property = fc.property(fc.oneof(fc.string({ unit: words }), fc.string({ unit: "binary" })), (typed) => {
      try {
        expect(DECK).toEqual(expect.arrayContaining(readCards(typed)));
      } catch (error) {
        expect(error.code).toBe("bad-draw");
      }
    });
    fc.assert(property, fuzz(2000));
  });
});

describe("dealing", () => {
  it("gives the known cards first, then each other card once, and none that is out", () => {
    const given = givenOf({ cards: ["RJ", "2S"], cardsOut: ["AS", "BJ"] });
    const chance = new DrawnChance(given, { generator: generatorFor(1) });
    const dealt = [chance.card(why), ...chance.deal(51, why).faceUp];
    expect(dealt.slice(0, 2)).toEqual(given.cards);
    expect([...dealt, ...given.cardsOut].sort()).toEqual(DECK.toSorted());
    expect(() => chance.card(why)).toThrow(expect.objectContaining({ code: "too-large" }));
  });

  it("asks for the rest of the handful when there is no seed", () => {
    const chance = new DrawnChance(givenOf({ cards: ["AS", "2S"] }), { generator: undefined });
    expect(() => chance.deal(5, why)).toThrow(expect.objectContaining({ need: { cards: 3, text: why } }));
  });

  it("puts a joker among five cards 85 times in 477", () => {
    const play = (chance) => jokersIn(chance.showJokers(chance.deal(5, why))).length > 0;
    expect(chancesOf(exactDistribution(givenOf(), "joker", play)).get(true)).toBeCloseTo(85 / 477, 14);
  });
});

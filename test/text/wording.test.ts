import { describe, expect, it } from "vitest";
import { formatChance, formatDollars, formatMinutes, formatNumber } from "../../src/text/format.ts";
import { t } from "../../src/text/language.ts";
import { matchesSearch, nameKey, nearest, slipFor } from "../../src/text/names.ts";
import { phrase, render, renderBoth } from "../../src/text/phrase.ts";
import { quote } from "../../src/text/quote.ts";

const plainSpaces = (text) => text.replace(/\s/g, " ");

describe("figures", () => {
  it.each([
    [formatNumber, 1234.5, "1,234.5", "1 234,5"],
    [formatNumber, 2 / 3, "0.67", "0,67"],
    [formatNumber, -0.001, "0", "0"],
    [formatDollars, 0.5, "$0.50", "0,50 $"],
    [formatDollars, 2000, "$2,000", "2 000 $"],
    [formatChance, 0.5, "50%", "50 %"],
    [formatChance, 1e-7, "< 0.01%", "< 0,01 %"],
    [formatChance, 1 - 1e-7, "> 99.99%", "> 99,99 %"],
    [formatMinutes, 0, "0 min", "0 min"],
    [formatMinutes, 2950, "2 days 1 h 10 min", "2 jours 1 h 10 min"],
    [formatMinutes, 119.999, "2 h", "2 h"],
  ])("%o writes %d as %s and %s", (format, value, en, fr) => {
    expect([format(value, "en"), format(value, "fr")].map(plainSpaces)).toEqual([en, fr]);
  });
});

describe("a phrase", () => {
  it.each([
    [0, "0 dice", "0 dé"],
    [1, "1 die", "1 dé"],
    [1.5, "1.5 dice", "1,5 dé"],
    [2, "2 dice", "2 dés"],
    [1.999, "2 dice", "2 dés"],
  ])("agrees with %d as each language does", (count, en, fr) => {
    expect(renderBoth(phrase("{count|# die|# dice}", "{count|# dé|# dés}")({ count }))).toEqual({ en, fr });
  });

  it("joins lists and signs modifiers", () => {
    const say = phrase("{all}; {all:or}; {bonus:signed}", "{all}, {all:or}, {bonus:signed}");
    expect(renderBoth(say({ all: [1, "b", t("three", "trois")], bonus: 2 }))).toEqual({
      en: "1, b and three; 1, b or three; +2",
      fr: "1, b et trois, 1, b ou trois, +2",
    });
  });

  it("elides before a name that starts with a vowel, but not before a letter", () => {
    const say = phrase("{name}'s turn", "le tour de {name}");
    expect(["Inès", "Malik", "A"].map((name) => render(say({ name }), "fr"))).toEqual([
      "le tour d’Inès",
      "le tour de Malik",
      "le tour de A",
    ]);
  });

  it("is typeset in French, but what fills it is not", () => {
    const say = phrase("{name}", "L'arme : « {name} » !");
    expect(render(say({ name: "d'or : {x} $&" }), "fr")).toBe("L’arme\u00a0: «\u00a0d'or : {x} $&\u00a0»\u00a0!");
  });
});

describe("an echo of what was typed", () => {
  it("can't move a terminal's cursor", () => {
    expect(render(quote("a\u001b[2J\nb"), "en")).toBe("“a\ufffd[2J\ufffdb”");
  });

  it("is short, and never ends in half a character", () => {
    expect(render(quote(`a${"🎲".repeat(1000)}`), "en")).toMatch(/^“a(🎲){1,60}…”$/u);
  });

  it("doesn't run an object's own code", () => {
    expect(render(quote(Object.create(null)), "en")).toBe("an object");
  });
});

describe("names", () => {
  it.each([
    ["epee longue", "Épée longue"],
    ["fusil d’assaut 7,62mm", "Fusil d'assaut 7.62 mm"],
    ["COEUR", "cœur"],
  ])("“%s” is “%s”", (typed, name) => {
    expect(nameKey(typed)).toBe(nameKey(name));
  });

  it("are suggested after a slip, and not for another word", () => {
    const meant = (typed) => slipFor(typed, ["name", "speed", "angle", "avenir.scatter"]);
    expect(["sped", "angel", "scatter"].map(meant)).toEqual(["speed", "angle", "avenir.scatter"]);
    expect(["remarks", "#", "x"].map(meant)).toEqual([undefined, undefined, undefined]);
  });

  it("have a nearest", () => {
    expect(nearest("sped", ["spaces", "speed", "grip"])).toBe("speed");
  });

  it("are searched by whole figures and by parts of words", () => {
    expect(matchesSearch("pist 9", ["Pistolet 9mm"])).toBe(true);
    expect(matchesSearch("9", ["12,7 × 99"])).toBe(false);
  });
});

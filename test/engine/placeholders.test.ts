import { expect, it } from "vitest";
import { TEMPLATES, textsGivenTo } from "./sources.ts";

const placeholders = (text) => [...new Set(text.match(/(?<=\{)\w+/g))].sort().join();

it("fills the same placeholders in both languages", () => {
  const texts = textsGivenTo(TEMPLATES);
  expect(texts.length).toBeGreaterThan(50);
  expect(texts.filter(({ en, fr }) => placeholders(en) !== placeholders(fr))).toEqual([]);
});

it("leaves no placeholder in a fixed text", () => {
  expect(textsGivenTo(["t"]).filter(({ en, fr }) => /\{[\w@]/.test(en + fr))).toEqual([]);
});

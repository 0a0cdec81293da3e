import fc from "fast-check";
import { expect, it } from "vitest";
import { inert, within } from "../../src/text/chat.ts";
import { fuzz } from "../fuzz.ts";

const shown = (text) => text.replace(/\\(.)/g, "$1").replaceAll("\u200b", "");

it.each([
  "@everyone",
  "<@&12>",
  "**a** _b_ ~~c~~ ||d|| `e`",
  "[x](https://example.org)",
  "discord.gg/abc",
  "# Big",
  "> said",
  "- item",
  "1. item",
  ":smile:",
  "a\\*",
])("%s shows as it is, and does nothing", (text) => {
  expect(shown(inert(text))).toBe(text);
  expect(inert(text).replace(/\\./g, "")).not.toMatch(/@\w|:[/\w]|\.[a-z]{2}|[*_~|`[\]<>#]|^-|^\d+\. /);
});

it("plain sentences are left alone, and a line stays one", () => {
  expect(inert("Léa perd 3.5 m : touché. Fin")).toBe("Léa perd 3.5 m : touché. Fin");
  expect(inert("a\n# b")).toBe("a \\# b");
});

it("a long text is cut between lines, or between the words of a long one", () => {
  expect(within(12, ["one", "two", "three", "four"])).toEqual(["one", "two", "…"]);
  expect(within(20, ["one", "two three four five six"])).toEqual(["one", "two three four …"]);
  const property = fc.property(fc.integer({ min: 5, max: 60 }), fc.array(fc.lorem()), (limit, lines) => {
    const text = within(limit, lines).join("\n");
    expect(text.length).toBeLessThanOrEqual(limit);
    expect(lines.join("\n").startsWith(text.replace(/\s?…$/, ""))).toBe(true);
  });
  fc.assert(property, fuzz(300));
});

import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { expect, it } from "vitest";

const SOURCE = new URL("../../src/", import.meta.url);
const TEMPLATES = ["phrase", "printed", "reading", "baseGame", "house"];

/** The English and French of every call to one of these functions, even those that no test reaches. */
function pairsGivenTo(functions) {
  const pairs = [];
  const visit = (node) => {
    if (ts.isCallExpression(node) && functions.includes(node.expression.text)) {
      const texts = node.arguments.slice(0, 2).filter(ts.isStringLiteralLike);
      if (texts.length === 2) pairs.push(texts.map(({ text }) => text));
    }
    ts.forEachChild(node, visit);
  };
  for (const file of readdirSync(SOURCE, { recursive: true }).filter((name) => /\.tsx?$/.test(name))) {
    visit(ts.createSourceFile(file, readFileSync(new URL(file, SOURCE), "utf8"), ts.ScriptTarget.Latest));
  }
  return pairs;
}

const placeholders = (text) => [...new Set(text.match(/(?<=\{)\w+/g))].sort().join();

it("fills the same placeholders in both languages", () => {
  const pairs = pairsGivenTo(TEMPLATES);
  expect(pairs.length).toBeGreaterThan(50);
  expect(pairs.filter(([en, fr]) => placeholders(en) !== placeholders(fr))).toEqual([]);
});

it("leaves no placeholder in a fixed text", () => {
  expect(pairsGivenTo(["t"]).filter((texts) => texts.some(placeholders))).toEqual([]);
});

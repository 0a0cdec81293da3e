import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";

const SOURCE = new URL("../../src/", import.meta.url);

export const TEMPLATES = ["phrase", "naming", "printed", "reading", "baseGame", "house"];

function textsIn(file) {
  const found = [];
  const visit = (node) => {
    const maker = ts.isCallExpression(node) && node.expression.text;
    const texts = maker
      ? node.arguments
          .slice(maker === "note" ? 1 : 0)
          .slice(0, 2)
          .filter(ts.isStringLiteralLike)
      : [];
    if (texts.length === 2) found.push({ file, maker, en: texts[0].text, fr: texts[1].text });
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, readFileSync(new URL(file, SOURCE), "utf8"), ts.ScriptTarget.Latest));
  return found;
}

const ALL = readdirSync(SOURCE, { recursive: true })
  .filter((name) => /\.tsx?$/.test(name))
  .flatMap(textsIn);

/** The English and French of every call to one of these functions, even those that no test reaches. */
export const textsGivenTo = (makers) => ALL.filter(({ maker }) => makers.includes(maker));

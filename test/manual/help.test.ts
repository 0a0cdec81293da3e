import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";
import { describe, expect, it } from "vitest";
import { helpFile, helpHtml } from "../../scripts/help-pages.ts";
import { TOPICS } from "../../src/web/help/topics.ts";

const topics = Object.keys(TOPICS);
const plain = (text) => text.replaceAll("’", "'").replace(/\s+/g, " ");
const all = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

/** Every text of the app, as "English|French". */
const TEXTS = new Set(
  readdirSync("src", { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .flatMap((name) => [...readFileSync(join("src", name), "utf8").matchAll(/\(\s*"([^"]+)",\s*"([^"]+)"/g)])
    .map(([, en, fr]) => plain(`${en}|${fr}`)),
);
const FILLED_IN = { "Next round|Round suivant": "Next {called}|{called} suivant" };

const headingsOf = (lang, topic) => all(helpHtml(helpFile(lang, topic)), /<h\d id="help-(.+?)"/g);

/** A page's headings, paragraphs, lists, commands and links in order, without their words. */
function outline(lang, topic) {
  const parts = [];
  marked.walkTokens(marked.lexer(readFileSync(helpFile(lang, topic), "utf8")), (token) => {
    if (token.type === "codespan") parts.push(token.text);
    else if (token.type === "link") {
      const [path, heading] = token.href.replace(/\/(en|fr)$/, "").split("#");
      const place = heading && headingsOf(lang, path.replace(".md", "") || topic).indexOf(heading);
      expect(place, token.href).not.toBe(-1);
      parts.push([path, place]);
    } else if (token.type !== "text") parts.push([token.type, token.depth]);
  });
  return parts;
}

it.each(["en", "fr"])("gives the app every page of docs/help/%s", (lang) => {
  expect(readdirSync(`docs/help/${lang}`).sort()).toEqual(topics.map((topic) => `${topic}.md`).sort());
});

describe.each(topics)("the help on %s", (topic) => {
  it("has the same outline and links in both languages", () => {
    expect(outline("fr", topic)).toEqual(outline("en", topic));
  });

  it("puts in bold only the app's own labels, the same in both languages", () => {
    const [en, fr] = ["en", "fr"].map((lang) => all(readFileSync(helpFile(lang, topic), "utf8"), /\*\*(.+?)\*\*/gs));
    const labels = en.map((label, index) => plain(`${label}|${fr[index]}`));
    expect(labels).not.toEqual([]);
    expect(labels.filter((label) => !TEXTS.has(FILLED_IN[label] ?? label))).toEqual([]);
  });
});

it("names a page that the app doesn't hold, and doesn't link to it", () => {
  const html = helpHtml(helpFile("en", "inviting"));
  expect(html).toContain("the manual (<code>docs/hosting.md</code>)");
  expect(all(html, /href="(.*?)"/g)).toEqual(["https://nodejs.org/en"]);
});

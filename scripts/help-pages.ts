import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";
import type { Plugin } from "vite";
import { TOPICS } from "../src/web/help/topics.ts";

/** The dialog's own title is of level 2. */
const LEVELS_ABOVE = 2;

export const helpFile = (lang: string, topic: string): string => `docs/help/${lang}/${topic}.md`;

/** A link to another page of the help becomes a button. The app holds no other page, so it says where that one is. */
function link(href: string, label: string, file: string): string {
  if (href.startsWith("https:")) return `<a href="${href}" target="_blank" rel="noreferrer">${label}</a>`;
  const [path, heading] = href.split("#");
  const target = path ? posix.join(posix.dirname(file), path) : file;
  if (posix.dirname(target) !== posix.dirname(file)) return `${label} (<code>${target}</code>)`;
  const at = heading ? ` data-heading="${heading}"` : "";
  return `<button type="button" data-topic="${posix.basename(target, ".md")}"${at}>${label}</button>`;
}

/** Headings have the ids that GitHub gives them, so that one link serves in both places. */
export function helpHtml(file: string): string {
  const marked = new Marked(gfmHeadingId({ prefix: "help-" }), {
    walkTokens(token) {
      if (token.type === "heading") token.depth += LEVELS_ABOVE;
    },
    renderer: {
      link({ href, tokens }) {
        return link(href, this.parser.parseInline(tokens), file);
      },
    },
  });
  // French punctuation must not start or end a line.
  const text = readFileSync(file, "utf8").replace(/ (?=[:;?!»])|(?<=«) /g, "\u00a0");
  return marked.parse(text, { async: false });
}

/** Gives the web app the pages of docs/help, as `virtual:help`. */
export function helpPages(): Plugin {
  const name = "virtual:help";
  const pagesIn = (lang: string) =>
    Object.fromEntries(Object.keys(TOPICS).map((topic) => [topic, helpHtml(helpFile(lang, topic))]));
  return {
    name,
    resolveId: (id) => (id === name ? `\0${name}` : null),
    load: (id) =>
      id === `\0${name}` ? `export const PAGES = ${JSON.stringify({ en: pagesIn("en"), fr: pagesIn("fr") })};` : null,
  };
}

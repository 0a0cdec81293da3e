import type { Lang } from "../../text/language.ts";
import { withoutControls } from "../../text/quote.ts";

/** The pieces of a record. Each takes plain text, and makes it safe. */
export interface Markup {
  top(title: string, lang: Lang): string;
  bottom: string;
  heading(level: 2 | 3 | 4, text: string): string;
  paragraph(text: string, strong?: boolean): string;
  list(items: readonly string[], numbered: boolean): string;
  facts(pairs: readonly (readonly [label: string, value: string])[]): string;
}

const oneLine = (text: string) => withoutControls(text.replace(/[\t\r\n]+/g, " "));
const HTML_SIGNS: Record<string, string> = { "<": "&lt;", ">": "&gt;", "&": "&amp;" };
const withEntities = (text: string) => text.replace(/[<>&]/g, (sign) => HTML_SIGNS[sign] ?? sign);
const inHtml = (text: string) => withEntities(oneLine(text));
const inMarkdown = (text: string) =>
  withEntities(oneLine(text).replace(/[\\`*_[\]#|~$]|^[-+=]|(?<=^\d+)[.)]|:(?=\/\/)|(?<=www)\.|@/g, "\\$&"));

const STYLE =
  "body{font:11pt/1.45 Georgia,serif;max-width:46em;margin:2em auto;padding:0 1em}h2{border-bottom:1px solid;margin-top:2em}" +
  "h3{font-size:1em;margin:1.4em 0 .2em;break-after:avoid}p,ol,ul{margin:.25em 0}ol{color:#444}" +
  "dl{columns:14em;gap:2em}dl div{display:flex;gap:1em;justify-content:space-between;border-bottom:1px dotted;" +
  "break-inside:avoid}dd{margin:0;font-weight:bold;text-align:right}";

export const MARKUPS: Record<"md" | "html", Markup> = {
  md: {
    top: (title) => `# ${inMarkdown(title)}\n`,
    bottom: "",
    heading: (level, text) => `${"#".repeat(level)} ${inMarkdown(text)}\n`,
    paragraph: (text, strong) => (strong ? `**${inMarkdown(text)}**\n` : `${inMarkdown(text)}\n`),
    list: (items, numbered) =>
      items.map((item, index) => `${numbered ? `${index + 1}.` : "-"} ${inMarkdown(item)}\n`).join(""),
    facts: (pairs) => pairs.map(([label, value]) => `- ${inMarkdown(label)} — **${inMarkdown(value)}**\n`).join(""),
  },
  html: {
    top: (title, lang) =>
      `<!doctype html>\n<html lang="${lang}">\n<head>\n<meta charset="utf-8">\n` +
      `<meta name="viewport" content="width=device-width">\n<title>${inHtml(title)}</title>\n<style>${STYLE}</style>\n` +
      `</head>\n<body>\n<h1>${inHtml(title)}</h1>`,
    bottom: "\n</body>\n</html>\n",
    heading: (level, text) => `<h${level}>${inHtml(text)}</h${level}>`,
    paragraph: (text, strong) => (strong ? `<p><strong>${inHtml(text)}</strong></p>` : `<p>${inHtml(text)}</p>`),
    list(items, numbered) {
      const tag = numbered ? "ol" : "ul";
      return `<${tag}>${items.map((item) => `<li>${inHtml(item)}</li>`).join("")}</${tag}>`;
    },
    facts: (pairs) =>
      `<dl>${pairs.map(([label, value]) => `<div><dt>${inHtml(label)}</dt><dd>${inHtml(value)}</dd></div>`).join("")}</dl>`,
  },
};

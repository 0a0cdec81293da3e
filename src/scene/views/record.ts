import { formatValue, inOrderOfPlay } from "../../engine/display.ts";
import { BASES } from "../../engine/steps.ts";
import { type Lang, t } from "../../text/language.ts";
import { phrase, render } from "../../text/phrase.ts";
import { withoutControls } from "../../text/quote.ts";
import { checkLang, checkOneOf } from "../check-arguments.ts";
import type { Entry } from "../log.ts";
import { entriesOf, type Scene } from "../scene.ts";
import { describeChanges } from "./changes.ts";
import { turnName } from "./time.ts";

export const LOG_FORMATS = ["md", "html", "json"] as const;
export type LogFormat = (typeof LOG_FORMATS)[number];

const say = {
  draw: phrase("{purpose}: {drawn}", "{purpose} : {drawn}"),
  note: phrase("Note: {note}", "Note : {note}"),
  empty: t("Nothing has happened yet.", "Il ne s'est encore rien passé."),
};

/** An entry's title, with who took part. */
export function entryTitle({ title, played }: Entry, lang: Lang): string {
  const parts = [played?.actor, played?.target].filter((name) => name !== undefined);
  return parts.length > 0 ? `${title[lang]} — ${parts.join(" → ")}` : title[lang];
}

function workingOf({ steps, played }: Entry, lang: Lang): string[] {
  return inOrderOfPlay(steps, played?.draws ?? []).map((line) => {
    if ("step" in line) return `${line.step.text[lang]} (${BASES[line.step.basis].name[lang]})`;
    const { draw } = line;
    const drawn =
      "cards" in draw ? formatValue({ kind: "cards" }, draw.cards, lang) : `${draw.faces.join(", ")} (d${draw.sides})`;
    return render(say.draw({ purpose: draw.text, drawn }), lang);
  });
}

/** The pieces of a record. Each takes plain text, and makes it safe. */
interface Markup {
  page(title: string, body: string, lang: Lang): string;
  heading(level: 2 | 3, text: string): string;
  paragraph(text: string, strong?: boolean): string;
  list(items: readonly string[], numbered: boolean): string;
}

const oneLine = (text: string) => withoutControls(text.replace(/[\t\r\n]+/g, " "));
const HTML_SIGNS: Record<string, string> = { "<": "&lt;", ">": "&gt;", "&": "&amp;" };
const withEntities = (text: string) => text.replace(/[<>&]/g, (sign) => HTML_SIGNS[sign] ?? sign);
const inHtml = (text: string) => withEntities(oneLine(text));
const inMarkdown = (text: string) =>
  withEntities(oneLine(text).replace(/[\\`*_[\]#|~$]|^[-+=]|(?<=^\d+)[.)]|:(?=\/\/)|(?<=www)\.|@/g, "\\$&"));

const STYLE =
  "body{font:11pt/1.45 Georgia,serif;max-width:46em;margin:2em auto;padding:0 1em}h2{border-bottom:1px solid;margin-top:2em}" +
  "h3{font-size:1em;margin:1.4em 0 .2em;break-after:avoid}p,ol,ul{margin:.25em 0}ol{color:#444}";

const MARKUPS: Record<"md" | "html", Markup> = {
  md: {
    page: (title, body) => `# ${inMarkdown(title)}\n\n${body}`,
    heading: (level, text) => `${"#".repeat(level)} ${inMarkdown(text)}\n`,
    paragraph: (text, strong) => (strong ? `**${inMarkdown(text)}**\n` : `${inMarkdown(text)}\n`),
    list: (items, numbered) =>
      items.map((item, index) => `${numbered ? `${index + 1}.` : "-"} ${inMarkdown(item)}\n`).join(""),
  },
  html: {
    page: (title, body, lang) =>
      `<!doctype html>\n<html lang="${lang}">\n<head>\n<meta charset="utf-8">\n` +
      `<meta name="viewport" content="width=device-width">\n<title>${inHtml(title)}</title>\n<style>${STYLE}</style>\n` +
      `</head>\n<body>\n<h1>${inHtml(title)}</h1>\n${body}\n</body>\n</html>\n`,
    heading: (level, text) => `<h${level}>${inHtml(text)}</h${level}>`,
    paragraph: (text, strong) => (strong ? `<p><strong>${inHtml(text)}</strong></p>` : `<p>${inHtml(text)}</p>`),
    list(items, numbered) {
      const tag = numbered ? "ol" : "ul";
      return `<${tag}>${items.map((item) => `<li>${inHtml(item)}</li>`).join("")}</${tag}>`;
    },
  },
};

/** The record of play, without what has been undone. As JSON, it is the entries as the file holds them. */
export function formatLog(scene: Scene, format: LogFormat = "md", lang: Lang = "en"): string {
  checkOneOf("format", format, LOG_FORMATS);
  checkLang(lang);
  const entries = entriesOf(scene);
  if (format === "json") return `${JSON.stringify(entries, null, 2)}\n`;
  const markup = MARKUPS[format];
  const blocks = entries.flatMap((entry, index) => {
    const { round, headline, note } = entry;
    const working = workingOf(entry, lang);
    const changes = describeChanges(scene, entry, lang).map(({ text }) => text);
    return [
      round !== entries[index - 1]?.round &&
        markup.heading(2, render(turnName(scene.kit.play, round, undefined), lang)),
      markup.heading(3, `${index + 1} · ${entryTitle(entry, lang)}`),
      headline && markup.paragraph(headline[lang], true),
      working.length > 0 && markup.list(working, true),
      changes.length > 0 && markup.list(changes, false),
      note && markup.paragraph(render(say.note({ note }), lang)),
    ].filter(Boolean);
  });
  return markup.page(
    scene.file.title,
    entries.length > 0 ? blocks.join("\n") : markup.paragraph(say.empty[lang]),
    lang,
  );
}

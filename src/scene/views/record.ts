import { inOrderOfPlay } from "../../engine/display.ts";
import { BASES } from "../../engine/steps.ts";
import { type Lang, t } from "../../text/language.ts";
import { phrase, render } from "../../text/phrase.ts";
import { logFor } from "../campaign/evenings.ts";
import { sceneOf } from "../campaign/scenes.ts";
import { checkLang, checkOneOf } from "../check-arguments.ts";
import type { Entry } from "../log.ts";
import { entriesOf, type Scene } from "../scene.ts";
import type { Viewer } from "../viewers/knowledge.ts";
import type { KnownEntry } from "../viewers/view.ts";
import { describeChanges } from "./changes.ts";
import { drawText, entryTitle } from "./entries.ts";
import { MARKUPS, type Markup } from "./markup.ts";
import { actionsIn, type Summary, summaryOf, tollLines } from "./summary.ts";
import { headingOf, turnName } from "./time.ts";

export const LOG_FORMATS = ["md", "html", "json"] as const;
export type LogFormat = (typeof LOG_FORMATS)[number];

const say = {
  by: phrase("{title}, by {player}", "{title}, par {player}"),
  typed: t("Thrown or drawn by hand.", "Tirage fait à la main."),
  note: phrase("Note: {note}", "Note : {note}"),
  empty: t("Nothing has happened yet.", "Il ne s'est encore rien passé."),
};

type Told = Omit<KnownEntry, "joined"> & { readonly note?: string | undefined };

function wholeEntry(scene: Scene, entry: Entry, lang: Lang): Told {
  const { round, by, headline, steps, played, note } = entry;
  const working = inOrderOfPlay(steps, played?.draws ?? []).map((line) =>
    "step" in line ? { text: line.step.text[lang], basis: line.step.basis } : { text: drawText(line.draw, lang) },
  );
  const changes = describeChanges(scene, entry, lang);
  return {
    round,
    by,
    title: entryTitle(entry, lang),
    headline: headline?.[lang],
    drawn: played?.drawn,
    working,
    changes,
    note,
  };
}

function summaryBlocks(markup: Markup, summary: Summary, lang: Lang): string[] {
  const { title, headline, events } = summary;
  const lines = [...events, ...tollLines(summary, lang)];
  return [
    markup.heading(3, title),
    headline && markup.paragraph(headline, true),
    lines.length > 0 && markup.list(lines, false),
  ].flatMap((block) => block || []);
}

const isWhole = (entry: Entry | KnownEntry): entry is Entry => "marks" in entry;

function blocksOf(
  markup: Markup,
  told: Told,
  { number, level }: { number: number; level: 3 | 4 },
  lang: Lang,
): string[] {
  const { title, by = "master", headline, drawn = "rolled", working, changes, note } = told;
  const lines = working.map(({ text, basis }) => (basis ? `${text} (${BASES[basis].name[lang]})` : text));
  return [
    markup.heading(level, `${number} · ${by === "master" ? title : render(say.by({ title, ...by }), lang)}`),
    headline && markup.paragraph(headline, true),
    drawn !== "rolled" && markup.paragraph(say.typed[lang]),
    lines.length > 0 && markup.list(lines, true),
    changes.length > 0 &&
      markup.list(
        changes.map(({ text }) => text),
        false,
      ),
    note && markup.paragraph(render(say.note({ note }), lang)),
  ].flatMap((block) => block || []);
}

function* jsonPieces(items: readonly unknown[]): Generator<string> {
  for (const [index, item] of items.entries())
    yield `${index === 0 ? "[" : ","}\n  ${JSON.stringify(item, null, 2).replaceAll("\n", "\n  ")}`;
  yield items.length > 0 ? "\n]\n" : "[]\n";
}

/**
 * The record of play, an entry at a time, so that a long one is never held whole. It is a viewer's, if one is given,
 * and the whole campaign's unless `only` is the id of a scene.
 */
export function* logPieces(
  scene: Scene,
  format: LogFormat,
  lang: Lang,
  viewer?: Viewer,
  only?: number,
): Generator<string> {
  const entries: (Entry | KnownEntry)[] = viewer ? logFor(scene, viewer, lang, only) : entriesOf(scene);
  const isWanted = (entry: Entry | KnownEntry) => only === undefined || !isWhole(entry) || sceneOf(entry) === only;
  if (format === "json") return yield* jsonPieces(entries.filter(isWanted));
  const [markup, { play }] = [MARKUPS[format], scene.kit];
  yield markup.top(viewer ? play.game.title[lang] : scene.file.title, lang);
  if (!entries.some(isWanted)) yield `\n${markup.paragraph(say.empty[lang])}`;
  let [number, lastHeading] = [0, ""];
  for (const action of actionsIn(entries)) {
    const [first] = action;
    if (!action.some(isWanted)) {
      number += action.length;
      continue;
    }
    const turn = isWhole(first) ? headingOf(scene, action as [Entry]) : turnName(play, first.round, undefined);
    const heading = render(turn, lang);
    if (heading !== lastHeading) yield `\n${markup.heading(2, heading)}`;
    lastHeading = heading;
    const summary =
      action.length > 1 && (isWhole(first) ? summaryOf(scene, action.filter(isWhole), lang) : first.summary);
    if (summary) yield `\n${summaryBlocks(markup, summary, lang).join("\n")}`;
    for (const entry of action) {
      const told = isWhole(entry) ? wholeEntry(scene, entry, lang) : entry;
      yield `\n${blocksOf(markup, told, { number: ++number, level: summary ? 4 : 3 }, lang).join("\n")}`;
    }
  }
  yield markup.bottom;
}

/** The record of play, without what has been undone. As JSON, it is the entries as the file holds them. */
export function formatLog(scene: Scene, format: LogFormat = "md", lang: Lang = "en"): string {
  checkOneOf("format", format, LOG_FORMATS);
  checkLang(lang);
  return [...logPieces(scene, format, lang)].join("");
}

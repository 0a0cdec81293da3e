import {
  describeChanges,
  type Entry,
  entryTitle,
  type Scene,
  type Summary,
  summaryOf,
  tollLines,
} from "../../scenes.ts";
import { phrase, type Value } from "../../text/phrase.ts";
import { workingLines } from "../rule/working.ts";
import { hanging, indented, innerWidth } from "../terminal/layout.ts";
import { wrap } from "../terminal/measure.ts";
import type { Style, Terminal } from "../terminal/terminal.ts";

const say = {
  note: phrase("Note: {note}", "Note : {note}"),
  folded: phrase(
    "The working of its {count} entries is in “fracas scene log”; --working prints it at once.",
    "Le détail de ses {count} entrées est dans « fracas scene log » ; --working l'affiche aussitôt.",
  ),
};

const listed = (bullet: string, texts: readonly string[], terminal: Terminal, style?: Style): string[] =>
  indented(texts.flatMap((text) => hanging(bullet, terminal.say(text, style), innerWidth(terminal))));

const aside = (text: Value, terminal: Terminal, style?: Style): string[] =>
  indented(wrap(terminal.say(text, style), innerWidth(terminal)));

export const changeLines = (scene: Scene, entry: Pick<Entry, "changes" | "played">, terminal: Terminal): string[] =>
  listed(
    "→",
    describeChanges(scene, entry, terminal.lang).map(({ text }) => text),
    terminal,
    "green",
  );

const headingLines = (title: string, headline: Value | undefined, terminal: Terminal): string[] => [
  ...wrap(terminal.say(title, headline ? "dim" : "bold"), terminal.width),
  ...(headline ? wrap(terminal.say(headline, "bold"), terminal.width) : []),
];

const workingOf = ({ steps, played }: Entry, terminal: Terminal) =>
  workingLines({ steps, draws: played?.draws ?? [] }, terminal);

const noteLines = ({ note }: Entry, terminal: Terminal) => (note ? aside(say.note({ note }), terminal) : []);

const entryLines = (scene: Scene, entry: Entry, terminal: Terminal): string[] => [
  ...headingLines(entryTitle(entry, terminal.lang), entry.headline, terminal),
  ...workingOf(entry, terminal),
  ...changeLines(scene, entry, terminal),
  ...noteLines(entry, terminal),
];

/** The working of a single rule is short, and stands between its headline and what came of it. */
function summaryLines(summary: Summary, entries: readonly Entry[], terminal: Terminal): string[] {
  const [only] = entries.length === 1 ? entries.filter(({ headline }) => headline) : [];
  const events = summary.events.filter((event) => !only?.steps.some(({ aloud }) => aloud?.[terminal.lang] === event));
  return [
    ...headingLines(summary.title, summary.headline, terminal),
    ...(only ? workingOf(only, terminal) : []),
    ...listed("•", events, terminal),
    ...listed("→", tollLines(summary, terminal.lang), terminal, "green"),
  ];
}

/** An action's summary. Unfolded, it comes last, after each entry in full. */
export function actionBlocks(
  scene: Scene,
  entries: readonly Entry[],
  terminal: Terminal,
  isUnfolded: boolean,
): string[][] {
  const summary = summaryOf(scene, entries, terminal.lang);
  if (!summary) return [];
  const [lines, count] = [summaryLines(summary, entries, terminal), entries.length];
  if (isUnfolded) return [...entries.map((entry) => entryLines(scene, entry, terminal)), count > 1 ? lines : []];
  const notes = entries.flatMap((entry) => noteLines(entry, terminal));
  return [[...lines, ...notes, ...(count > 1 ? aside(say.folded({ count }), terminal, "dim") : [])]];
}

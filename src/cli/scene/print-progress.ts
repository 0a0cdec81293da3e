import {
  type Acted,
  type Change,
  describeChanges,
  type Entry,
  entryTitle,
  NOTHING_DUE,
  type Progress,
  type Scene,
  type SceneView,
  viewScene,
} from "../../scenes.ts";
import { type Text, t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { paragraph } from "../help/command-help.ts";
import { workingLines } from "../rule/working.ts";
import { hanging, indented, innerWidth } from "../terminal/layout.ts";
import { wrap } from "../terminal/measure.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { dueSection } from "./print-due.ts";
import { bringsOrder, orderSection, turnLine } from "./print-order.ts";
import { gapSection } from "./print-scene.ts";
import { progressAsJson } from "./progress-json.ts";

const say = {
  note: phrase("Note: {note}", "Note : {note}"),
  onlyOptional: t(
    "Nothing was done: all that is due is optional, and is followed by its number.",
    "Rien n'a été fait : il ne reste que des suites facultatives, à désigner par leur numéro.",
  ),
  lacking: t("Nothing was done: an input is missing.", "Rien n'a été fait : il manque une donnée."),
  theirs: t("Nothing was done: the players have these to roll.", "Rien n'a été fait : c'est aux joueurs de lancer."),
  warning: phrase("Warning: {reason}", "Attention : {reason}"),
  undone: phrase("Undone: {title}", "Annulé : {title}"),
};

const changeLines = (scene: Scene, entry: Entry, terminal: Terminal): string[] =>
  indented(
    describeChanges(scene, entry, terminal.lang).flatMap(({ text }) =>
      hanging("→", terminal.say(text, "green"), innerWidth(terminal)),
    ),
  );

function entryLines(scene: Scene, entry: Entry, terminal: Terminal): string[] {
  const { headline, steps, played, note } = entry;
  return [
    ...wrap(terminal.say(entryTitle(entry, terminal.lang), headline ? "dim" : "bold"), terminal.width),
    ...(headline ? wrap(terminal.say(headline, "bold"), terminal.width) : []),
    ...workingLines({ steps, draws: played?.draws ?? [] }, terminal),
    ...changeLines(scene, entry, terminal),
    ...(note ? indented(wrap(terminal.say(say.note({ note })), innerWidth(terminal))) : []),
  ];
}

function whyNothing({ blocked }: Acted, { due }: SceneView): Text {
  if (due.length === 0) return NOTHING_DUE;
  if (blocked.length > 0 && blocked.every(({ player }) => player !== undefined)) return say.theirs;
  return blocked.length > 0 ? say.lacking : say.onlyOptional;
}

export function printActed(acted: Acted, path: string, terminal: Terminal): void {
  if (terminal.json) {
    terminal.printJson(progressAsJson(acted, terminal.lang));
    return;
  }
  const { scene, entries } = acted;
  const view = viewScene(scene, terminal.lang);
  const changes = entries.flatMap((entry) => entry.changes);
  const hasMoved = changes.some((change) => change.op === "set" && ["x", "y"].includes(change.field));
  terminal.print(
    ...entries.map((entry) => entryLines(scene, entry, terminal)),
    entries.length === 0 ? paragraph(whyNothing(acted, view), terminal) : [],
    acted.warnings.flatMap((reason) => wrap(terminal.say(say.warning({ reason }), "yellow"), terminal.width)),
    bringsOrder(scene, entries) ? orderSection(view, terminal) : turnLine(scene, entries, view, terminal),
    hasMoved ? gapSection(view, terminal) : [],
    dueSection(acted, path, terminal),
  );
}

/** What undoing an entry puts back on the sheets. */
const reversed = ({ changes }: Entry): Change[] =>
  changes
    .toReversed()
    .flatMap((change) => (change.op === "set" ? { ...change, from: change.to, to: change.from } : []));

export function printUndone({ scene, entries }: Progress, path: string, terminal: Terminal): void {
  const acted = { scene, entries, blocked: [], warnings: [] };
  if (terminal.json) {
    terminal.printJson(progressAsJson(acted, terminal.lang));
    return;
  }
  const lines = entries
    .toReversed()
    .flatMap((entry) => [
      ...wrap(terminal.say(say.undone({ title: entryTitle(entry, terminal.lang) }), "bold"), terminal.width),
      ...changeLines(scene, { ...entry, changes: reversed(entry) }, terminal),
    ]);
  terminal.print(lines, dueSection(acted, path, terminal));
}

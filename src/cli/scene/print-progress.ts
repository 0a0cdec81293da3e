import {
  type Acted,
  type Change,
  type Entry,
  NOTHING_DUE,
  type Progress,
  type SceneView,
  summaryOf,
  viewScene,
} from "../../scenes.ts";
import { type Text, t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { paragraph } from "../help/command-help.ts";
import { wrap } from "../terminal/measure.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { actionBlocks, changeLines } from "./print-action.ts";
import { dueSection } from "./print-due.ts";
import { bringsOrder, orderSection, turnLine } from "./print-order.ts";
import { gapSection } from "./print-scene.ts";
import { progressAsJson } from "./progress-json.ts";

const say = {
  onlyOptional: t(
    "Nothing was done: all that is due is optional, and is followed by its number.",
    "Rien n'a été fait : il ne reste que des suites facultatives, à désigner par leur numéro.",
  ),
  lacking: t("Nothing was done: an input is missing.", "Rien n'a été fait : il manque une donnée."),
  theirs: t("Nothing was done: the players have these to roll.", "Rien n'a été fait : c'est aux joueurs de lancer."),
  warning: phrase("Warning: {reason}", "Attention : {reason}"),
  undone: phrase("Undone: {title}", "Annulé : {title}"),
};

function whyNothing({ blocked }: Acted, { due }: SceneView): Text {
  if (due.length === 0) return NOTHING_DUE;
  if (blocked.length > 0 && blocked.every(({ player }) => player !== undefined)) return say.theirs;
  return blocked.length > 0 ? say.lacking : say.onlyOptional;
}

export function printActed(acted: Acted, path: string, terminal: Terminal, isUnfolded = false): void {
  if (terminal.json) {
    terminal.printJson(progressAsJson(acted, terminal.lang));
    return;
  }
  const { scene, entries } = acted;
  const view = viewScene(scene, terminal.lang);
  const changes = entries.flatMap((entry) => entry.changes);
  const hasMoved = changes.some((change) => change.op === "set" && ["x", "y"].includes(change.field));
  terminal.print(
    ...actionBlocks(scene, entries, terminal, isUnfolded),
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
  const title = summaryOf(scene, entries, terminal.lang)?.title ?? "";
  const lines = [
    ...wrap(terminal.say(say.undone({ title }), "bold"), terminal.width),
    ...changeLines(scene, { changes: entries.toReversed().flatMap(reversed) }, terminal),
  ];
  terminal.print(lines, dueSection(acted, path, terminal));
}

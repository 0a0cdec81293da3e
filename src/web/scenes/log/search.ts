import {
  actionsIn,
  describeChanges,
  type Entry,
  entriesOf,
  entryTitle,
  type Scene,
  summaryOf,
  tollLines,
} from "../../../scenes.ts";
import type { Lang } from "../../../text/language.ts";
import { foldCase } from "../../../text/names.ts";

/** An action of the log, with the number of its first entry. */
export interface Logged {
  readonly number: number;
  readonly entries: readonly [Entry, ...Entry[]];
  /** What was sought is in its working alone. */
  readonly isUnfolded?: boolean;
}

export function actionsOf(scene: Scene): Logged[] {
  let count = 0;
  return actionsIn(entriesOf(scene)).map((entries) => {
    count += entries.length;
    return { number: count - entries.length + 1, entries };
  });
}

/** As it is typed: with no accent, and with the keyboard's apostrophe and minus. */
const plain = (text: string): string => foldCase(text).replaceAll("’", "'").replaceAll("−", "-");

function textsOf(scene: Scene, entries: readonly Entry[], lang: Lang) {
  const summary = summaryOf(scene, entries, lang);
  const shown = summary ? [summary.title, summary.headline, ...summary.events, ...tollLines(summary, lang)] : [];
  const folded = entries.flatMap((entry) => [
    entryTitle(entry, lang),
    entry.headline?.[lang],
    ...[...entry.steps, ...(entry.played?.draws ?? [])].map(({ text }) => text[lang]),
    ...describeChanges(scene, entry, lang).map(({ text }) => text),
  ]);
  return { lang, shown: plain(shown.join("\n")), folded: plain(folded.join("\n")) };
}

/** By an action's first entry, since a long log is searched again at each letter. */
const known = new WeakMap<Entry, ReturnType<typeof textsOf>>();

/** The actions whose card holds every word, in its summary, its notes or its working. */
export function actionsMatching(scene: Scene, search: string, lang: Lang): Logged[] {
  const words = plain(search).split(/\s+/).filter(Boolean);
  if (words.length === 0) return actionsOf(scene);
  return actionsOf(scene).flatMap(({ number, entries }) => {
    const kept = known.get(entries[0]);
    const texts = kept?.lang === lang ? kept : textsOf(scene, entries, lang);
    known.set(entries[0], texts);
    const asides = plain(
      entries.map(({ note = "", by }) => `${note} ${typeof by === "object" ? by.player : ""}`).join(" "),
    );
    const unseen = words.filter((word) => !texts.shown.includes(word) && !asides.includes(word));
    return unseen.every((word) => texts.folded.includes(word))
      ? { number, entries, isUnfolded: unseen.length > 0 }
      : [];
  });
}

import { inOrderOfPlay } from "../../engine/display.ts";
import type { Mark, MarkShape } from "../../engine/play/marks.ts";
import type { Lang } from "../../text/language.ts";
import { render } from "../../text/phrase.ts";
import { opensEvening } from "../campaign/scenes.ts";
import type { Audience, Change, Entry, LoggedMark, LoggedRule, Look } from "../log.ts";
import { OFF_ROAD } from "../roads/seating.ts";
import { type Scene, stepStart } from "../scene.ts";
import { describeChanges, sheetLine } from "../views/changes.ts";
import { drawText, entryTitle } from "../views/entries.ts";
import { type Heard, summaryOfHeard, untoldTitle } from "../views/summary.ts";
import { gaugeLevel } from "./entities.ts";
import type { Knowledge } from "./knowledge.ts";
import type { KnownEntry, KnownMark } from "./view.ts";

/** Who may see and read a sheet is no event of the story. */
const OF_THE_TABLE = ["player", "openSheet", "hidden"];

function shapeOf(mark: MarkShape): MarkShape {
  if ("points" in mark) return { shape: mark.shape, points: mark.points };
  if (mark.shape === "circle") return { shape: mark.shape, centre: mark.centre, radius: mark.radius };
  if (mark.shape === "spot") return { shape: mark.shape, centre: mark.centre };
  return { shape: mark.shape, centre: mark.centre, from: mark.from, angle: mark.angle };
}

export const knownMark = (mark: Mark, lang: Lang, tone = mark.tone): KnownMark => ({
  ...shapeOf(mark),
  label: render(mark.label, lang),
  tone,
  owner: mark.owner,
});

/** One entry, as a viewer may know it. They must have seen an entity at the time, and it must not be hidden since. */
class Reading {
  readonly #knowledge: Knowledge;
  readonly #entry: Entry;
  readonly #unseen: ReadonlySet<number>;

  constructor(knowledge: Knowledge, entry: Entry) {
    this.#knowledge = knowledge;
    this.#entry = entry;
    this.#unseen = new Set(entry.unseen?.filter(({ except }) => !knowledge.isAmong(except)).map(({ id }) => id));
  }

  readonly #sees = (id: number) => !this.#unseen.has(id) && this.#knowledge.sees(this.#knowledge.sheet(id));
  readonly #reads = (id: number) => !this.#unseen.has(id) && this.#knowledge.reads(this.#knowledge.sheet(id));

  readonly #isFor = ({ audience }: { readonly audience?: Audience | undefined }): boolean =>
    this.#knowledge.isMaster ||
    (audience !== undefined &&
      !this.#entry.secret &&
      (audience.sees ?? []).every((ids) => [ids].flat().some(this.#sees)) &&
      (audience.reads ?? []).every(this.#reads));

  marks(lang: Lang): KnownMark[] {
    return this.#entry.marks.filter(this.#isFor).flatMap((mark: LoggedMark) => {
      const tone = mark.touched?.some(this.#sees) ? mark.tone : (mark.untouched ?? mark.tone);
      return tone === "none" ? [] : knownMark(mark, lang, tone);
    });
  }

  heard(): Heard {
    const entry = this.#entry;
    const says = this.#knowledge.isMaster ? "headline" : entry.tellings?.find(this.#isFor)?.says;
    return {
      entry,
      hasTitle: says !== undefined,
      headline: says === "title" ? undefined : says === "headline" ? entry.headline : says,
      steps: says ? entry.steps.filter(this.#isFor) : [],
      changes: entry.changes.filter((change) => this.#mayRead(change)),
      looks: entry.looks?.filter(({ id }) => this.#sees(id)) ?? [],
      reads: this.#reads,
    };
  }

  told(scene: Scene, heard: Heard, lang: Lang): Omit<KnownEntry, "joined"> | undefined {
    const { round, by, played, steps } = this.#entry;
    const changes = [
      ...describeChanges(scene, { changes: heard.changes, played }, lang),
      ...heard.looks.flatMap((look) => (this.#reads(look.id) ? [] : this.#lookLine(look, lang))),
    ];
    if (!heard.hasTitle)
      return changes.length > 0 ? { round, title: untoldTitle(heard, lang), working: [], changes } : undefined;
    const working = inOrderOfPlay(steps, this.#draws()).flatMap((line) => {
      if ("draw" in line) return { text: drawText(line.draw, lang) };
      return this.#isFor(line.step) ? { text: line.step.text[lang], basis: line.step.basis } : [];
    });
    return {
      round,
      title: entryTitle(this.#entry, lang),
      by,
      rule: played?.request.rule,
      drawn: played?.drawn,
      headline: heard.headline?.[lang],
      working,
      changes,
    };
  }

  #draws(): LoggedRule["draws"] {
    const { played } = this.#entry;
    if (!played || this.#isFor(played)) return played?.draws ?? [];
    return played.own && this.#isFor(played.own) ? played.draws.slice(0, played.own.draws) : [];
  }

  /** A field that names entities could name a hidden one, and a lane tell of a hidden road, so it shows on the sheet alone. */
  #mayRead(change: Change): boolean {
    if (change.op !== "set" || change.id === undefined || !this.#reads(change.id)) return false;
    const [{ kit }, kind = ""] = [this.#knowledge.stage, this.#knowledge.sheet(change.id)?.kind];
    const isLink = kit.links(kind).some(({ field }) => field === change.field) || change.field in OFF_ROAD;
    return (
      !isLink &&
      !OF_THE_TABLE.includes(change.field) &&
      kit.kind(kind).fields[change.field]?.traits.knownTo !== "master"
    );
  }

  #lookLine({ id, name, gauges, conditions }: Look, lang: Lang) {
    const kind = this.#knowledge.stage.kit.kind(this.#knowledge.sheet(id)?.kind ?? "");
    const levels = Object.entries(gauges).map(([field, health]) => gaugeLevel(kind, field, health));
    const news = [...levels, ...conditions].map((one) => render(one, lang));
    return news.length > 0 ? [sheetLine(name, news, lang)] : [];
  }
}

export interface KnownAction {
  readonly entries: readonly KnownEntry[];
  readonly marks: readonly KnownMark[];
}

/** What a viewer knows of the entries of one step of undo, if anything. */
export function knownAction(
  scene: Scene,
  action: readonly Entry[],
  knowledge: Knowledge,
  lang: Lang,
): KnownAction | undefined {
  const readings = action.filter(({ offstage }) => !offstage).map((entry) => new Reading(knowledge, entry));
  const marks = readings.flatMap((reading) => reading.marks(lang));
  const known = readings.flatMap((reading) => {
    const heard = reading.heard();
    const told = reading.told(scene, heard, lang);
    return told ? { heard, told } : [];
  });
  const [first, ...others] = known.map(({ heard }) => heard);
  if (!first) return marks.length > 0 ? { entries: [], marks } : undefined;
  const summary = summaryOfHeard(scene, [first, ...others], lang);
  return {
    entries: known.map(({ told }, rank) =>
      Object.assign(told, rank > 0 ? { joined: true } : { joined: false, summary }),
    ),
    marks,
  };
}

/** The actions that a viewer knows of this evening, the latest first, back to the entry at `from`. */
export function* knownActions(scene: Scene, knowledge: Knowledge, lang: Lang, from = 0): Generator<KnownAction> {
  const { log, cursor } = scene.file;
  // Entries of format 1 have no author. They come before all others, and are the game master's alone.
  for (let end = cursor; end > from && log[end - 1]?.by; end = stepStart(log, end)) {
    const step = log.slice(stepStart(log, end), end);
    const action = knownAction(scene, step, knowledge, lang);
    if (action) yield action;
    if (step.some(opensEvening)) return;
  }
}

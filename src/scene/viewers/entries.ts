import { inOrderOfPlay } from "../../engine/display.ts";
import type { Mark, MarkShape } from "../../engine/play/marks.ts";
import { type Lang, t } from "../../text/language.ts";
import { phrase, render } from "../../text/phrase.ts";
import type { Audience, Change, Entry, LoggedMark, Look } from "../log.ts";
import { type Scene, stepStart } from "../scene.ts";
import { describeChanges, sheetLine } from "../views/changes.ts";
import { drawText, entryTitle } from "../views/entries.ts";
import { gaugeLabel, healthInWords } from "./entities.ts";
import type { Knowledge } from "./knowledge.ts";
import type { KnownEntry, KnownMark } from "./view.ts";

const say = {
  untold: t("Something has changed", "Quelque chose a changé"),
  gauge: phrase("{label}: {health}", "{label} : {health}"),
};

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
    audience !== undefined &&
    (audience.sees ?? []).every((ids) => [ids].flat().some(this.#sees)) &&
    (audience.reads ?? []).every(this.#reads);

  marks(lang: Lang): KnownMark[] {
    return this.#entry.marks.filter(this.#isFor).flatMap((mark: LoggedMark) => {
      const tone = mark.touched?.some(this.#sees) ? mark.tone : (mark.untouched ?? mark.tone);
      return tone === "none" ? [] : knownMark(mark, lang, tone);
    });
  }

  told(scene: Scene, lang: Lang): Omit<KnownEntry, "joined"> | undefined {
    const { round, by, played, headline, steps, tellings, looks = [] } = this.#entry;
    const changes = [
      ...describeChanges(scene, { changes: this.#entry.changes.filter((change) => this.#mayRead(change)) }, lang),
      ...looks.flatMap((look) => (this.#sees(look.id) && !this.#reads(look.id) ? this.#lookLine(look, lang) : [])),
    ];
    const says = tellings?.find(this.#isFor)?.says;
    if (!says) return changes.length > 0 ? { round, title: say.untold[lang], working: [], changes } : undefined;
    const working = inOrderOfPlay(steps, played && this.#isFor(played) ? played.draws : []).flatMap((line) => {
      if ("draw" in line) return { text: drawText(line.draw, lang) };
      return this.#isFor(line.step) ? { text: line.step.text[lang], basis: line.step.basis } : [];
    });
    const said = says === "title" ? undefined : says === "headline" ? headline : says;
    const title = entryTitle(this.#entry, lang);
    return {
      round,
      title,
      by,
      rule: played?.request.rule,
      drawn: played?.drawn,
      headline: said?.[lang],
      working,
      changes,
    };
  }

  /** A field that names entities could name a hidden one, so it shows on the sheet alone. */
  #mayRead(change: Change): boolean {
    if (change.op !== "set" || change.id === undefined || !this.#reads(change.id)) return false;
    const [{ kit }, kind = ""] = [this.#knowledge.stage, this.#knowledge.sheet(change.id)?.kind];
    const isLink = kit.links(kind).some(({ field }) => field === change.field);
    return (
      !isLink &&
      !OF_THE_TABLE.includes(change.field) &&
      kit.kind(kind).fields[change.field]?.traits.knownTo !== "master"
    );
  }

  #lookLine({ id, name, gauges, conditions }: Look, lang: Lang) {
    const kind = this.#knowledge.stage.kit.kind(this.#knowledge.sheet(id)?.kind ?? "");
    const levels = Object.entries(gauges).map(([field, health]) =>
      say.gauge({ label: gaugeLabel(kind, field) ?? field, health: healthInWords(health) }),
    );
    return sheetLine(
      name,
      [...levels, ...conditions].map((one) => render(one, lang)),
      lang,
    );
  }
}

interface KnownAction {
  readonly entries: readonly KnownEntry[];
  readonly marks: readonly KnownMark[];
}

/** The actions that a viewer knows of, the latest first. */
export function* knownActions(scene: Scene, knowledge: Knowledge, lang: Lang): Generator<KnownAction> {
  const { log, cursor } = scene.file;
  // Entries of format 1 have no author. They come before all others, and are the game master's alone.
  for (let end = cursor; log[end - 1]?.by; end = stepStart(log, end)) {
    const readings = log.slice(stepStart(log, end), end).map((entry) => new Reading(knowledge, entry));
    const marks = readings.flatMap((reading) => reading.marks(lang));
    const told = readings.flatMap((reading) => reading.told(scene, lang) ?? []);
    if (told.length + marks.length > 0)
      yield { entries: told.map((entry, rank) => ({ ...entry, joined: rank > 0 })), marks };
  }
}

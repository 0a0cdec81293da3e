import { formatQuantity } from "../../engine/display.ts";
import type { Kind } from "../../engine/play/kind.ts";
import { roundedAloud } from "../../text/aloud.ts";
import { type Lang, type Text, t } from "../../text/language.ts";
import { own } from "../../text/names.ts";
import { phrase, render, type Wording } from "../../text/phrase.ts";
import type { FieldChange } from "../log.ts";
import type { Scene } from "../scene.ts";
import { gaugeLevel } from "../viewers/entities.ts";
import { describeShift, kindWith } from "./changes.ts";
import type { Heard, Toll } from "./summary.ts";

const say = {
  loss: phrase("{shift} ({by})", "{shift} ({by})"),
  damage: phrase("{damage} damage", "{damage|# point|# points} de dégâts"),
  place: phrase("now at ({x}, {y})", "désormais en ({x} ; {y})"),
  along: phrase("now at {axis} = {to}", "désormais en {axis} = {to}"),
  moved: t("moves", "se déplace"),
  holed: t("a breach", "une brèche"),
};

/** What one action did to one entity, added up. */
class Tally {
  readonly subject: Pick<FieldChange, "id" | "name">;
  readonly shifts = new Map<string, FieldChange>();
  readonly levels = new Map<string, number>();
  conditions: readonly Text[] = [];
  down = false;
  /** What the headlines say that it took. Undefined if none is about it. */
  damage: number | undefined;

  constructor(subject: Pick<FieldChange, "id" | "name">) {
    this.subject = subject;
  }
}

const isThing = (scene: Scene, { subject }: Tally) => kindWith(scene, subject, "x")?.token === "block";

function talliesOf(scene: Scene, action: readonly Heard[]): Tally[] {
  const tallies = new Map<number | string, Tally>();
  function tallyOf({ id, name }: Tally["subject"]): Tally {
    const tally = tallies.get(id ?? name) ?? new Tally({ id, name });
    tallies.set(id ?? name, tally);
    return tally;
  }
  for (const { entry, headline, changes, looks, reads } of action) {
    const harms = entry.played && headline && scene.kit.bindingOf(entry.played.request.rule)?.harms;
    const [name, id] = harms ? [entry.played[harms.role], entry.played.ids?.[harms.role]] : [];
    if (harms && name !== undefined) {
      const tally = tallyOf({ id, name });
      // What reaches a thing may all go into its armour, which only its sheet tells.
      const isAbsorbed =
        id !== undefined && reads(id) && isThing(scene, tally) && !changes.some((one) => "id" in one && one.id === id);
      tally.damage = (tally.damage ?? 0) + (isAbsorbed ? 0 : Number(entry.played.outcome[harms.by] ?? 0));
    }
    for (const change of changes) {
      if (change.op !== "set") continue;
      const { shifts } = tallyOf(change);
      shifts.set(change.field, { ...change, from: (shifts.get(change.field) ?? change).from });
    }
    for (const { gauges, conditions, ended = [], down, ...subject } of looks) {
      const tally = tallyOf(subject);
      if (!reads(subject.id)) for (const [field, health] of Object.entries(gauges)) tally.levels.set(field, health);
      tally.conditions = [...tally.conditions.filter(({ en }) => !ended.some((one) => one.en === en)), ...conditions];
      tally.down = down ?? tally.down;
    }
  }
  return [...tallies.values()];
}

const countOf = (list: unknown) => (Array.isArray(list) ? list.length : 0);

function figureTold(shift: FieldChange, kind: Kind | undefined, lang: Lang): Wording | string | undefined {
  const { field: name, from, to } = shift;
  const field = own(kind?.fields ?? {}, name);
  const isGauge = kind?.gauges?.some((gauge) => gauge.field === name);
  if (name === "holes") return countOf(to) > countOf(from) ? say.holed : undefined;
  if (to === null || !(isGauge || kind?.stakes?.includes(name))) return undefined;
  if (field?.shape.kind !== "number" || typeof to !== "number") return describeShift(shift, field, lang);
  const { unit } = field.shape;
  const round = (figure: number) => (unit === "dollars" ? figure : roundedAloud(figure));
  if (typeof from !== "number") return describeShift({ ...shift, to: round(to) }, field, lang);
  const by = round(to) - round(from);
  if (by === 0) return undefined;
  const text = describeShift({ ...shift, from: round(from), to: round(to) }, field, lang);
  return isGauge ? say.loss({ shift: text, by: (by > 0 ? "+" : "") + formatQuantity(by, unit, lang) }) : text;
}

function placeTold({ shifts }: Tally, scope: Scope): Wording[] {
  const [x, y, points] = ["x", "y", "points"].map((field) => shifts.get(field)?.to);
  if ((x ?? y ?? points) === undefined) return [];
  if (scope !== "place") return scope === "motion" ? [say.moved] : [];
  if (typeof x === "number" && typeof y === "number") return [say.place({ x: roundedAloud(x), y: roundedAloud(y) })];
  // The log holds only the figure that changed.
  const [axis, to] = x === undefined ? ["y", y] : ["x", x];
  return [typeof to === "number" ? say.along({ axis, to: roundedAloud(to) }) : say.moved];
}

/** How much of the sheets is news: all that the game master wrote, a move with or without its figures, or what is at stake. */
export type Scope = "all" | "place" | "motion" | "stakes";

interface Telling {
  readonly scope: Scope;
  /** No headline says who took how much. */
  readonly tellsDamage: boolean;
}

function lossesOf(scene: Scene, tally: Tally, { scope, tellsDamage }: Telling, lang: Lang): string[] {
  const { subject, shifts, levels, damage = 0 } = tally;
  const figures = [...shifts.values()].flatMap((shift) => {
    const kind = kindWith(scene, subject, shift.field);
    const field = own(kind?.fields ?? {}, shift.field);
    // A flag that is also a condition, such as "locked", is told once.
    if (shift.to === true && tally.conditions.some(({ en }) => en === field?.label.en.toLowerCase())) return [];
    if (scope === "all") return describeShift(shift, field, lang);
    return figureTold(shift, kind, lang) ?? [];
  });
  const taken = tellsDamage && damage > 0 && figures.length === 0 ? [say.damage({ damage: roundedAloud(damage) })] : [];
  const rough = [...levels].map(([field, health]) => gaugeLevel(kindWith(scene, subject, field), field, health));
  return [...placeTold(tally, scope), ...taken, ...figures, ...rough].map((one) => render(one, lang));
}

/** Who lost what, and who is down; and of those that a headline is about, who took damage and who did not. */
export function tollsOf(scene: Scene, action: readonly Heard[], telling: Telling, lang: Lang) {
  const rankOf = (tally: Tally) => (isThing(scene, tally) ? 2 : 0) + (tally.down ? 0 : 1);
  const told = talliesOf(scene, action)
    .sort((one, other) => rankOf(one) - rankOf(other))
    .map((tally) => {
      const [{ subject, down, damage }, losses] = [tally, lossesOf(scene, tally, telling, lang)];
      const toll: Toll = { name: subject.name, losses, conditions: tally.conditions.map((one) => one[lang]), down };
      return { toll, damage, isNews: losses.length + toll.conditions.length > 0 };
    });
  const namesOf = (some: typeof told) => some.map(({ toll }) => toll.name);
  return {
    tolls: told.flatMap(({ toll, isNews }) => (isNews ? toll : [])),
    harmed: namesOf(told.filter(({ damage = 0 }) => damage > 0)),
    unharmed: namesOf(told.filter(({ damage, isNews }) => telling.tellsDamage && damage === 0 && !isNews)),
  };
}

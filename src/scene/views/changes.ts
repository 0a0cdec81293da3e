import { formatValue } from "../../engine/display.ts";
import type { Field } from "../../engine/fields/field.ts";
import type { Kind } from "../../engine/play/kind.ts";
import { type Lang, t } from "../../text/language.ts";
import { own } from "../../text/names.ts";
import { phrase, render, type Wording } from "../../text/phrase.ts";
import { entityAnywhere } from "../campaign/parking.ts";
import type { Change, Entry, FieldChange } from "../log.ts";
import type { Scene } from "../scene.ts";
import { dateName } from "./time.ts";

const say = {
  shift: phrase("{label} {from} → {to}", "{label} {from} → {to}"),
  labelled: phrase("{label}: {value}", "{label} : {value}"),
  sheet: phrase("{name} — {shifts}", "{name} — {shifts}"),
  added: phrase("{name} joins the scene ({kind}).", "Ajout à la scène : {name} ({kind})."),
  joined: phrase("{name} joins the scene.", "Ajout à la scène : {name}."),
  arrived: phrase("{names} {count|comes|come} along.", "{names} {count|est|sont} du voyage."),
  removed: phrase("{name} leaves the scene.", "Retrait de la scène : {name}."),
  renamed: phrase("{name} is now called {to}.", "Nouveau nom de {name} : {to}."),
  ruling: phrase("{question} {answer}.", "{question} {answer}."),
  rowSet: phrase("Homebrew row: {name} ({table}).", "Ajout maison : {name} ({table})."),
  rowRemoved: phrase("Homebrew row removed: {name} ({table}).", "Ajout maison retiré : {name} ({table})."),
  backdrop: phrase(
    "The picture under the map is {width} m by {height} m.",
    "L'image de fond mesure {width} m sur {height} m.",
  ),
  noBackdrop: t("The map no longer has a picture.", "La carte n'a plus d'image de fond."),
  walls: phrase("{count} walls, doors or windows are drawn.", "{count} murs, portes ou fenêtres sont tracés."),
  clock: phrase("It is now {date}.", "Nous sommes maintenant au {date}."),
};

/** More than this in one entry are counted, and not named. */
const FEW_WALLS = 3;

/** One line of what an entry changed. */
export interface ChangeLine {
  /** The entity that it is about. */
  readonly name?: string;
  readonly text: string;
}

export const sheetLine = (name: string, shifts: readonly string[], lang: Lang): ChangeLine => ({
  name,
  text: render(say.sheet({ name, shifts: shifts.join(" · ") }), lang),
});

export type Shift = Change & { op: "set" | "setting" };

export function describeShift({ field: name, from, to }: Shift, field: Field | undefined, lang: Lang): string {
  const show = (value: unknown) => (field ? formatValue(field.shape, value, lang) : String(value));
  const label = field?.label ?? name;
  const stands =
    from === null || from === to || ["flag", "text", "cards", "list", "points"].includes(field?.shape.kind ?? "");
  return render(
    stands ? say.labelled({ label, value: show(to) }) : say.shift({ label, from: show(from), to: show(to) }),
    lang,
  );
}

function describeOther({ kit }: Scene, change: Change, lang: Lang): Wording | string | undefined {
  switch (change.op) {
    case "add":
      // As in "Tonic (doses)", the name may say what it is.
      if (change.name.endsWith(")")) return say.joined({ name: change.name });
      return say.added({ name: change.name, kind: kit.kind(change.kind).title[lang].toLowerCase() });
    case "arrive":
      return say.arrived({ names: change.who.map(({ name }) => name), count: change.who.length });
    case "remove":
      return say.removed({ name: change.name });
    case "rename":
      return say.renamed({ name: change.name, to: change.to });
    case "setting":
      return describeShift(change, own(kit.play.settings ?? {}, change.field), lang);
    case "ruling": {
      const ruling = kit.rulebook.rulings.get(change.id);
      return say.ruling({ question: ruling?.question ?? change.id, answer: ruling?.values[change.to] ?? change.to });
    }
    case "homebrew": {
      const table = kit.play.game.tables.find(({ name }) => name === change.table)?.title ?? change.table;
      return (change.row ? say.rowSet : say.rowRemoved)({ name: change.name, table });
    }
    case "backdrop":
      return change.to ? say.backdrop({ width: change.to.width, height: change.to.height }) : say.noBackdrop;
    case "clock":
      return say.clock({ date: dateName(change.to) });
    default:
      return undefined;
  }
}

/** The kind of a change's entity. In format 1 it may have left since, and then any kind that has the field will do. */
export function kindWith(scene: Scene, subject: Pick<FieldChange, "id" | "name">, field: string): Kind | undefined {
  const { kit, state } = scene;
  const { id = state.ids.get(subject.name) ?? 0 } = subject;
  const kind = entityAnywhere(state, id)?.kind;
  return [...(kind ? [kit.kind(kind)] : []), ...kit.play.kinds].find(({ fields }) => own(fields, field));
}

/** A sheet that gives way to another of its name, as an order does to its gizmo, has neither left nor joined. */
function withoutSwaps(changes: readonly Change[]): readonly Change[] {
  const namesIn = (op: "add" | "remove") => new Set(changes.flatMap((change) => (change.op === op ? change.name : [])));
  const [added, removed] = [namesIn("add"), namesIn("remove")];
  return changes.filter((one) =>
    one.op === "add" ? !removed.has(one.name) : one.op !== "remove" || !added.has(one.name),
  );
}

/** What an entry did to the scene: a line for each sheet, and one for each other change that a reader cares about. */
export function describeChanges(scene: Scene, entry: Pick<Entry, "changes" | "played">, lang: Lang): ChangeLine[] {
  const { kit } = scene;
  // A rule empties a field only to tidy up, as when a dodge is spent.
  const written = entry.changes.filter((change) => !entry.played || change.op !== "set" || change.to !== null);
  const changes = withoutSwaps(written);
  const lines: (ChangeLine | { name: string; id: number | undefined; shifts: Map<string, Shift> })[] = [];
  const shiftsByName = new Map<string, Map<string, Shift>>();
  const isDrawn = (change: Change) =>
    change.op === "add" && change.kind === kit.wallKind?.id && "points" in change.fields;
  const count = changes.filter(isDrawn).length;
  if (count > FEW_WALLS) lines.push({ text: render(say.walls({ count }), lang) });
  for (const change of changes) {
    if (count > FEW_WALLS && isDrawn(change)) continue;
    if (change.op === "set") {
      const shifts = shiftsByName.get(change.name) ?? new Map<string, Shift>();
      if (shifts.size === 0) lines.push({ name: change.name, id: change.id, shifts });
      shiftsByName.set(change.name, shifts);
      shifts.set(change.field, { ...change, from: (shifts.get(change.field) ?? change).from });
      continue;
    }
    const text = describeOther(scene, change, lang);
    const about = change.op !== "homebrew" && "name" in change ? { name: change.name } : {};
    if (text) lines.push({ ...about, text: render(text, lang) });
  }
  return lines.map((line) => {
    if ("text" in line) return line;
    const fieldOf = (name: string) => own(kindWith(scene, line, name)?.fields ?? {}, name);
    const shifts = Array.from(line.shifts.values(), (shift) => describeShift(shift, fieldOf(shift.field), lang));
    return sheetLine(line.name, shifts, lang);
  });
}

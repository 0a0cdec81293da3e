import type { Calendar } from "../../engine/play/play.ts";
import { type Lang, verbatim } from "../../text/language.ts";
import { render } from "../../text/phrase.ts";
import type { Change, Entry, LedgerChange } from "../log.ts";
import { entriesOf, type Scene } from "../scene.ts";
import { missingLines, outgoings, rounded } from "../writing/bookkeeping.ts";
import { dateName } from "./time.ts";

export interface LedgerLine {
  readonly clock: number;
  readonly date: string;
  readonly who: string | null;
  readonly text: string;
  /** The game master's, on its entry. */
  readonly note: string | null;
  /** Spent. */
  readonly minutes: number;
  readonly money: number;
  readonly received: number;
  /** The id of the entity whose money it changed. Null if it changed none, as when a sheet keeps no count. */
  readonly purse: number | null;
}

/** `left` is `start`, less `spent`, plus `received`. */
export interface Purse {
  readonly id: number;
  readonly name: string;
  readonly start: number;
  readonly spent: number;
  readonly received: number;
  readonly left: number;
}

export const totalOf = (lines: readonly LedgerLine[], column: "minutes" | "money" | "received"): number =>
  rounded(lines.reduce((sum, line) => sum + line[column], 0));

/** Reads the ledger out of a log, entry after entry. */
class Books {
  readonly lines: { change: LedgerChange; note: string | undefined; purse: number | undefined }[] = [];
  /** The latest name of every entity. */
  readonly names = new Map<number, string>();
  /** What each purse that is still kept began with. */
  readonly starts = new Map<number, number>();
  readonly #calendar: Calendar;
  readonly #ids = new Map<string, number>();
  #clock = 0;

  constructor(calendar: Calendar) {
    this.#calendar = calendar;
  }

  read({ title, played, by, note, ...entry }: Pick<Entry, "title" | "played" | "by" | "note" | "changes">): void {
    const clock = this.#clock;
    const changes = entry.changes.map((change) => this.#follow(change));
    // Format 1, which names no author, wrote no line for a wait or an edit.
    if (!by) changes.push(...missingLines({ changes, title, isOverride: !played, clock }, this.#calendar));
    const lines = changes.filter((change) => change.op === "ledger");
    const purses = lines.length > 0 ? outgoings(changes, this.#calendar) : undefined;
    for (const change of lines) {
      const who = change.ids?.who;
      this.lines.push({ change, note, purse: who !== undefined && purses?.has(who) ? who : undefined });
    }
  }

  /** Notes what a change means for the books, and gives it with the ids that format 1 lacks. */
  #follow(change: Change): Change {
    const { purse } = this.#calendar;
    const idOf = (name = "") => this.#ids.get(name);
    if (change.op === "clock") this.#clock = change.to;
    if (change.op === "ledger") return { ...change, ids: change.ids ?? { who: idOf(change.expense.who) } };
    if (change.op !== "add" && change.op !== "rename" && change.op !== "remove" && change.op !== "set") return change;
    const id = change.id ?? (change.op === "add" ? this.names.size + 1 : (idOf(change.name) ?? 0));
    if (change.op === "set") {
      if (change.field !== purse) return change;
      if (!this.starts.has(id)) this.starts.set(id, 0);
      return { ...change, id };
    }
    const name = change.op === "rename" ? change.to : change.name;
    this.names.set(id, name);
    this.#ids.set(name, id);
    if (change.op === "remove") this.starts.delete(id);
    if (change.op === "add" && purse in change.fields) this.starts.set(id, Number(change.fields[purse]));
    return change;
  }
}

/** Every line, by date and under today's names, and what they make of each purse. */
export function booksOf(scene: Scene, calendar: Calendar, lang: Lang): { lines: LedgerLine[]; purses: Purse[] } {
  const books = new Books(calendar);
  books.read({ title: verbatim(scene.file.title), changes: scene.file.setup });
  for (const entry of entriesOf(scene)) books.read(entry);

  const nameOf = (id: number | undefined, then: string | undefined) => books.names.get(id ?? 0) ?? then;
  const lines = books.lines
    .map(({ change: { clock, expense, ids }, note = null, purse = null }): LedgerLine => {
      const { text, minutes = 0, money = 0 } = expense;
      const subject = nameOf(ids?.subject, expense.subject);
      return {
        clock,
        date: render(dateName(clock), lang),
        who: nameOf(ids?.who, expense.who) ?? null,
        text: subject === undefined ? text[lang] : `${subject}. ${text[lang]}`,
        note,
        minutes,
        money: Math.max(0, money),
        received: Math.max(0, -money),
        purse,
      };
    })
    .sort((first, second) => first.clock - second.clock);

  // A scene that is removed takes its purses with it.
  const scenes = [scene.state, ...scene.state.parked.values()];
  const kept = [...books.starts].filter(([id]) => scenes.some(({ entities }) => entities.has(id)));
  const purses = kept.map(([id, start]) => {
    const own = lines.filter(({ purse }) => purse === id);
    const [spent, received] = [totalOf(own, "money"), totalOf(own, "received")];
    return { id, name: nameOf(id, "") ?? "", start, spent, received, left: rounded(start - spent + received) };
  });
  return { lines, purses };
}

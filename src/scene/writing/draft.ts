import { fieldNamed, type RawValues } from "../../engine/fields/read-fields.ts";
import { type AnySheet, type Kind, LONGEST_NAME, type Sheet, type SheetFields } from "../../engine/play/kind.ts";
import type { Mark } from "../../engine/play/marks.ts";
import type { Objection } from "../../engine/play/objections.ts";
import type { Call, Expense, Stage, Task, Telling } from "../../engine/play/stage.ts";
import { house, type Step, steps } from "../../engine/steps.ts";
import type { Text } from "../../text/language.ts";
import { renderBoth, type Wording } from "../../text/phrase.ts";
import type { Echo } from "../campaign/elsewhere.ts";
import { FIRST_SCENE } from "../campaign/parking.ts";
import type { GameKit } from "../game-kit.ts";
import { checkRoom } from "../ground/limits.ts";
import type { Author, Change, Entry, LoggedRule } from "../log.ts";
import { type Authority, overrule } from "../objections.ts";
import { Reader } from "../reader.ts";
import { seated } from "../roads/seating.ts";
import { clearRoad, followRoad } from "../roads/upkeep.ts";
import { type OpenSheet, valuesOn, withDefaults } from "../sheet.ts";
import { inOrder, type State } from "../state.ts";
import { keptBy, onlySeenBy } from "../viewers/knowledge.ts";
import { Account, type Publicity } from "./account.ts";
import { Agenda } from "./agenda.ts";
import { missingLines } from "./bookkeeping.ts";
import { changesFor, figuresFrom, type Writing, withValues } from "./following.ts";
import { owedWithout } from "./orphans.ts";
import { asStored, same, storedValue, storedValues } from "./values.ts";

const say = steps("objection", {
  overruled: house("{reason} The game master allows it.", "{reason} Le MJ l'autorise."),
});

export interface Heading extends Publicity {
  readonly title: Wording;
  readonly headline?: Wording;
  readonly played?: LoggedRule;
  readonly note?: string | undefined;
  /** The game master wrote on sheets, and nothing was played. */
  readonly isOverride?: boolean;
}

/** Writes log entries, and keeps its own copy of the state in step with them. */
export class Draft extends Reader implements Stage {
  /** Rules that a game asked for, to be resolved after the current entry. */
  readonly queue: Call[] = [];
  /** What the game master has overruled in this action. */
  readonly warnings: Text[] = [];
  /** What is to be done in each of the campaign's other scenes, once the action is done in this one. */
  readonly echoes: Echo[] = [];
  /** What must wait until every scene has had its echoes. */
  readonly lastly: Change[] = [];
  readonly agenda = new Agenda(this);
  readonly by: Author;
  override readonly anyway: boolean;
  private account = new Account(this);
  private changes: Change[] = [];
  /** The clock as the current entry began. */
  private begun = this.clock;

  constructor(kit: GameKit, state: State, { by = "master", anyway = false }: Partial<Authority> = {}) {
    super(kit, state);
    this.by = by;
    this.anyway = anyway;
  }

  /** `before` spares building the sheet again for each field of one write. */
  change(change: Change, before?: OpenSheet): void {
    const sheet = before ?? ("id" in change && typeof change.id === "number" ? this.withId(change.id) : undefined);
    if (sheet) this.account.note(sheet);
    this.agenda.note(change, sheet);
    const stored = asStored(change);
    this.changes.push(stored);
    this.lookup.apply(stored);
    const grows = change.op === "add" || change.op === "arrive" || (change.op === "set" && change.field === "points");
    if (grows) checkRoom(this.state, this.lookup);
  }

  /** Ends the current entry. */
  close({ title, headline, played, note, isOverride = false, ...publicity }: Heading): Entry {
    this.agenda.close(isOverride);
    this.balance(title, isOverride);
    const { round, by, account, changes } = this;
    [this.changes, this.account] = [[], new Account(this)];
    const said = { title: renderBoth(title), headline: headline && renderBoth(headline) };
    const { here, current } = this.state;
    const told = asStored({
      scene: here === FIRST_SCENE ? undefined : here,
      offstage: here !== current || undefined,
      round,
      by,
      ...said,
      played,
      ...account.close(publicity, headline !== undefined),
      note: note || undefined,
    });
    return Object.assign(told, { changes });
  }

  private balance(title: Wording, isOverride: boolean): void {
    const { calendar } = this.kit.play;
    if (!calendar) return;
    const page = { changes: this.changes, title: renderBoth(title), isOverride, clock: this.begun };
    for (const line of missingLines(page, calendar)) this.change(line);
    this.begun = this.clock;
  }

  set<S extends AnySheet>({ id }: S, values: RawValues, writing: Writing = {}): S {
    const sheet = this.named(id);
    for (const change of changesFor(this, sheet, seated(this, sheet, values), writing)) this.change(change, sheet);
    followRoad(this, sheet, sheet);
    return this.named(id) as AnySheet as S;
  }

  /** Defaults are written in, so that a later release can't change them under a scene. */
  add<K extends Kind>(kind: K, wanted: string, given: RawValues, { overrides = [] }: Writing = {}): Sheet<K> {
    let name = wanted.slice(0, LONGEST_NAME);
    for (let copy = 2; this.lookUp(name); copy++) name = `${wanted.slice(0, LONGEST_NAME - 5)} ${copy}`;
    const id = this.state.lastEntityId + 1;
    const stored = (values: RawValues) => storedValues(kind.fields, values, this.homebrew);
    const blank = { id, name, kind: kind.id };
    const typed = withValues(this, blank, stored(seated(this, blank, given)));
    const implied = stored(kind.implies?.(typed, undefined, this) ?? {});
    const figures = figuresFrom(this, withValues(this, typed, implied));
    // A default gives way to what follows from the sheet.
    const isUnsaid = (field: string) => (implied[field] ?? given[field]) == null;
    const unsaid = Object.entries(figures).filter(([field]) => isUnsaid(field));
    const sheet = withValues(this, typed, { ...implied, ...Object.fromEntries(unsaid) });
    const follows = Object.entries(figures).map(([field, figure]) => [
      field,
      isUnsaid(field) || sheet[field] === undefined || (!overrides.includes(field) && same(sheet[field], figure)),
    ]);
    const fields = withDefaults(kind.fields, { ...figures, ...valuesOn(sheet) });
    this.change({
      op: "add",
      name,
      kind: kind.id,
      fields,
      id,
      follows: follows.length > 0 ? Object.fromEntries(follows) : undefined,
    });
    followRoad(this, sheet, undefined);
    return this.named(id) as Sheet<K>;
  }

  remove({ id }: AnySheet): void {
    clearRoad(this, this.named(id));
    const sheet = this.named(id);
    const { name } = sheet;
    // Noted first: whether it was seen may depend on those who name it.
    this.account.note(sheet);
    if (onlySeenBy(this, sheet, undefined)) for (const kept of keptBy(this, sheet)) this.set(kept, { hidden: true });
    const tasks = this.lookup.sequels.of(name).flatMap((task) => this.state.due.get(task) ?? []);
    const stillOwed = inOrder(tasks).flatMap((task) => owedWithout(this, task, name) ?? []);
    this.repoint(sheet, undefined);
    for (const group of ["sequels", "debts"] as const) this.agenda.withdraw(name, () => true, group);
    for (const task of stillOwed) this.raise(task);
    this.change({ op: "remove", name, id });
  }

  addScene(title: string): void {
    const scene = Math.max(FIRST_SCENE, ...this.state.titles.keys()) + 1;
    this.change({ op: "scene", scene, title, phase: Object.keys(this.kit.play.phases ?? {})[0] });
  }

  /** Makes the fields that name an entity give another name, or nothing. */
  repoint(sheet: AnySheet, to: string | undefined): void {
    for (const other of this.citing(sheet)) {
      for (const { field, isList } of this.kit.links(other.kind)) {
        const value = other[field];
        if (value === sheet.name) this.set(other, { [field]: to });
        else if (isList && to !== undefined && Array.isArray(value))
          this.set(other, { [field]: value.map((one) => (one === sheet.name ? to : one)) });
      }
    }
  }

  configure(fields: SheetFields, changes: RawValues): void {
    for (const [field, value] of Object.entries(changes)) {
      const [from, to] = [
        this.settings(fields)[field] ?? null,
        storedValue(field, fieldNamed(fields, field), value, this.homebrew),
      ];
      if (!same(from, to)) this.change({ op: "setting", field, from, to });
    }
  }

  raise(task: Task): void {
    this.agenda.raise(task);
  }

  withdraw({ name }: AnySheet, isOvertaken: (task: Task) => boolean): void {
    this.agenda.withdraw(name, isOvertaken);
  }

  renew(sheet: AnySheet, { optional } = { optional: false }): void {
    this.agenda.renew(sheet, optional);
  }

  perform(call: Call): void {
    this.queue.push(call);
  }

  tell(step: Step, how: Telling = {}): void {
    this.account.tell(step, how);
  }

  object(objection: Objection): void {
    overrule([objection], this);
    if (objection.futile && !this.anyway) return;
    const reason = renderBoth(objection.reason);
    if (this.warnings.some(({ en }) => en === reason.en)) return;
    this.warnings.push(reason);
    // The reason may rest on what is hidden, such as whose turn it really is.
    this.account.confide(say.overruled({ reason }));
  }

  draw(mark: Mark): void {
    this.account.draw(mark);
  }

  record(expense: Expense, clock = this.clock): void {
    const ids = { who: this.lookUp(expense.who)?.id, subject: this.lookUp(expense.subject)?.id };
    this.change({ op: "ledger", clock, expense: { ...expense, text: renderBoth(expense.text) }, ids });
  }

  wait(minutes: number): void {
    if (minutes <= 0) return;
    this.change({ op: "clock", to: this.clock + minutes });
    this.kit.play.calendar?.pass(this, minutes);
  }
}

import type { AnySheet } from "../../engine/play/kind.ts";
import type { Before, Debt, Obligation } from "../../engine/play/owed.ts";
import type { Call, Task } from "../../engine/play/stage.ts";
import { renderBoth } from "../../text/phrase.ts";
import type { Change, DueTask } from "../log.ts";
import { NOBODY, namesIn } from "../lookup.ts";
import type { Reader } from "../reader.ts";

type Raised = Task & Pick<DueTask, "standing">;

const OF_THE_WHOLE_SCENE = ["turn", "ruling", "homebrew", "setting"] as const;

const listed = (debts: ReturnType<Obligation["debts"]>): Debt[] => [debts || []].flat();

/** Its rule, done by the parties that it names. Two who owe it to each other may be named either way round. */
function answers({ rule, actor, target }: Call, debt: Call): boolean {
  if (rule !== debt.rule) return false;
  if (debt.actor === undefined && debt.target === undefined) return actor === undefined && target === undefined;
  const isSwapped = actor !== undefined && target !== undefined && actor === debt.target && target === debt.actor;
  return isSwapped || ((debt.actor ?? actor) === actor && (debt.target ?? target) === target);
}

/**
 * What is due, while an entry is written. Sequels are raised by events. Debts are worked out from the state, before
 * and after: those that have arisen are listed, and those that have lapsed are dropped.
 */
export class Agenda {
  readonly #stage: Reader & { change(change: Change): void };
  readonly #obligations: readonly Obligation[];
  #raised: Raised[] = [];
  /** Each sheet that has changed, and what it owed, as they were. */
  #before = new Map<number, { sheet?: AnySheet; owed: readonly string[] }>();
  #sceneBefore: readonly string[] | undefined;
  #seen = new Set<Change["op"]>();

  constructor(stage: Reader & { change(change: Change): void }) {
    this.#stage = stage;
    this.#obligations = stage.kit.play.owed ?? [];
  }

  /** To be called before each change, with the sheet that it is about. */
  note(change: Change, sheet: AnySheet | undefined): void {
    this.#seen.add(change.op);
    this.#sceneBefore ??= this.#debts([], (same) => same).map(this.#keyOf);
    if (change.op === "arrive") for (const { id } of change.who) this.#before.set(id, { owed: [] });
    else if (change.op === "add") this.#before.set(change.id ?? 0, { owed: [] });
    else if (sheet && !this.#before.has(sheet.id))
      this.#before.set(sheet.id, { sheet, owed: this.#debts([sheet]).map(this.#keyOf) });
  }

  raise(task: Task): void {
    this.#raised.push(task);
  }

  settle(tasks: readonly DueTask[]): void {
    if (tasks.length > 0) this.#stage.change({ op: "settled", ids: tasks.map(({ id }) => id) });
  }

  withdraw(name: string, isOver: (task: Raised) => boolean, group: "sequels" | "debts" = "sequels"): void {
    const isMeant = (task: Raised) => (task.standing ?? false) === (group === "debts") && namesIn(task).includes(name);
    this.#raised = this.#raised.filter((task) => !(isMeant(task) && isOver(task)));
    this.settle(this.#stage.tasks(this.#stage.lookup[group].of(name)).filter(isOver));
  }

  answer(call: Call): void {
    for (const name of [call.actor ?? NOBODY, call.target ?? NOBODY])
      this.withdraw(name, (debt) => answers(call, debt), "debts");
  }

  renew(sheet: AnySheet, optional: boolean): void {
    const debts = this.#debts([this.#stage.named(sheet.id)]).filter(
      ({ begins }) => begins === undefined || this.#seen.has("turn"),
    );
    const keys = debts.map(this.#keyOf);
    this.withdraw(sheet.name, (task) => keys.includes(this.#keyOf(task)), "debts");
    for (const debt of debts) this.#list(debt, optional);
  }

  /** Ends the entry. What arises from an override is only offered. */
  close(isOverride: boolean): void {
    if (this.#seen.size > 0) this.#reconcile(isOverride);
    const { lastTaskId } = this.#stage.state;
    const tasks = this.#raised.map((task, index) => ({
      ...task,
      id: lastTaskId + index + 1,
      text: renderBoth(task.text),
    }));
    if (tasks.length > 0) this.#stage.change({ op: "due", tasks });
    [this.#raised, this.#before, this.#seen, this.#sceneBefore] = [[], new Map(), new Set(), undefined];
  }

  #reconcile(isOverride: boolean): void {
    const stage = this.#stage;
    const isTurn = this.#seen.has("turn");
    const isNewRound = isTurn && stage.phase === Object.keys(stage.kit.play.phases ?? {})[0];
    const changed = [...this.#before.keys()].sort((a, b) => a - b).flatMap((id) => stage.withId(id) ?? []);
    const sheets = OF_THE_WHOLE_SCENE.some((op) => this.#seen.has(op)) ? stage.sheets : changed;
    const unchanged = sheets.filter(({ id }) => !this.#before.has(id));
    const noted = [...this.#before.values()].flatMap(({ owed }) => owed);
    const before = new Set([...noted, ...(this.#sceneBefore ?? []), ...this.#debts(unchanged).map(this.#keyOf)]);
    const debts = this.#debts(sheets, (sheet) => (this.#before.get(sheet.id)?.sheet ?? sheet) as typeof sheet);
    const owed = new Set(debts.map(this.#keyOf));

    const ids = [NOBODY, ...sheets.map(({ name }) => name)].flatMap((name) => stage.lookup.debts.of(name));
    const standing = stage.tasks([...new Set(ids)]);
    this.settle(standing.filter((task) => !owed.has(this.#keyOf(task))));

    const onTheList = new Set([...standing, ...this.#raised].filter((task) => task.standing).map(this.#keyOf));
    for (const debt of debts) {
      const [key, { begins }] = [this.#keyOf(debt), debt];
      const hasBegun = begins === "round" ? isNewRound : isTurn && begins === stage.phase;
      const isDue = begins ? hasBegun : !before.has(key) || isNewRound;
      if (isDue && !onTheList.has(key)) this.#list(debt, isOverride);
    }
  }

  #list({ begins: _, ...task }: Debt, optional: boolean): void {
    this.#raised.push({ ...task, standing: true, optional: task.optional || optional || undefined });
  }

  /** Those of these sheets and, given `before`, those of the scene as a whole. */
  #debts(sheets: readonly AnySheet[], before?: Before): Debt[] {
    return this.#obligations.flatMap((obligation) => {
      if (!obligation.kind) return before ? listed(obligation.debts(this.#stage, before)) : [];
      const { id } = obligation.kind;
      return sheets.flatMap((sheet) => (sheet.kind === id ? listed(obligation.debts(sheet, this.#stage)) : []));
    });
  }

  readonly #keyOf = (task: Call): string => {
    const ids = namesIn(task).map((name) => this.#stage.state.ids.get(name));
    return `${task.rule} ${ids.sort()} ${JSON.stringify(task.input ?? {})}`;
  };
}

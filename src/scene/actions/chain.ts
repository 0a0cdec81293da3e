import { countTo } from "../../engine/arithmetic.ts";
import type { Fields } from "../../engine/fields/field.ts";
import type { RawValues } from "../../engine/fields/read-fields.ts";
import { unknownName } from "../../engine/fields/read-fields.ts";
import { type Call, sameParts, type Task } from "../../engine/play/stage.ts";
import { own } from "../../text/names.ts";
import { phrase } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import { mainRole, namesOf } from "../casting.ts";
import type { DrawSupply } from "../draw-supply.ts";
import { SCENE_LIMITS } from "../limits.ts";
import type { DueTask, Entry } from "../log.ts";
import { type Extras, resolvePrepared, writeBack } from "../play-rule.ts";
import { fieldsOf, prepare } from "../prepare.ts";
import { inOrder } from "../state.ts";
import { Knowledge } from "../viewers/knowledge.ts";
import { ownTasks } from "../viewers/tasks.ts";
import type { Draft } from "../writing/draft.ts";
import type { Follow, Rolling } from "./action.ts";
import { callOfTask } from "./due.ts";
import { goingOn, withItsChoice } from "./going-on.ts";
import { keptFor, sayingWhose, shareOut, takesTyped } from "./handing.ts";

const tooLong = phrase("One action resolves {limit} rules at most.", "Une action résout au plus {limit} règles.");

const leftTo = phrase("{rule}: still to roll for {names}", "{rule} : reste à lancer pour {names}");

const refuseLength = () => new Refusal("too-large", tooLong({ limit: SCENE_LIMITS.chain }));

/** Something due that a chain had to leave, and why: an input that no sheet supplies, or a player's roll. */
export interface Blocked {
  readonly task: DueTask;
  readonly refusal: Refusal;
  /** Whose roll it is, if that is why. */
  readonly player?: string;
}

/** An input that a chain lacks, with what an interface needs to ask for it. */
export class Unanswered extends Refusal {
  readonly task: DueTask;
  readonly fields: Fields;

  constructor(refusal: Refusal, task: DueTask, fields: Fields) {
    super(refusal.code, refusal.reason, refusal);
    this.task = task;
    this.fields = fields;
  }
}

/** Resolves the rules of one action, one entry each. */
export class Chain {
  readonly entries: Entry[] = [];
  readonly blocked: Blocked[] = [];
  private readonly draft: Draft;
  private readonly supply: DrawSupply;
  private readonly extras: Extras & Rolling;

  constructor(draft: Draft, supply: DrawSupply, extras: Extras & Rolling) {
    this.draft = draft;
    this.supply = supply;
    this.extras = extras;
  }

  /** Resolves a call, on each entity that it spreads to. `task` is what it settles. */
  perform(call: Call, task?: DueTask, onRefusal?: (refusal: Refusal) => void, isDue = task !== undefined): void {
    const { draft, supply, extras } = this;
    let begun = false;
    try {
      const { calls, left } = shareOut(draft, call, extras.forPlayers, onRefusal !== undefined);
      for (const one of calls) {
        const draws = supply.offer(takesTyped(draft, one, supply.masterDice));
        const resolve = () => resolvePrepared(draft, prepare(draft, one, isDue), draws, extras);
        const resolved = sayingWhose(draft, one, resolve);
        if (task && !begun) draft.agenda.settle(withItsChoice(draft, task));
        begun = true;
        this.settleBy(resolved.prepared, task === undefined);
        this.add(writeBack(draft, resolved, supply, { note: this.entries.length === 0 ? extras.note : undefined }));
      }
      if (left.length > 0) this.leave(call, left, task);
    } catch (error) {
      // Once something is written, the whole action has to be given up.
      if (begun || !onRefusal || !(error instanceof Refusal) || !this.canLeave(error)) throw error;
      onRefusal(error);
    }
    this.performQueued();
    if (begun) this.goOn();
  }

  /** Vehicles make the rest of their move as soon as nothing holds them. */
  goOn(): void {
    const entry = goingOn(this.draft);
    if (entry) this.add(entry);
  }

  /** What the game asked for while an entry was being written. */
  performQueued(): void {
    for (const call of this.draft.queue.splice(0)) this.perform(call, undefined, undefined, true);
  }

  /** Resolves what is due and not optional, raised after `afterId`. Each takes those of `input` that it knows. */
  followAll(afterId: number, { input = {}, answers }: Pick<Follow, "input" | "answers">): void {
    const { draft } = this;
    const [known, left] = [new Set<string>(), answers && [...answers]];
    // The latest comes first, so what a rule raises goes on top of what waits.
    const stacked = (ids: readonly number[]) =>
      inOrder(ids.flatMap((id) => (id > afterId && draft.state.due.get(id)) || []))
        .filter(({ optional }) => !optional)
        .reverse();
    // Of what was due before their action, a player takes up only their own.
    const theirs = draft.by !== "master" && this.entries.length === 0 && ownTasks(new Knowledge(draft, draft.by));
    const waiting = stacked(theirs ? theirs.map(({ id }) => id) : [...draft.state.due.keys()]);
    if (this.entries.length + waiting.length > SCENE_LIMITS.chain) throw refuseLength();
    for (let task = waiting.pop(); task; task = waiting.pop()) {
      if (!draft.state.due.has(task.id)) continue;
      const { lastTaskId } = draft.state;
      const fields = fieldsOf(draft.kit.binding(draft.kit.rule(task.rule)));
      for (const name of Object.keys(fields)) known.add(name);
      const taken = Object.fromEntries(Object.entries(input).filter(([name]) => own(fields, name)));
      this.follow(task, fields, taken, left);
      waiting.push(...stacked(countTo(draft.state.lastTaskId - lastTaskId).map((rank) => lastTaskId + rank)));
    }
    const unused = Object.keys(input).find((name) => !known.has(name));
    if (unused !== undefined) throw unknownName(unused, [...known]);
  }

  add(entry: Entry): void {
    if (this.entries.length >= SCENE_LIMITS.chain) throw refuseLength();
    this.entries.push(this.entries.length === 0 ? entry : { ...entry, joined: true });
  }

  /** A player isn't asked for more dice either: that would tell them of a result that they could still take back. */
  private canLeave({ code, need }: Refusal): boolean {
    if (!need) return code === "bad-input" || code === "not-allowed";
    const isFinal = ({ played }: Entry) => this.draft.by !== "master" || played?.drawn === "rolled";
    return this.extras.unforeseen === true && this.entries.some(isFinal);
  }

  private follow(task: DueTask, fields: Fields, input: RawValues, answers?: RawValues[], answered = false): void {
    const call = callOfTask(task, { input });
    const kept = this.extras.forPlayers ? undefined : keptFor(this.draft, call);
    if (kept) {
      this.blocked.push({ task, ...kept });
      return;
    }
    this.perform(call, task, (refusal) => {
      const lack = refusal.missing && own(fields, refusal.field ?? "") && new Unanswered(refusal, task, fields);
      const answer = lack && answers?.shift();
      if (answer) this.follow(task, fields, { ...input, ...answer }, answers, true);
      else if ((answered && !refusal.need) || (lack && answers)) throw lack || refusal;
      else this.blocked.push({ task, refusal: lack || refusal });
    });
  }

  /** The players' shares of a rule that rolls for everyone become due, in an entry of their own. */
  private leave(call: Call, shares: readonly Task[], task: DueTask | undefined): void {
    const { draft } = this;
    draft.agenda.settle(draft.tasks(task ? [task.id] : []));
    draft.agenda.answer(call);
    // A roll of one's own is owed once, but a second blast is suffered again.
    for (const share of shares)
      if (share.target !== undefined || !draft.due.some((one) => sameParts(one, share))) draft.raise(share);
    const names = shares.flatMap(({ actor, target }) => actor ?? target ?? []);
    this.add(draft.close({ title: leftTo({ rule: draft.kit.rule(call.rule).title, names }) }));
  }

  /** A rule settles the debt that it answers. Someone who acts afresh has also let their last options go. */
  private settleBy({ binding, cast }: ReturnType<typeof prepare>, isFresh: boolean): void {
    const call = { rule: binding.rule.id, ...namesOf(cast) };
    const { agenda } = this.draft;
    agenda.answer(call);
    const isDeed = mainRole(binding) === "actor" && call.rule !== this.draft.kit.play.turns?.roll;
    if (isFresh && this.entries.length === 0 && isDeed && call.actor !== undefined)
      agenda.withdraw(
        call.actor,
        ({ optional, actor, choice }) => optional === true && !choice && actor === call.actor,
      );
  }
}

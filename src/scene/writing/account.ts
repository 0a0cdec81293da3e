import type { Mark } from "../../engine/play/marks.ts";
import type { Telling } from "../../engine/play/stage.ts";
import type { Step } from "../../engine/steps.ts";
import { aloud } from "../../text/aloud.ts";
import type { Text } from "../../text/language.ts";
import { mentionsIn, renderBoth } from "../../text/phrase.ts";
import { type Sight, sightOf } from "../ground/sight.ts";
import type { Audience, Entry, LoggedMark, LoggedStep, LoggedTelling, Look, Unseen } from "../log.ts";
import type { Reader } from "../reader.ts";
import type { OpenSheet } from "../sheet.ts";
import { onlySeenBy } from "../viewers/knowledge.ts";
import { conditionsOf, gaugesOf, isDown, roughHealthOf } from "../views/gauges.ts";

/** Who may know what of an entry. Whatever is left out is the game master's alone. */
export interface Publicity {
  /** The ids of its actor and target. */
  readonly parts?: readonly number[];
  /** For a rule's steps and draws. */
  readonly working?: Audience | undefined;
  readonly tellings?: readonly LoggedTelling[];
}

export function audienceOf(sees: NonNullable<Audience["sees"]>, reads: readonly number[] = []): Audience {
  const [read, seen] = [[...new Set(reads)], [...new Set(sees)]];
  const unread = seen.filter((id) => typeof id !== "number" || !read.includes(id));
  return { sees: unread.length > 0 ? unread : undefined, reads: read.length > 0 ? read : undefined };
}

const idsIn = ({ sees = [], reads = [] }: Audience = {}) => [...sees.flat(), ...reads];
const orNothing = <T>(items: T[]) => (items.length > 0 ? items : undefined);
const without = (texts: readonly Text[], others: readonly Text[]) =>
  texts.filter(({ en }) => !others.some((other) => other.en === en));

/** What an entry says and shows, and to whom. */
export class Account {
  readonly #stage: Reader;
  readonly #steps: (Telling & { step: Step; isSecret?: boolean })[] = [];
  readonly #marks: { mark: Mark; owner: number[]; touched: number[] | undefined }[] = [];
  readonly #before = new Map<number, { look: Look; seenBy: string[] | undefined }>();
  /** As the entry began. It is taken once, since an entry may change thousands of walls. */
  #sight: Sight | undefined;

  constructor(stage: Reader) {
    this.#stage = stage;
  }

  /** To be called before a sheet changes. */
  note(sheet: OpenSheet): void {
    if (this.#before.has(sheet.id)) return;
    this.#sight ??= sightOf(this.#stage);
    this.#before.set(sheet.id, { look: this.#lookOf(sheet), seenBy: onlySeenBy(this.#stage, sheet, this.#sight) });
  }

  tell(step: Step, how: Telling): void {
    this.#steps.push({ step, ...how });
  }

  /** For the game master alone. */
  confide(step: Step): void {
    this.#steps.push({ step, isSecret: true });
  }

  draw(mark: Mark): void {
    const idsOf = (names: readonly string[]) => names.map((name) => this.#stage.named(name).id);
    const owner = idsOf(mark.owner === undefined ? [] : [mark.owner]);
    this.#marks.push({ mark, owner, touched: orNothing(idsOf(mark.touches ?? [])) });
  }

  close(
    { parts = [], working, tellings }: Publicity,
    hasHeadline: boolean,
  ): Pick<Entry, "steps" | "marks" | "tellings" | "unseen" | "looks"> {
    const steps = this.#steps.map(({ step, overt, news, isSecret }): LoggedStep => {
      const about = mentionsIn(step);
      const own = overt ? audienceOf([...parts, ...about]) : audienceOf(parts, about);
      const text = renderBoth(step);
      const spoken = !hasHeadline || news || isSecret ? renderBoth(aloud(step)) : undefined;
      return {
        basis: step.basis,
        ruling: step.ruling,
        text,
        aloud: hasHeadline || spoken?.en !== text.en ? spoken : undefined,
        audience: isSecret ? undefined : about.length > 0 ? own : working,
      };
    });
    const marks = this.#marks.map(({ mark: { overt, ...mark }, owner, touched }): LoggedMark => {
      return {
        ...mark,
        label: renderBoth(mark.label),
        touched,
        audience: audienceOf(overt ? owner : [...parts, ...owner]),
      };
    });
    const audiences = [...steps, ...marks, ...(tellings ?? []), { audience: working }].map(({ audience }) => audience);
    const ids = [...this.#before.keys(), ...audiences.flatMap(idsIn), ...marks.flatMap(({ touched = [] }) => touched)];
    const sight = sightOf(this.#stage);
    const unseen = [...new Set(ids)].flatMap((id) => this.#unseen(id, sight) ?? []);
    const looks = [...this.#before.values()].flatMap(({ look }) => this.#newsSince(look) ?? []);
    return { steps, marks, tellings, unseen: orNothing(unseen), looks: orNothing(looks) };
  }

  /** It was seen only by those who saw it both before and after. */
  #unseen(id: number, sight: Sight | undefined): Unseen | undefined {
    const sheet = this.#stage.withId(id);
    const [before, after] = [this.#before.get(id)?.seenBy, sheet && onlySeenBy(this.#stage, sheet, sight)];
    const except = before && after ? before.filter((player) => after.includes(player)) : (before ?? after);
    return except && { id, except: [...new Set(except)] };
  }

  #lookOf(sheet: OpenSheet): Look {
    const gauges = gaugesOf(this.#stage, sheet).map((gauge) => [gauge.field, roughHealthOf(gauge)]);
    const conditions = conditionsOf(this.#stage, sheet).map(renderBoth);
    return {
      id: sheet.id,
      name: sheet.name,
      gauges: Object.fromEntries(gauges),
      conditions,
      down: isDown(this.#stage, sheet),
    };
  }

  #newsSince(before: Look): Look | undefined {
    const sheet = this.#stage.withId(before.id);
    if (!sheet) return undefined;
    const now = this.#lookOf(sheet);
    const gauges = Object.entries(now.gauges).filter(([field, health]) => health !== (before.gauges[field] ?? 1));
    const [conditions, ended] = [
      without(now.conditions, before.conditions),
      without(before.conditions, now.conditions),
    ];
    const down = now.down === before.down ? undefined : now.down;
    if (gauges.length + conditions.length + ended.length === 0 && down === undefined) return undefined;
    return { ...now, gauges: Object.fromEntries(gauges), conditions, ended: orNothing(ended), down };
  }
}

import { withoutNoise } from "../../engine/arithmetic.ts";
import { COMMON_FIELD_NAMES } from "../../engine/play/kind.ts";
import type { Lang } from "../../text/language.ts";
import { render } from "../../text/phrase.ts";
import { noCalendar } from "../actions/time.ts";
import { entriesOf, type Scene } from "../scene.ts";
import { type EntityView, viewScene } from "./overview.ts";
import { dateName } from "./time.ts";

export interface LedgerLine {
  readonly clock: number;
  readonly date: string;
  readonly who: string | null;
  readonly text: string;
  /** Spent. */
  readonly minutes: number;
  readonly money: number;
}

/** The sheets of one kind, with the fields that the workshop shows of them. */
export interface Shelf {
  readonly kind: string;
  readonly title: string;
  readonly fields: readonly string[];
  readonly entities: readonly EntityView[];
}

export interface Ledger {
  readonly clock: number;
  readonly date: string;
  /** The stocks, then plans, formulas, orders and the like. */
  readonly shelves: readonly Shelf[];
  readonly lines: readonly LedgerLine[];
  readonly spent: { readonly minutes: number; readonly money: number };
}

export function viewLedger(scene: Scene, lang: Lang = "en"): Ledger {
  const { calendar, kinds } = scene.kit.play;
  if (!calendar) throw noCalendar();
  const { entities, clock } = viewScene(scene, lang);
  const records = kinds
    .filter(({ token }) => !token)
    .map((kind) => ({ kind, fields: Object.keys(kind.fields).filter((name) => !COMMON_FIELD_NAMES.includes(name)) }));
  const shelves = [calendar.stocks, ...records].map(({ kind, fields }) => ({
    kind: kind.id,
    title: kind.title[lang],
    fields,
    entities: entities.filter((entity) => entity.kind === kind.id),
  }));

  const lines = [...scene.file.setup, ...entriesOf(scene).flatMap(({ changes }) => changes)].flatMap((change) => {
    if (change.op !== "ledger") return [];
    const { who = null, text, minutes = 0, money = 0 } = change.expense;
    return { clock: change.clock, date: render(dateName(change.clock), lang), who, text: text[lang], minutes, money };
  });
  const total = (column: "minutes" | "money") => withoutNoise(lines.reduce((sum, line) => sum + line[column], 0));
  return {
    clock,
    date: render(dateName(clock), lang),
    shelves,
    lines,
    spent: { minutes: total("minutes"), money: total("money") },
  };
}

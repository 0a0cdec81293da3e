import { COMMON_FIELD_NAMES, essentialsOf } from "../../engine/play/kind.ts";
import type { Calendar } from "../../engine/play/play.ts";
import { hazard, road } from "../../engine/play/road-sheets.ts";
import type { Lang } from "../../text/language.ts";
import { render } from "../../text/phrase.ts";
import { noCalendar } from "../actions/time.ts";
import type { Scene } from "../scene.ts";
import { booksOf, type LedgerLine, type Purse, totalOf } from "./books.ts";
import { type EntityView, readerOf, viewScene } from "./overview.ts";
import { dateName } from "./time.ts";

export type { LedgerLine, Purse };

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
  /** The stocks, then plans, formulas, orders and the like, then the machines that have an owner. */
  readonly shelves: readonly Shelf[];
  readonly lines: readonly LedgerLine[];
  readonly spent: { readonly minutes: number; readonly money: number };
  readonly received: number;
  readonly purses: readonly Purse[];
}

export function viewLedger(scene: Scene, lang: Lang = "en"): Ledger {
  const { calendar, kinds } = scene.kit.play;
  if (!calendar) throw noCalendar();
  const { entities, clock } = viewScene(scene, lang);
  const records = kinds
    .filter(({ id, token }) => !token && id !== road.id && id !== hazard.id)
    .map((kind) => ({ kind, fields: Object.keys(kind.fields).filter((name) => !COMMON_FIELD_NAMES.includes(name)) }));
  const shelf = ({ kind, fields }: Calendar["stocks"], held = entities): Shelf => ({
    kind: kind.id,
    title: kind.title[lang],
    fields,
    entities: held.filter((entity) => entity.kind === kind.id),
  });
  const stage = readerOf(scene);
  const owned = entities.filter(({ id }) => stage.related(stage.named(id), "owner"));
  const machines = kinds.filter(({ token }) => token).map((kind) => shelf({ kind, fields: essentialsOf(kind) }, owned));
  const shelves = [
    ...[calendar.stocks, ...records].map((listing) => shelf(listing)),
    ...machines.filter((one) => one.entities.length > 0),
  ];

  const { lines, purses } = booksOf(scene, calendar, lang);
  return {
    clock,
    date: render(dateName(clock), lang),
    shelves,
    lines,
    spent: { minutes: totalOf(lines, "minutes"), money: totalOf(lines, "money") },
    received: totalOf(lines, "received"),
    purses,
  };
}

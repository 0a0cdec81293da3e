import type { RawValues } from "../engine/fields/read-fields.ts";
import { findItem } from "../engine/find-item.ts";
import { distanceBetween, minus, type Point, squaresIn } from "../engine/geometry.ts";
import { type RawHomebrew, readHomebrew } from "../engine/homebrew.ts";
import type { AnySheet, Kind, Sheet, SheetFields, Stored } from "../engine/play/kind.ts";
import type { StageView } from "../engine/play/stage.ts";
import { type Ruling, rulingIn } from "../engine/ruling.ts";
import type { Homebrew, Item, Table } from "../engine/table.ts";
import { nearest } from "../text/names.ts";
import { phrase } from "../text/phrase.ts";
import { quote } from "../text/quote.ts";
import { Refusal } from "../text/refusal.ts";
import type { GameKit } from "./game-kit.ts";
import type { DueTask } from "./log.ts";
import { dueInOrder, type Entity, entityKey, type State } from "./state.ts";

/** A sheet whose kind isn't known to the types. */
export type OpenSheet = AnySheet & RawValues;

const say = {
  unknown: phrase(
    "Nobody and nothing here is called {given}; the nearest name is {nearest}.",
    "Rien ni personne ne s'appelle {given} ici ; le nom le plus proche est {nearest}.",
  ),
  empty: phrase("The scene is empty: add {given} first.", "La scène est vide : ajoutez d'abord {given}."),
};

const DEFAULT_RADIUS = 0.5;

// Entities and homebrew rows are replaced, never changed, so what is read from them can be kept.
const sheets = new WeakMap<Entity, OpenSheet>();
const homebrews = new WeakMap<RawHomebrew, Homebrew>();

/** Each field's value, or its default, in the order declared. */
export function withDefaults(fields: SheetFields, values: RawValues): RawValues {
  const entries = Object.entries(fields).map(([name, { fallback }]) => [name, values[name] ?? fallback]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** A scene's state, as games and views read it. */
export class Reader implements StageView {
  readonly kit: GameKit;
  readonly state: State;

  constructor(kit: GameKit, state: State) {
    this.kit = kit;
    this.state = state;
  }

  get round(): number {
    return this.state.round;
  }

  get phase(): string | undefined {
    return this.state.phase ?? undefined;
  }

  get clock(): number {
    return this.state.clock;
  }

  get due(): DueTask[] {
    return dueInOrder(this.state);
  }

  get homebrew(): Homebrew {
    const raw = this.state.homebrew;
    const read = homebrews.get(raw) ?? readHomebrew(this.kit.play.game, raw);
    homebrews.set(raw, read);
    return read;
  }

  get sheets(): OpenSheet[] {
    return Array.from(this.state.entities.values(), (entity) => this.sheetOf(entity));
  }

  settings<F extends SheetFields>(fields: F): Stored<F> {
    return withDefaults(fields, this.state.settings) as Stored<F>;
  }

  ruling<Value extends string>(ruling: Ruling<Value>): Value {
    return rulingIn(this.state.rulings, ruling);
  }

  item<R extends Item>(table: Table<R>, name: string): R {
    return findItem(table, name, this.homebrew);
  }

  all<K extends Kind>(...kinds: K[]): Sheet<K>[] {
    return this.sheets.filter(({ kind }) => kinds.some(({ id }) => id === kind)) as Sheet<K>[];
  }

  find<K extends Kind>(kind: K, name: string | undefined): Sheet<K> | undefined {
    const sheet = this.lookUp(name);
    return sheet?.kind === kind.id ? (sheet as Sheet<K>) : undefined;
  }

  lookUp(name: unknown): OpenSheet | undefined {
    if (typeof name !== "string") return undefined;
    const exact = this.state.entities.get(name);
    if (exact) return this.sheetOf(exact);
    const key = entityKey(name);
    for (const entity of this.state.entities.values()) if (entity.key === key) return this.sheetOf(entity);
    return undefined;
  }

  /** As `lookUp`, for a name that a user gave in `field`. */
  named(name: string, field = "name"): OpenSheet {
    const sheet = this.lookUp(name);
    if (sheet) return sheet;
    const names = [...this.state.entities.keys()];
    const likeliest = quote(nearest(String(name), names));
    const reason = (names.length > 0 ? say.unknown : say.empty)({ given: quote(name), nearest: likeliest });
    throw new Refusal("bad-input", reason, { field });
  }

  occupantsOf(vehicle: AnySheet): OpenSheet[] {
    const driver = this.lookUp(vehicle.name)?.driver;
    return this.sheets.filter(({ name, aboard }) => aboard === vehicle.name || name === driver);
  }

  occupants<K extends Kind>(vehicle: AnySheet, kind: K): Sheet<K>[] {
    return this.occupantsOf(vehicle).filter((sheet) => sheet.kind === kind.id) as Sheet<K>[];
  }

  /** The vehicle that someone is aboard, or drives. */
  vehicleOf(sheet: AnySheet): OpenSheet | undefined {
    if (!("aboard" in this.kit.kind(sheet.kind).fields)) return undefined;
    const aboard = this.lookUp(this.lookUp(sheet.name)?.aboard);
    if (aboard) return aboard;
    for (const entity of this.state.entities.values())
      if (entity.fields.driver === sheet.name) return this.sheetOf(entity);
    return undefined;
  }

  placeOf(sheet: AnySheet | undefined): Point | undefined {
    const { x, y } = (sheet && (this.vehicleOf(sheet) ?? sheet)) ?? {};
    return x === undefined && y === undefined ? undefined : { x: x ?? 0, y: y ?? 0 };
  }

  radiusOf(sheet: AnySheet): number {
    return this.kit.kind(sheet.kind).radius?.(sheet as OpenSheet) ?? DEFAULT_RADIUS;
  }

  distance(from: AnySheet | undefined, to: AnySheet | undefined): number | undefined {
    const [here, there] = [this.placeOf(from), this.placeOf(to)];
    if (!here || !there) return undefined;
    if (this.kit.play.grid) return squaresIn(minus(there, here));
    return Math.round(distanceBetween(here, there) * 100) / 100;
  }

  private sheetOf(entity: Entity): OpenSheet {
    const { name, kind, fields } = entity;
    const sheet = sheets.get(entity) ?? { ...withDefaults(this.kit.kind(kind).fields, fields), name, kind };
    sheets.set(entity, sheet);
    return sheet;
  }
}

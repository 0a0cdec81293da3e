import type { Relation } from "../engine/fields/field.ts";
import type { RawValues } from "../engine/fields/read-fields.ts";
import { findItem } from "../engine/find-item.ts";
import { distanceBetween, minus, type Point, squaresIn } from "../engine/geometry.ts";
import { type RawHomebrew, readHomebrew } from "../engine/homebrew.ts";
import type { AnySheet, Kind, Sheet, SheetFields, Stored } from "../engine/play/kind.ts";
import type { StageView } from "../engine/play/stage.ts";
import type { WallSheet } from "../engine/play/walls.ts";
import { type Ruling, rulingIn } from "../engine/ruling.ts";
import type { Homebrew, Item, Table } from "../engine/table.ts";
import { middleOf, nearestPoint } from "../ground/lines.ts";
import type { Segment } from "../ground/segments.ts";
import { nearest } from "../text/names.ts";
import { phrase } from "../text/phrase.ts";
import { quote } from "../text/quote.ts";
import { Refusal } from "../text/refusal.ts";
import type { GameKit } from "./game-kit.ts";
import { Walls } from "./ground/walls.ts";
import type { DueTask } from "./log.ts";
import { type Lookup, lookupOf } from "./lookup.ts";
import { dueInOrder, type Entity, entityKey, entityNamed, type State } from "./state.ts";

/** A sheet whose kind isn't known to the types. */
export type OpenSheet = AnySheet & RawValues;

const say = {
  unknown: phrase(
    "Nobody and nothing here is called {given}; the nearest name is {nearest}.",
    "Rien ni personne ne s'appelle {given} ici ; le nom le plus proche est {nearest}.",
  ),
  noSuchId: phrase("Nothing here has the id {id} any more.", "Plus rien ici ne porte l'identifiant {id}."),
  empty: phrase("The scene is empty: add {given} first.", "La scène est vide : ajoutez d'abord {given}."),
};

const DEFAULT_RADIUS = 0.5;

// Entities and homebrew rows are replaced, never changed, so what is read from them can be kept.
const sheets = new WeakMap<Entity, OpenSheet>();
const grounds = new WeakMap<object, Walls>();
const homebrews = new WeakMap<RawHomebrew, Homebrew>();

/** Each field's value, or its default, in the order declared. */
export function withDefaults(fields: SheetFields, values: RawValues): RawValues {
  const all: Record<string, unknown> = {};
  for (const name in fields) {
    const value = values[name] ?? fields[name]?.fallback;
    if (value !== undefined) all[name] = value;
  }
  return all;
}

export const valuesOn = ({ id: _id, name: _name, kind: _kind, ...values }: OpenSheet): RawValues => values;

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

  get lookup(): Lookup {
    return lookupOf(this.kit, this.state);
  }

  get sheets(): OpenSheet[] {
    return Array.from(this.state.entities.values(), (entity) => this.sheetOf(entity));
  }

  /** Those that have a player. */
  get played(): OpenSheet[] {
    return this.withIds([...this.lookup.played].sort((first, second) => first - second));
  }

  get walls(): Walls {
    const { state, kit } = this;
    const walls = grounds.get(state.ground) ?? new Walls(this.sheets.filter(this.isWall), kit.wallKind?.wall);
    grounds.set(state.ground, walls);
    return walls;
  }

  get hasWalls(): boolean {
    return this.walls.shown().sheets.length > 0;
  }

  readonly isWall = <S extends AnySheet>(sheet: S): sheet is S & WallSheet =>
    sheet.kind === this.kit.wallKind?.id && "points" in sheet;

  piecesOf(sheet: AnySheet | undefined): readonly Segment[] | undefined {
    return sheet && this.isWall(sheet) ? this.walls.byId().get(sheet.id)?.pieces : undefined;
  }

  crossings<K extends Kind>(kind: K, from: Point, to: Point): { at: Point; walls: Sheet<K>[] }[] {
    return this.walls
      .solid()
      .crossings(from, to)
      .map(({ at, pieces }) => {
        const ids = [...new Set(pieces.map(({ wall }) => wall.sheet.id))].sort((first, second) => first - second);
        return { at, walls: this.withIds(ids).flatMap((sheet) => this.asKind(kind, sheet) ?? []) };
      });
  }

  piecesAround(points: readonly Point[], room: number): (Segment & { sheet: AnySheet })[] {
    const pieces = this.walls.solid().around(points, room);
    return pieces.map(({ from, to, wall }) => ({ from, to, sheet: wall.sheet }));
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
    const [wanted, found] = [kinds.map(({ id }) => id), [] as OpenSheet[]];
    for (const entity of this.state.entities.values())
      if (wanted.includes(entity.kind)) found.push(this.sheetOf(entity));
    return found as Sheet<K>[];
  }

  find<K extends Kind>(kind: K, name: string | undefined): Sheet<K> | undefined {
    return this.asKind(kind, this.lookUp(name));
  }

  withId(id: number): OpenSheet | undefined {
    const entity = this.state.entities.get(id);
    return entity && this.sheetOf(entity);
  }

  lookUp(name: unknown): OpenSheet | undefined {
    if (typeof name !== "string") return undefined;
    const exact = entityNamed(this.state, name);
    return exact ? this.sheetOf(exact) : this.withIds(this.lookup.byKey.of(entityKey(name)))[0];
  }

  /** The entity whose name or id a user gave in `field`. */
  named(given: string | number, field = "name"): OpenSheet {
    const sheet = typeof given === "number" ? this.withId(given) : this.lookUp(given);
    if (sheet) return sheet;
    if (typeof given === "number") throw new Refusal("bad-input", say.noSuchId({ id: String(given) }), { field });
    const names = [...this.state.ids.keys()];
    const likeliest = quote(nearest(String(given), names));
    const reason = (names.length > 0 ? say.unknown : say.empty)({ given: quote(given), nearest: likeliest });
    throw new Refusal("bad-input", reason, { field });
  }

  /** The entities that name this one, in any field. */
  citing({ name }: AnySheet): OpenSheet[] {
    return this.withIds(this.lookup.naming.of(name));
  }

  naming<K extends Kind>(sheet: AnySheet, kind: K, field: string): Sheet<K>[] {
    return this.citing(sheet).flatMap((other) => (other[field] === sheet.name && this.asKind(kind, other)) || []);
  }

  /** What a sheet names in the field declared for a relation. */
  related(sheet: AnySheet, relation: Relation): OpenSheet | undefined {
    const link = this.kit.link(sheet.kind, relation);
    const other = link && this.lookUp((sheet as OpenSheet)[link.field]);
    return other && link?.kinds.includes(other.kind) ? other : undefined;
  }

  /** The entities that name this one for a relation. */
  relatedTo(sheet: AnySheet, relation: Relation): OpenSheet[] {
    return this.citing(sheet).filter((other) => this.related(other, relation)?.id === sheet.id);
  }

  /** A file of format 1 may have someone inside one thing and steering others: they are in the first. */
  carrierOf(sheet: AnySheet): OpenSheet | undefined {
    if (!this.kit.link(sheet.kind, "carrier")) return undefined;
    return this.related(this.withId(sheet.id) ?? sheet, "carrier") ?? this.relatedTo(sheet, "pilot")[0];
  }

  occupantsOf(carrier: AnySheet): OpenSheet[] {
    const pilot = this.related(this.withId(carrier.id) ?? carrier, "pilot");
    return [...new Set([...this.relatedTo(carrier, "carrier"), ...(pilot ? [pilot] : [])])]
      .filter((sheet) => this.carrierOf(sheet)?.id === carrier.id)
      .sort((first, second) => first.id - second.id);
  }

  pilotOf(carrier: AnySheet): OpenSheet | undefined {
    const [link, named] = [this.kit.link(carrier.kind, "pilot"), this.related(carrier, "pilot")];
    if (!link) return undefined;
    if (named && this.carrierOf(named)?.id === carrier.id) return named;
    const able = this.occupantsOf(carrier).filter(({ kind }) => link.kinds.includes(kind));
    // A stowaway doesn't count, or players would know of one.
    const [first, second] = able.some(({ hidden }) => !hidden) ? able.filter(({ hidden }) => !hidden) : able;
    return second ? undefined : first;
  }

  carrier<K extends Kind>(sheet: AnySheet | undefined, kind: K): Sheet<K> | undefined {
    return this.asKind(kind, sheet && this.carrierOf(sheet));
  }

  occupants<K extends Kind>(carrier: AnySheet, kind: K): Sheet<K>[] {
    return this.occupantsOf(carrier).flatMap((sheet) => this.asKind(kind, sheet) ?? []);
  }

  pilot<K extends Kind>(carrier: AnySheet | undefined, kind: K): Sheet<K> | undefined {
    return this.asKind(kind, carrier && this.pilotOf(carrier));
  }

  dueFor(sheet: AnySheet | undefined): DueTask[] {
    const { sequels, debts } = this.lookup;
    return sheet ? this.tasks([...sequels.of(sheet.name), ...debts.of(sheet.name)].sort((a, b) => a - b)) : [];
  }

  tasks(ids: readonly number[]): DueTask[] {
    return ids.flatMap((id) => this.state.due.get(id) ?? []);
  }

  placeOf(sheet: AnySheet | undefined): Point | undefined {
    if (sheet && this.isWall(sheet)) return middleOf(sheet.points);
    const { x, y } = (sheet && (this.carrierOf(sheet) ?? sheet)) ?? {};
    return x === undefined && y === undefined ? undefined : { x: x ?? 0, y: y ?? 0 };
  }

  radiusOf(sheet: AnySheet): number {
    return this.kit.kind(sheet.kind).radius?.(sheet as OpenSheet) ?? DEFAULT_RADIUS;
  }

  distance(from: AnySheet | undefined, to: AnySheet | undefined): number | undefined {
    const nearest = (sheet: AnySheet | undefined, other: Point | undefined) =>
      (other && nearestPoint(this.piecesOf(sheet) ?? [], other)) ?? this.placeOf(sheet);
    const here = nearest(from, this.placeOf(to));
    const there = nearest(to, here);
    if (!here || !there) return undefined;
    if (this.kit.play.grid) return squaresIn(minus(there, here));
    return Math.round(distanceBetween(here, there) * 100) / 100;
  }

  sheetOf(entity: Entity): OpenSheet {
    const known = sheets.get(entity);
    if (known) return known;
    const { id, name, kind, fields } = entity;
    const sheet = { ...withDefaults(this.kit.kind(kind).fields, fields), id, name, kind };
    sheets.set(entity, sheet);
    return sheet;
  }

  /** Every sheet that a game asks for, other than by `all`, comes through here. */
  protected asKind<K extends Kind>(kind: K, sheet: OpenSheet | undefined): Sheet<K> | undefined {
    return sheet?.kind === kind.id ? (sheet as Sheet<K>) : undefined;
  }

  private withIds(ids: readonly number[]): OpenSheet[] {
    return ids.flatMap((id) => this.withId(id) ?? []);
  }
}

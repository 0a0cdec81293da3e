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
import { Entities } from "./entities.ts";
import { Walls } from "./ground/walls.ts";
import type { DueTask } from "./log.ts";
import { type OpenSheet, withDefaults } from "./sheet.ts";
import { dueInOrder } from "./state.ts";

const DEFAULT_RADIUS = 0.5;

// Homebrew rows and walls are replaced, never changed, so what is read from them can be kept.
const grounds = new WeakMap<object, Walls>();
const homebrews = new WeakMap<RawHomebrew, Homebrew>();

/** A scene's state, as games and views read it. */
export class Reader extends Entities implements StageView {
  /** The game master overrules the rules. Only an action can. */
  readonly anyway: boolean = false;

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
}

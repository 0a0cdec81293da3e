import type { Fixture, Walling, WallSheet } from "../../engine/play/walls.ts";
import { piecesIn } from "../../ground/lines.ts";
import { FITTING, fitOpenings } from "../../ground/openings.ts";
import { Plan } from "../../ground/plan.ts";
import { gapTo, overlapOn, type Segment, type Span, spanInside, spanOf, without } from "../../ground/segments.ts";
import { lazily } from "../memos.ts";

export interface Wall {
  readonly sheet: WallSheet;
  readonly fixture: Fixture;
  /** What stands of it: less its holes, and the doors and windows set into it. */
  readonly pieces: readonly Piece[];
}

export interface Piece extends Segment {
  readonly wall: Wall;
}

function build(sheets: readonly WallSheet[], walling: Walling | undefined): Map<number, Wall> {
  const walls = sheets.map((sheet) => {
    return { sheet, fixture: sheet.fixture ?? walling?.fixture?.(sheet) ?? "wall", pieces: [] as Piece[] };
  });
  const drawn = walls.flatMap((wall) => piecesIn(wall.sheet.points).map(({ from, to }) => ({ from, to, wall })));
  const plain = drawn.filter(({ wall }) => wall.fixture === "wall");
  const { taken, fitted } = fitOpenings(
    plain,
    drawn.filter(({ wall }) => wall.fixture !== "wall"),
  );
  for (const piece of [...plain, ...fitted]) {
    const { wall } = piece;
    if (walling?.isWrecked?.(wall.sheet)) continue;
    const holes = (wall.sheet.holes ?? []).map((hole) => spanInside(piece, hole, hole.radius));
    const gaps: Span[] = [...(taken.get(piece) ?? []), ...holes.filter((span) => span !== undefined)];
    wall.pieces.push(...(gaps.length === 0 ? [piece] : without(piece, gaps).map((part) => ({ ...part, wall }))));
  }
  return new Map(walls.map((wall) => [wall.sheet.id, wall]));
}

/** Makes each secret door part of a wall that it touches, wherever nothing else is drawn. */
function disguise(walls: Map<number, Wall>, doors: readonly Wall[]): Map<number, Wall> {
  if (doors.length === 0) return walls;
  const drawn = new Plan(
    [...walls.values()].flatMap((wall) => piecesIn(wall.sheet.points).map((piece) => ({ ...piece, wall }))),
  );
  for (const piece of doors.flatMap(({ pieces }) => pieces)) {
    const ends = [piece.from, piece.to];
    const near = drawn.around(ends, FITTING).filter((one) => ends.some((end) => gapTo(one, end) <= FITTING));
    const wall = near.map((one) => one.wall).find(({ fixture }) => fixture === "wall");
    if (!wall) continue;
    const covered = near.map((one) => overlapOn(piece, one, FITTING)).filter((span) => span !== undefined);
    const parts = without(piece, covered).map((part) => ({ ...part, wall }));
    (wall.pieces as Piece[]).push(...parts.filter((part) => spanOf(part) > FITTING));
  }
  return walls;
}

/** A scene's walls at one moment. Nothing is worked out until it is asked for. */
export class Walls {
  readonly sheets: readonly WallSheet[];
  readonly #walling: Walling | undefined;
  readonly #secretDoors: readonly Wall[];

  constructor(sheets: readonly WallSheet[], walling: Walling | undefined, secretDoors: readonly Wall[] = []) {
    this.sheets = sheets;
    this.#walling = walling;
    this.#secretDoors = secretDoors;
  }

  readonly byId = lazily(() => disguise(build(this.sheets, this.#walling), this.#secretDoors));

  readonly standing = lazily(() => new Plan([...this.byId().values()].flatMap(({ pieces }) => pieces)));

  /** What stops a shot or a body. */
  readonly solid = lazily(() => this.#only(({ sheet }) => !sheet.open));

  readonly opaque = lazily(() =>
    this.#only(({ sheet, fixture }) => !sheet.open && fixture !== "window" && !("barrierOf" in sheet)),
  );

  /** As they would be had the hidden ones never been drawn: a hidden door leaves its wall whole, or makes it so. */
  readonly shown = lazily((): Walls => {
    const sheets = this.sheets.filter(({ hidden }) => !hidden);
    if (sheets.length === this.sheets.length) return this;
    const isSecretDoor = ({ sheet, fixture }: Wall) => sheet.hidden && fixture === "door" && !sheet.open;
    return new Walls(sheets, this.#walling, [...this.byId().values()].filter(isSecretDoor));
  });

  #only(counts: (wall: Wall) => boolean): Plan<Piece> {
    const all = this.standing();
    const pieces = all.pieces.filter(({ wall }) => counts(wall));
    return pieces.length === all.pieces.length ? all : new Plan(pieces);
  }
}

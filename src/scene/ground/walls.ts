import type { Fixture, Walling, WallSheet } from "../../engine/play/walls.ts";
import { piecesIn } from "../../ground/lines.ts";
import { fitOpenings } from "../../ground/openings.ts";
import { Plan } from "../../ground/plan.ts";
import { type Segment, type Span, spanInside, without } from "../../ground/segments.ts";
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

/** A scene's walls at one moment. Nothing is worked out until it is asked for. */
export class Walls {
  readonly sheets: readonly WallSheet[];
  readonly #walling: Walling | undefined;

  constructor(sheets: readonly WallSheet[], walling: Walling | undefined) {
    this.sheets = sheets;
    this.#walling = walling;
  }

  readonly byId = lazily(() => build(this.sheets, this.#walling));

  readonly standing = lazily(() => new Plan([...this.byId().values()].flatMap(({ pieces }) => pieces)));

  /** What stops a shot or a body. */
  readonly solid = lazily(() => this.#only(({ sheet }) => !sheet.open));

  readonly opaque = lazily(() =>
    this.#only(({ sheet, fixture }) => !sheet.open && fixture !== "window" && !("barrierOf" in sheet)),
  );

  /** As they would be had the hidden ones never been drawn: a hidden door leaves its wall whole. */
  readonly shown = lazily((): Walls => {
    const sheets = this.sheets.filter(({ hidden }) => !hidden);
    return sheets.length === this.sheets.length ? this : new Walls(sheets, this.#walling);
  });

  #only(counts: (wall: Wall) => boolean): Plan<Piece> {
    const all = this.standing();
    const pieces = all.pieces.filter(({ wall }) => counts(wall));
    return pieces.length === all.pieces.length ? all : new Plan(pieces);
  }
}

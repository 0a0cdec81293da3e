import { nearestPiece, nearestPoint } from "../../ground/lines.ts";
import { gapBetween, gapTo, partOf, seenFrom, spanInside, toMillimetre, touchOn } from "../../ground/segments.ts";
import { type Text, t } from "../../text/language.ts";
import { number } from "../fields/kinds.ts";
import type { RawValues } from "../fields/read-fields.ts";
import { advance, bearing, cosine, FARTHEST, type Point } from "../geometry.ts";
import { missingInput, notAllowed } from "../rule.ts";
import type { AnySheet, Kind, Sheet } from "./kind.ts";
import type { Stage, StageView } from "./stage.ts";
import { type Hole, MOST_HOLES } from "./walls.ts";

// Where a wall is struck, and the holes that it gets. How large they are is each game's business.

const words = {
  spot: t(
    "Where a wall is struck; without x and y, nearest the actor.",
    "L'endroit où un mur est frappé ; sans x ni y, au plus près de l'acteur.",
  ),
  both: t("a place needs both x and y.", "un lieu demande x et y."),
  nothingLeft: t("nothing of it stands any more.", "il n'en reste rien debout."),
};

export const coordinateOption = (label: Text) => number(label, { min: -FARTHEST, max: FARTHEST, unit: "m" }).optional();

export const SPOT_OPTIONS = {
  x: coordinateOption(t("x", "x")).explained(words.spot),
  y: coordinateOption(t("y", "y")).explained(words.spot),
};

export interface Spot {
  readonly x?: number | undefined;
  readonly y?: number | undefined;
}

export const placeIn = ({ x, y }: Spot): Point | undefined =>
  x === undefined || y === undefined ? undefined : { x, y };

/** Refuses half a place, and a blow at a wall that is all holes. */
export function checkSpot(stage: StageView, target: AnySheet | undefined, { x, y }: Spot): void {
  if ((x === undefined) !== (y === undefined)) throw missingInput(x === undefined ? "x" : "y", words.both);
  if (stage.piecesOf(target)?.length === 0) throw notAllowed(words.nothingLeft, "target");
}

/** The place aimed at. On a wall, it is what stands nearest to the spot given, or else to the actor. */
export function aimedAt(stage: StageView, actor: AnySheet | undefined, target: AnySheet | undefined, spot: Spot = {}) {
  const near = placeIn(spot) ?? stage.placeOf(actor) ?? stage.placeOf(target);
  const onWall = near && nearestPoint(stage.piecesOf(target) ?? [], near);
  return onWall ?? stage.placeOf(target);
}

type Holed = AnySheet & { readonly holes: readonly Hole[] | undefined };

/** Spots are kept to the millimetre, so the edge of a hole may be this far outside it. */
const EDGE = 0.01;

/** A graze opens four times the width at most. */
const MOST_GRAZING = 0.25;

/** The wall that is struck, and those of its material that lie over it or join it inside a hole. */
function wallsHoled<K extends Kind>(stage: StageView, kind: K, wall: Sheet<K> & Holed, hole: Hole) {
  const inside = stage.piecesAround([hole], hole.radius).flatMap((piece) => {
    const span = spanInside(piece, hole, hole.radius);
    return span ? { ...partOf(piece, span), sheet: piece.sheet } : [];
  });
  const struck = inside.filter(({ sheet }) => sheet.id === wall.id);
  const joined = inside.filter((piece) => struck.some((one) => touchOn(one, piece))).map(({ sheet }) => sheet.name);
  const madeOf = (sheet: RawValues) => ["fixture", ...(kind.wall?.material ?? [])].map((field) => sheet[field]).join();
  const sheets = [...new Set([wall.name, ...joined])].flatMap((name) => stage.find(kind, name) ?? []);
  return sheets.filter((sheet) => madeOf(sheet) === madeOf(wall)) as (Sheet<K> & Holed)[];
}

/** Gives the walls that it has holed. With `widens`, a hole that reaches the spot grows by `radius`, and no other is made. */
export function pierce<K extends Kind>(
  stage: Stage,
  kind: K,
  wall: Sheet<K> & Holed,
  { radius, ...at }: Hole,
  { widens } = { widens: false },
): AnySheet[] {
  if (radius <= 0) return [];
  const old = widens ? wall.holes?.find((hole) => gapBetween(hole, at) <= hole.radius + EDGE) : undefined;
  const hole = old ? { ...old, radius: old.radius + radius } : { ...toMillimetre(at), radius };
  return wallsHoled(stage, kind, wall, hole).map((sheet) => {
    const others = (sheet.holes ?? []).filter((one) => !old || gapBetween(one, old) > 0);
    return stage.set<Holed>(sheet, { holes: [...others, hole].slice(-MOST_HOLES) });
  });
}

/** How far a hole must reach along a wall for a body of this width to pass on a heading. */
export function reachOfGap(stage: StageView, wall: AnySheet, at: Point, width: number, heading: number): number {
  const piece = nearestPiece(stage.piecesOf(wall) ?? [], at);
  const squareness = piece ? Math.abs(cosine(bearing(piece.from, piece.to) + 90 - heading)) : 1;
  return Math.round((500 * width) / Math.max(squareness, MOST_GRAZING)) / 1000;
}

/** A place on a wall is on neither side of it. This gives one just off it, on the side that it came from. */
export function offTheWall(stage: StageView, place: Point, whence: () => Point | undefined): Point {
  const piece = stage.piecesAround([place], EDGE).find((one) => gapTo(one, place) <= EDGE);
  const from = piece && whence();
  const side = piece && from ? Math.sign(seenFrom(piece, from).left) : 0;
  return piece && side !== 0
    ? toMillimetre(advance(place, bearing(piece.from, piece.to) - 90 * side, 3 * EDGE))
    : place;
}

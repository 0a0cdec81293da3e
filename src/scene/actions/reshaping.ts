import type { WallSheet } from "../../engine/play/walls.ts";
import { isSamePoint, type Line, linesOf, nearestPiece, piecesIn, withoutRepeats } from "../../ground/lines.ts";
import { FITTING } from "../../ground/openings.ts";
import {
  gapBetween,
  gapTo,
  nearestOn,
  overlapOn,
  type Point,
  pointAlong,
  type Segment,
  seenFrom,
  spanOf,
  toMillimetre,
} from "../../ground/segments.ts";
import { t } from "../../text/language.ts";
import { Refusal } from "../../text/refusal.ts";
import { type OpenSheet, valuesOn } from "../sheet.ts";
import type { Draft } from "../writing/draft.ts";
import type { Who } from "./action.ts";
import { namer, wallKindOf, wallNamed } from "./wall-sheets.ts";

const say = {
  noPoint: t("No wall has a point there.", "Aucun mur n'a de point à cet endroit."),
  atEnd: t("A wall can't be split at one of its ends.", "On ne peut pas scinder un mur à l'une de ses extrémités."),
};

type Drawn = WallSheet & OpenSheet;
type Spot = Point & { readonly radius?: number };

/** Its holes, and whatever else its game keeps by the spot, each list reworked. */
function spotsOn(draft: Draft, sheet: Drawn, rework: (spots: readonly Spot[]) => Spot[]) {
  const fields = ["holes", ...(wallKindOf(draft.kit).wall.spots ?? [])].filter((field) => sheet[field]);
  return Object.fromEntries(
    fields.map((field) => {
      const spots = rework(sheet[field] as Spot[]);
      return [field, spots.length > 0 ? spots : undefined];
    }),
  );
}

/** Moves walls' points. What lies along a piece that moves goes with it: holes, doors and windows. */
function reshape(draft: Draft, sheets: readonly Drawn[], moved: (point: Point) => Point): void {
  const pieces = sheets.flatMap(({ points }) => piecesIn(points));
  function carried<P extends Point>(point: P, piece: Segment | undefined): P {
    if (!piece) return point;
    const now = { from: moved(piece.from), to: moved(piece.to) };
    const share = seenFrom(piece, point).ahead / spanOf(piece);
    return { ...point, ...toMillimetre(pointAlong(now, share * spanOf(now))) };
  }
  const walls = draft.walls.byId();
  const hosts = sheets.filter(({ id }) => walls.get(id)?.fixture === "wall").flatMap(({ points }) => piecesIn(points));
  const lines = new Map(sheets.map((sheet) => [sheet, sheet.points.map(moved)]));
  for (const { sheet, fixture } of walls.values()) {
    const holds = (piece: Segment) => sheet.points.every((end) => gapTo(piece, end) <= FITTING);
    const host = fixture === "wall" ? undefined : hosts.find(holds);
    if (!host) continue;
    lines.set(
      sheet as Drawn,
      sheet.points.map((end) => carried(end, host)),
    );
  }
  for (const [sheet, line] of lines) {
    const spots = spotsOn(draft, sheet, (all) => all.map((spot) => carried(spot, nearestPiece(pieces, spot))));
    draft.set(sheet, { points: withoutRepeats(line), ...spots });
  }
}

/** The whole of it, so that its middle is there. */
export function moveWall(draft: Draft, sheet: Drawn, to: Point): void {
  const from = draft.placeOf(sheet) ?? to;
  reshape(draft, [sheet], ({ x, y }) => toMillimetre({ x: x + to.x - from.x, y: y + to.y - from.y }));
}

/** Every wall that has the point follows, unless `names` says which, so joints stay joined. */
export function movePoint(draft: Draft, from: Point, to: Point, names?: readonly Who[]): void {
  const isMeant = (point: Point) => gapBetween(point, from) <= FITTING / 10;
  const among = names?.map((name) => wallNamed(draft, name)) ?? (draft.walls.sheets as Drawn[]);
  const sheets = among.filter(({ points }) => points.some(isMeant));
  if (sheets.length === 0) throw new Refusal("bad-input", say.noPoint, { field: "from" });
  reshape(draft, sheets, (point) => (isMeant(point) ? to : point));
}

const liesAlong = (line: Line, point: Point, slack: number): boolean =>
  piecesIn(line).some((piece) => gapTo(piece, point) <= slack);

/** The wall keeps the first line. Each other becomes a wall like it, and with none it is gone. */
function divide(draft: Draft, sheet: Drawn, lines: readonly Line[]): void {
  const [first, ...others] = lines.map((points) => ({
    points,
    ...spotsOn(draft, sheet, (all) => all.filter((spot) => liesAlong(points, spot, spot.radius ?? FITTING))),
  }));
  if (first) draft.set(sheet, first);
  else draft.remove(sheet);
  const nextName = namer(draft, sheet.name.replace(/ \d+$/, ""));
  for (const other of others) draft.add(wallKindOf(draft.kit), nextName(), { ...valuesOn(sheet), ...other });
}

function aroundPiece({ points }: Drawn, at: Point) {
  const pieces = piecesIn(points);
  const piece = nearestPiece(pieces, at) as Segment;
  return { piece, before: pieces.slice(0, pieces.indexOf(piece)), after: pieces.slice(pieces.indexOf(piece) + 1) };
}

export function split(draft: Draft, name: Who, at: Point): OpenSheet {
  const sheet = wallNamed(draft, name);
  const { piece, before, after } = aroundPiece(sheet, at);
  const point = toMillimetre(nearestOn(piece, at));
  const halves = [
    [...before, { from: piece.from, to: point }],
    [{ from: point, to: piece.to }, ...after],
  ].flatMap((half) => linesOf(half.filter(({ from, to }) => !isSamePoint(from, to))));
  if (halves.length < 2) throw new Refusal("bad-input", say.atEnd, { field: "at" });
  divide(draft, sheet, halves);
  return sheet;
}

/** Those that run along a wall's piece at a place, as two rooms do at their partition. A door leaves its wall out. */
function wallsAlong(draft: Draft, sheet: Drawn, at: Point): Drawn[] {
  const walls = draft.walls.byId();
  const { piece } = aroundPiece(sheet, at);
  const spot = nearestOn(piece, at);
  return (draft.walls.sheets as Drawn[]).filter((other) => {
    if (walls.get(other.id)?.fixture !== walls.get(sheet.id)?.fixture) return false;
    const beside = aroundPiece(other, at).piece;
    const [start, end] = (gapTo(beside, spot) <= FITTING && overlapOn(piece, beside, FITTING)) || [0, 0];
    return end - start > FITTING;
  });
}

/** With `at`, only the piece of each that is nearest to it, from every wall that runs along it there. */
export function erase(draft: Draft, names: readonly Who[], at?: Point): void {
  const named = names.map((name) => wallNamed(draft, name));
  const along = at ? named.flatMap((sheet) => wallsAlong(draft, sheet, at)) : [];
  for (const sheet of new Map([...named, ...along].map((one) => [one.id, one])).values()) {
    const { before = [], after = [] } = at ? aroundPiece(sheet, at) : {};
    divide(draft, sheet, [...linesOf(before), ...linesOf(after)]);
  }
}

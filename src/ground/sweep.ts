import { gapTo, nearestOn, type Point, pointAlong, type Segment, seenFrom, spanOf, TOUCH } from "./segments.ts";

/** A moving disc as it first touches a segment. */
export interface Contact {
  /** How far it has gone. */
  readonly metres: number;
  readonly centre: Point;
  /** The point of the segment that it touches. */
  readonly touched: Point;
}

/** Places are kept to the centimetre, so a disc that was set against a wall may be this far into it. */
export const GRAZE = 0.01;

/** How far a disc goes before it reaches a point, the side of a segment's line, or neither. */
function candidates(path: Segment, radius: number, piece: Segment): number[] {
  const toEnds = [piece.from, piece.to].flatMap((end) => {
    const { ahead, left } = seenFrom(path, end);
    return Math.abs(left) <= radius ? ahead - Math.sqrt(radius ** 2 - left ** 2) : [];
  });
  const [start, end] = [seenFrom(piece, path.from).left, seenFrom(piece, path.to).left];
  const toSide = ((start - Math.sign(start) * radius) / (start - end)) * spanOf(path);
  return [0, ...toEnds, toSide];
}

/** The least that ever parts a path from a segment. */
function clearance(path: Segment, piece: Segment): number {
  const isAcross = (line: Segment, { from, to }: Segment) => seenFrom(line, from).left * seenFrom(line, to).left < 0;
  if (isAcross(path, piece) && isAcross(piece, path)) return 0;
  return Math.min(gapTo(path, piece.from), gapTo(path, piece.to), gapTo(piece, path.from), gapTo(piece, path.to));
}

/** Undefined if it stays clear, only brushes past, or starts in touch and goes no deeper. */
export function firstContact(path: Segment, radius: number, piece: Segment): Contact | undefined {
  const length = spanOf(path);
  if (length === 0) return undefined;
  const [least, atStart] = [clearance(path, piece), gapTo(piece, path.from)];
  const goesThrough = least <= TOUCH && atStart > TOUCH;
  const endsAgainst = Math.abs(gapTo(piece, path.to) - radius) <= TOUCH && atStart > radius + GRAZE;
  if (!goesThrough && !endsAgainst && least >= Math.min(radius, atStart) - GRAZE) return undefined;
  const metres = candidates(path, radius, piece)
    .filter((one) => one >= 0 && one <= length + TOUCH && gapTo(piece, pointAlong(path, one)) <= radius + TOUCH)
    .reduce((first, second) => Math.min(first, second), length);
  const centre = pointAlong(path, metres);
  return { metres, centre, touched: nearestOn(piece, centre) };
}

/** Their boxes are further apart than `room`, which is far quicker to see than a contact. */
const areApart = ({ from: a, to: b }: Segment, { from: c, to: d }: Segment, room: number): boolean =>
  Math.min(a.x, b.x) > Math.max(c.x, d.x) + room ||
  Math.min(c.x, d.x) > Math.max(a.x, b.x) + room ||
  Math.min(a.y, b.y) > Math.max(c.y, d.y) + room ||
  Math.min(c.y, d.y) > Math.max(a.y, b.y) + room;

/** As `firstContact`, for a path of several legs. */
export function firstContactAlong(legs: readonly Segment[], radius: number, piece: Segment): Contact | undefined {
  let done = 0;
  for (const leg of legs) {
    const contact = areApart(leg, piece, radius + GRAZE) ? undefined : firstContact(leg, radius, piece);
    if (contact) return { ...contact, metres: done + contact.metres };
    done += spanOf(leg);
  }
  return undefined;
}

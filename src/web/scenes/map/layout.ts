import { type Point, vector } from "../../../engine/geometry.ts";
import { onPaper } from "./camera.ts";
import type { Standing } from "./pieces.ts";

const SMALLEST_RADIUS = 12;
const NUDGES = { rounds: 8, gap: 2, mostTokens: 300 };
const LETTER = { width: 6.6, height: 15 };
const LONGEST_LABEL = 22;

interface Box extends Point {
  readonly halfWidth: number;
  readonly halfHeight: number;
}

/** Finds room for labels, one after another. Its figures are pixels of the paper. */
export class LabelRoom {
  readonly #taken: Box[] = [];

  occupy({ x, y }: Point, halfWidth: number, halfHeight = halfWidth): void {
    this.#taken.push({ x, y, halfWidth, halfHeight });
  }

  /** The first of the spots where the text hides nothing. */
  find(text: string, spots: readonly Point[]): Point | undefined {
    const size = { halfWidth: widthOf(text) / 2, halfHeight: LETTER.height / 2 };
    const spot = spots.find(({ x, y }) =>
      this.#taken.every(
        (box) =>
          Math.abs(box.x - x) >= box.halfWidth + size.halfWidth ||
          Math.abs(box.y - y) >= box.halfHeight + size.halfHeight,
      ),
    );
    if (spot) this.#taken.push({ ...spot, ...size });
    return spot;
  }
}

const widthOf = (text: string): number => text.length * LETTER.width;

export const shortened = (name: string): string =>
  name.length > LONGEST_LABEL
    ? `${Array.from(name)
        .slice(0, LONGEST_LABEL - 1)
        .join("")}…`
    : name;

/** Under, over, right and left of something round. */
export function spotsAround({ x, y }: Point, radius: number, text: string): Point[] {
  const [across, down] = [radius + widthOf(text) / 2 + 5, radius + LETTER.height / 2 + 6];
  return [
    { x, y: y + down },
    { x, y: y - down },
    { x: x + across, y },
    { x: x - across, y },
  ];
}

export interface Laid {
  readonly piece: Standing;
  /** Its true place, which `at` leaves when others crowd it. */
  readonly pin: Point;
  readonly at: Point;
  readonly radius: number;
  /** From the token's middle. Undefined in a crowd. */
  readonly label: Point | undefined;
}

interface Disc {
  x: number;
  y: number;
  readonly radius: number;
}

/** `turn` parts two that are on the very same spot. */
function pushApart(one: Disc, other: Disc, turn: number): void {
  const [across, down] = [other.x - one.x, other.y - one.y];
  // A small thing may stand on a large one, as long as both can be picked.
  const wanted = Math.min(one.radius, other.radius) * 2 + NUDGES.gap;
  if (Math.abs(across) >= wanted || Math.abs(down) >= wanted) return;
  const distance = Math.hypot(across, down);
  const way = distance > 0 ? { x: across / distance, y: down / distance } : vector(turn, 1);
  const push = Math.max(0, wanted - distance) / 2;
  one.x -= way.x * push;
  one.y -= way.y * push;
  other.x += way.x * push;
  other.y += way.y * push;
}

/** Where each token and its name go. Tokens that would cover each other are nudged apart, so that each can be picked. */
export function layOut(pieces: readonly Standing[], scale: number, room: LabelRoom): Laid[] {
  const discs = pieces.map((piece) => {
    const pin = onPaper(piece.place, scale);
    return { piece, pin, ...pin, radius: Math.max(SMALLEST_RADIUS, piece.radius * scale * 0.85) };
  });
  for (let round = 0; round < NUDGES.rounds && discs.length <= NUDGES.mostTokens; round++) {
    discs.forEach((one, index) => {
      for (const other of discs.slice(index + 1)) pushApart(one, other, 90 + 70 * index);
    });
  }
  for (const disc of discs) room.occupy(disc, disc.radius);
  return discs
    .map(({ piece, pin, x, y, radius }) => {
      const name = shortened(piece.name);
      const spot = room.find(name, spotsAround({ x, y }, radius, name));
      return {
        piece,
        pin,
        at: { x, y },
        radius,
        label: spot && { x: Math.round(spot.x - x), y: Math.round(spot.y - y) },
      };
    })
    .sort((first, second) => second.piece.radius - first.piece.radius);
}

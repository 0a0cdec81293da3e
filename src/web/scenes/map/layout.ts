import { type Point, plus, vector } from "../../../engine/geometry.ts";
import { onPaper } from "./camera.ts";
import type { Standing } from "./pieces.ts";

const SMALLEST_RADIUS = 13;
const LETTER = { width: 6.6, height: 15 };
const LONGEST_LABEL = 22;

interface Box extends Point {
  readonly halfWidth: number;
  readonly halfHeight: number;
}

/** Finds room for labels, one after another. Its figures are pixels of the paper. */
export class LabelRoom {
  readonly #taken: Box[] = [];

  occupy({ x, y }: Point, radius: number): void {
    this.#taken.push({ x, y, halfWidth: radius, halfHeight: radius });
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
  readonly at: Point;
  readonly radius: number;
  /** From the token's middle. Undefined in a crowd. */
  readonly label: Point | undefined;
}

/** Where each token and its name go. Tokens on one spot are fanned out, so that each can be picked. */
export function layOut(pieces: readonly Standing[], scale: number, room: LabelRoom): Laid[] {
  const spotOf = ({ place }: Standing) => `${place.x} ${place.y}`;
  const crowds = new Map<string, Standing[]>();
  for (const piece of pieces) crowds.set(spotOf(piece), [...(crowds.get(spotOf(piece)) ?? []), piece]);

  const tokens = pieces.map((piece) => {
    const crowd = crowds.get(spotOf(piece)) ?? [];
    const turn = 270 + (360 * crowd.indexOf(piece)) / crowd.length;
    const at = plus(onPaper(piece.place, scale), vector(turn, crowd.length > 1 ? 6 + 3.5 * crowd.length : 0));
    const radius = Math.max(SMALLEST_RADIUS, piece.radius * scale * (crowd.length > 1 ? 0.55 : 0.85));
    room.occupy(at, radius);
    return { piece, at, radius };
  });
  return tokens
    .map(({ piece, at, radius }) => {
      const name = shortened(piece.name);
      const spot = room.find(name, spotsAround(at, radius, name));
      return { piece, at, radius, label: spot && { x: Math.round(spot.x - at.x), y: Math.round(spot.y - at.y) } };
    })
    .sort((first, second) => second.piece.radius - first.piece.radius);
}

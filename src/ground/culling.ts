import { gapBetween, gapTo, type Point, type Segment } from "./segments.ts";

const SECTORS = 2048;
const MARGIN = 0.001;

/** From 0 to `SECTORS`. It grows with the angle and is half a turn more for the opposite way, which is all that counts. */
function directionOf(x: number, y: number): number {
  const share = y / (Math.abs(x) + Math.abs(y) || 1);
  return ((x >= 0 ? 1 + share : 3 - share) * SECTORS) / 4;
}

/** The directions that a segment takes up round an eye, counted in sectors. The second may be past a full turn. */
function sectorsOf(eye: Point, { from, to }: Segment): [number, number] {
  const first = directionOf(from.x - eye.x, from.y - eye.y);
  const second = directionOf(to.x - eye.x, to.y - eye.y);
  const low = Math.min(first, second);
  const high = Math.max(first, second);
  return high - low <= SECTORS / 2 ? [low, high] : [high, low + SECTORS];
}

/**
 * Drops the pieces that are plainly behind the screens, which on a large map is nearly all. It may keep a hidden piece,
 * and never drops one that shows.
 */
export function notPlainlyHidden<S extends Segment>(
  eye: Point,
  screens: readonly Segment[],
  pieces: readonly S[],
): S[] {
  // For each sector, a distance past which nothing shows.
  const depths = new Float64Array(SECTORS).fill(Infinity);
  for (const screen of screens) {
    const [low, high] = sectorsOf(eye, screen);
    if (high - low < 1 || gapTo(screen, eye) <= MARGIN) continue;
    const depth = Math.max(gapBetween(eye, screen.from), gapBetween(eye, screen.to)) + MARGIN;
    for (let sector = Math.ceil(low); sector + 1 <= high; sector++)
      if (depth < (depths[sector % SECTORS] as number)) depths[sector % SECTORS] = depth;
  }
  return pieces.filter((piece) => {
    const [low, high] = sectorsOf(eye, piece);
    const gap = gapTo(piece, eye);
    for (let sector = Math.floor(low); sector <= high; sector++)
      if (gap <= (depths[sector % SECTORS] as number)) return true;
    return false;
  });
}

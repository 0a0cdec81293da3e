import { gapBetween, type Point, partOf, type Segment, spanInside, spanOf, TOUCH, toMillimetre } from "./segments.ts";
import { fieldOfView } from "./sight.ts";

const FULL_TURN = 2 * Math.PI;
const ARC_STEP = FULL_TURN / 72;

/** The parts of a circle that walls hide from its centre, each as a polygon. */
export function shadowsIn(pieces: readonly Segment[], centre: Point, radius: number): Point[][] {
  const inside = pieces
    .flatMap((piece) => {
      const span = spanInside(piece, centre, radius);
      return span ? partOf(piece, span) : [];
    })
    .filter((piece) => spanOf(piece) > TOUCH);
  const outline = fieldOfView(inside, centre, 2 * radius);
  const isOnWall = (corner: Point) => gapBetween(corner, centre) <= radius + 10 * TOUCH;
  const start = outline.findIndex((corner) => !isOnWall(corner));
  const round =
    start < 0 ? [...outline, ...outline.slice(0, 1)] : [...outline.slice(start), ...outline.slice(0, start)];
  const runs: Point[][] = [[]];
  for (const corner of round) isOnWall(corner) ? runs.at(-1)?.push(corner) : runs.push([]);

  const angleOf = ({ x, y }: Point) => Math.atan2(y - centre.y, x - centre.x);
  const turnBetween = (from: Point, to: Point) => ((angleOf(to) - angleOf(from) + 3 * Math.PI) % FULL_TURN) - Math.PI;
  return runs
    .filter((run) => run.length > 1)
    .map((run) => {
      const turn = run.slice(1).reduce((sum, to, index) => sum + turnBetween(run[index] as Point, to), 0);
      const steps = Math.max(1, Math.ceil(Math.abs(turn) / ARC_STEP));
      const rim = Array.from({ length: steps + 1 }, (_, step) => {
        const angle = angleOf(run.at(-1) as Point) - (turn * step) / steps;
        return { x: centre.x + radius * Math.cos(angle), y: centre.y + radius * Math.sin(angle) };
      });
      return [...run, ...rim].map(toMillimetre);
    });
}

import {
  defineRule,
  minus,
  missingInput,
  note,
  out,
  type Point,
  phrase,
  printed,
  reading,
  roundHalfAway,
  squaresIn,
  steps,
  t,
} from "../../engine/index.ts";
import { move, square } from "./fields.ts";

const say = steps("starship.drift", {
  onward: printed(
    "{@subject|The ship} carries on along its last move, ({dx}, {dy}), for its full {move|# square|# squares}.",
    "{@subject|Le vaisseau} continue sur sa lancée, ({dx} ; {dy}), de tout son mouvement : {move|# case|# cases}.",
  ),
  falling: printed(
    "{@subject|The ship} had not moved, so it drifts straight toward the planet, {distance|# square|# squares} away.",
    "{@subject|Le vaisseau} était immobile, et dérive droit vers la planète, à {distance|# case|# cases}.",
  ),
  landed: reading(
    "The planet is within its move: it stops there.",
    "La planète est à portée de son mouvement : il s'y arrête.",
  ),
  end: reading(
    "With a diagonal counted as one square, it ends at ({x}, {y}), the only square where it can collide.",
    "Une diagonale comptant pour une case, il finit en ({x} ; {y}), seule case où une collision est possible.",
  ),
});

const words = {
  needsPlanet: t(
    "a ship that had not moved drifts toward the planet; give the planet's square.",
    "un vaisseau immobile dérive vers la planète ; donnez la case de la planète.",
  ),
  drifted: phrase("{@subject|The ship} drifts to ({x}, {y}).", "{@subject|Le vaisseau} dérive jusqu'en ({x} ; {y})."),
  landed: phrase(
    "{@subject|The ship} drifts onto the planet, at ({x}, {y}).",
    "{@subject|Le vaisseau} dérive jusqu'à la planète, en ({x} ; {y}).",
  ),
};

/** The square that lies so many squares from another, along a direction that is not (0, 0). */
export function squareAlong(from: Point, direction: Point, squares: number): Point {
  const along = (change: number) => roundHalfAway((squares * change) / squaresIn(direction));
  return { x: from.x + along(direction.x), y: from.y + along(direction.y) };
}

/** Along its last move or, if it had not moved, toward the planet. Undefined when there is neither. */
export function driftEnd(from: Point, move: number, lastMove: Point, planet: Point | undefined): Point | undefined {
  if (squaresIn(lastMove) > 0) return squareAlong(from, lastMove, move);
  if (!planet) return undefined;
  const fall = minus(planet, from);
  return squaresIn(fall) <= move ? planet : squareAlong(from, fall, move);
}

// Source: starship.txt, lines 8–10.
export const drift = defineRule({
  id: "starship.drift",
  title: t("Drift", "Dérive"),
  summary: t(
    "Where a ship adrift ends up, after both sides have moved.",
    "Où finit un vaisseau à la dérive, après le mouvement des deux camps.",
  ),
  input: {
    x: square(t("Ship's x", "x du vaisseau")),
    y: square(t("Ship's y", "y du vaisseau")),
    move,
    dx: square(t("Last move along x", "Dernier mouvement en x")).default(0).prominent(),
    dy: square(t("Last move along y", "Dernier mouvement en y")).default(0).prominent(),
    planetX: square(t("Planet's x", "x de la planète")).optional(),
    planetY: square(t("Planet's y", "y de la planète")).optional(),
  },
  outcome: {
    x: out.number(t("x", "x")).key(),
    y: out.number(t("y", "y")).key(),
    reachedPlanet: out.flag(t("Reaches the planet", "Atteint la planète")),
  },
  notes: [
    note(
      "reading",
      "A diagonal counts as one square, and each coordinate is rounded; half a square goes to the farther one.",
      "Une diagonale compte pour une case, et chaque coordonnée est arrondie à la case la plus proche, la plus éloignée du départ en cas d'égalité.",
    ),
    note(
      "reading",
      "A ship stops on the planet when it is within its move. It collides with nothing on the way, only where it ends.",
      "Un vaisseau s'arrête sur la planète si elle est à portée. Seule la case d'arrivée peut causer une collision.",
    ),
  ],
  example: { x: 5, y: 6, move: 3, dx: 3, dy: 2 },

  resolve(ship, { tell }) {
    const { move, dx, dy, planetX, planetY } = ship;
    const lastMove = { x: dx, y: dy };
    const planet = planetX === undefined || planetY === undefined ? undefined : { x: planetX, y: planetY };
    const end = driftEnd(ship, move, lastMove, planet);
    if (!end) throw missingInput(planetX === undefined ? "planetX" : "planetY", words.needsPlanet);

    const { x, y } = end;
    const falls = planet && squaresIn(lastMove) === 0;
    tell(falls ? say.falling({ distance: squaresIn(minus(planet, ship)) }) : say.onward({ dx, dy, move }));
    tell(end === planet ? say.landed() : say.end({ x, y }));
    return { x, y, reachedPlanet: end === planet };
  },

  headline: ({ x, y, reachedPlanet }) => (reachedPlanet ? words.landed : words.drifted)({ x, y }),
});

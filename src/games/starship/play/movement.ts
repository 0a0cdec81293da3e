import {
  bind,
  forbidden,
  from,
  headingOf,
  irregular,
  type Mark,
  minus,
  type Point,
  phrase,
  reading,
  type Stage,
  type StageView,
  squaresIn,
  steps,
  t,
} from "../../../engine/index.ts";
import { collision } from "../collision.ts";
import { drift, driftEnd, squareAlong } from "../drift.ts";
import { DRIFT, driftOwed } from "./debts.ts";
import { countedAlready, wound } from "./hull.ts";
import { isSettingUp, planet, type Ship, ship } from "./sheets.ts";

const words = {
  adrift: phrase(
    "{name} is adrift, and can't move this turn.",
    "{name} est à la dérive et ne peut pas manœuvrer ce tour-ci.",
  ),
  tooFar: phrase(
    "{name} moves {move|# square|# squares} a turn at most, and that would make {squares}.",
    "{name} se déplace au plus de {move|# case|# cases} par tour, et cela en ferait {squares}.",
  ),
  phase: t("Ships move in the movement phase.", "Les vaisseaux se déplacent pendant la phase de mouvement."),
  nearestPlanet: t("The nearest planet", "La planète la plus proche"),
};

const say = steps("starship.drift", {
  still: reading(
    "{name} had not moved, and has no planet to drift toward: it stays where it is.",
    "{name} était immobile et n'a aucune planète vers laquelle dériver : sa position ne change pas.",
  ),
});

function travel(stage: Stage, sheet: Ship, start: Point, to: Point): Ship {
  const way = minus(to, start);
  const moved = squaresIn(way) > 0;
  return stage.set(sheet, {
    ...to,
    dx: way.x,
    dy: way.y,
    moved,
    startX: moved ? start.x : undefined,
    startY: moved ? start.y : undefined,
    heading: moved ? Math.round(headingOf(way)) : sheet.heading,
  });
}

/** A collision or an override may have shifted it since. Older scenes kept only the move itself. */
const startOf = ({ moved, startX, startY, dx, dy }: Ship, here: Point): Point =>
  moved ? { x: startX ?? here.x - dx, y: startY ?? here.y - dy } : here;

/** A second move in a turn corrects the first: both are measured from where the turn began. */
export function moveShip(stage: Stage, sheet: Ship, to: Point): void {
  const here = stage.placeOf(sheet);
  if (!here || isSettingUp(stage)) {
    stage.set(sheet, to);
    return;
  }
  const { name, move = sheet.class } = sheet;
  if (sheet.drift) stage.object(forbidden(words.adrift({ name })));
  const start = startOf(sheet, here);
  const squares = squaresIn(minus(to, start));
  if (move !== undefined && squares > move) stage.object(forbidden(words.tooFar({ name, move, squares })));
  if (stage.phase !== "movement") stage.object(irregular(words.phase));
  travel(stage, sheet, start, to);
}

function nearestPlanet(stage: StageView, sheet: Ship | undefined): Point | undefined {
  const away = (one: Parameters<StageView["placeOf"]>[0]) => stage.distance(sheet, one) ?? Number.MAX_SAFE_INTEGER;
  return stage.placeOf(stage.all(planet).sort((first, second) => away(first) - away(second))[0]);
}

/** Settles the drift of the ships that nothing draws anywhere. */
export function leaveBecalmed(stage: Stage): void {
  for (const sheet of stage.all(ship)) {
    const isStill = driftOwed(sheet) && sheet.dx === 0 && sheet.dy === 0;
    if (!isStill || !stage.placeOf(sheet) || nearestPlanet(stage, sheet)) continue;
    stage.tell(say.still({ name: sheet }), { overt: true });
    stage.set(sheet, { moved: true });
  }
}

/** Where a ship would drift to, if that can be known. */
export function driftMarks(stage: StageView, sheet: Ship | undefined): Mark[] {
  const [here, move] = [stage.placeOf(sheet), sheet?.move ?? sheet?.class];
  if (!sheet || !here || move === undefined) return [];
  const end = driftEnd(here, move, { x: sheet.dx, y: sheet.dy }, nearestPlanet(stage, sheet));
  if (!end) return [];
  const touches = stage
    .all(ship)
    .flatMap(({ name, x, y }) => (name !== sheet.name && x === end.x && y === end.y ? name : []));
  const about = { label: DRIFT, tone: touches.length > 0 ? "danger" : "warning", owner: sheet.name } as const;
  return [
    { shape: "line", points: [here, end], ...about },
    { shape: "spot", centre: end, touches, ...about },
  ];
}

export const driftBinding = bind(drift, {
  actor: [ship],
  inputs: {
    x: from("actor", "x"),
    y: from("actor", "y"),
    move: {
      about: t("The actor's move, or its class", "Le mouvement de l'acteur, ou sa classe"),
      value: ({ actor }) => actor?.move ?? actor?.class,
    },
    dx: from("actor", "dx"),
    dy: from("actor", "dy"),
    planetX: {
      about: words.nearestPlanet,
      measured: true,
      value: ({ actor, stage }) => nearestPlanet(stage, actor)?.x,
    },
    planetY: {
      about: words.nearestPlanet,
      measured: true,
      value: ({ actor, stage }) => nearestPlanet(stage, actor)?.y,
    },
  },
  writes: t(
    "The actor's square and last move. After the last drift, ships that share a square test for collision.",
    "La case et le dernier mouvement de l'acteur. Après la dernière dérive, les vaisseaux d'une même case testent la collision.",
  ),
  suits: ({ actor, stage }) =>
    actor?.drift === true && !actor.moved && (!stage.placeOf(actor) || driftMarks(stage, actor).length > 0),
  preview: ({ actor, stage }) => driftMarks(stage, actor),
  // The planet may be hidden.
  told: ({ input, outcome }) => [{ headline: drift.headline({ ...outcome, reachedPlanet: false }, input) }],
  apply({ actor, input, outcome: { x, y } }, stage) {
    if (!actor) return;
    const start = { x: input.x, y: input.y };
    stage.set(travel(stage, actor, start, { x, y }), { moved: true });
    stage.draw({ shape: "line", points: [start, { x, y }], label: DRIFT, tone: "warning", owner: actor.name });
  },
});

export const collisionBinding = bind(collision, {
  actor: [ship],
  target: [ship],
  overt: true,
  inputs: { classA: from("actor", "class"), classB: from("target", "class") },
  writes: t(
    "Each ship's pending damage. When they avoid each other, the actor goes one square beyond the target.",
    "Les dommages en attente de chaque vaisseau. En cas d'évitement, l'acteur passe une case au-delà de la cible.",
  ),
  suits: ({ actor, target, stage }) => (stage.distance(actor, target) ?? 0) === 0,
  apply({ actor, target, outcome }, stage) {
    if (actor) wound(stage, actor, outcome.damageA);
    if (target) wound(stage, target, outcome.damageB);
    const there = stage.placeOf(target);
    if (outcome.effect !== "avoided" || !actor || !there) return;
    const approach = minus(there, stage.placeOf(actor) ?? there);
    const way = squaresIn(approach) > 0 ? approach : { x: actor.dx, y: actor.dy };
    if (squaresIn(way) > 0) stage.set(actor, squareAlong(there, way, 1));
  },
  followUps: countedAlready,
});

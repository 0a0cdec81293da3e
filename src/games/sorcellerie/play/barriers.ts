import {
  type AnySheet,
  advance,
  atMost,
  distanceBetween,
  gapTo,
  type Mark,
  type Point,
  phrase,
  printed,
  reading,
  type Stage,
  type StageView,
  steps,
  t,
  toMillimetre,
} from "../../../engine/index.ts";
import { type Character, type Thing, thing } from "./sheets.ts";
import { barrierOf, shelterFrom } from "./shelter.ts";

const say = steps("sorcellerie.barriers", {
  crossed: printed(
    "In the way: {name}, with a barrier value of {barrier}.",
    "Sur le trajet : {name}, dont la valeur de barrière est de {barrier}.",
  ),
  sum: reading(
    "The barriers add up ({names:commas}): {terms:sum} = {total}.",
    "Les barrières s'additionnent ({names:commas}) : {terms:sum} = {total}.",
  ),
});

const crossing = phrase("{name}: barrier {barrier}", "{name} : barrière de {barrier}");

export const BARRIER_ABOUT = t(
  "The barrier values of the walls and closed doors on the way, and of what the target is behind",
  "Les valeurs de barrière des murs et des portes fermées sur le trajet, et de ce qui abrite la cible",
);

/** Something that shields. A wall has the place where it is crossed. */
export interface Shield {
  readonly sheet: Thing;
  readonly at?: Point;
}

const strongest = (stage: StageView, sheets: readonly Thing[]): Thing | undefined =>
  sheets.toSorted((one, other) => (barrierOf(stage, other) ?? Infinity) - (barrierOf(stage, one) ?? Infinity))[0];

/** At a joint, the stronger of the two counts. */
export function wallsBetween(stage: StageView, from: Point | undefined, to: Point | undefined): Shield[] {
  return (from && to ? stage.crossings(thing, from, to) : []).flatMap(({ at, walls }) => {
    const sheet = strongest(stage, walls);
    return sheet ? { sheet, at } : [];
  });
}

/** The walls between a danger and a place, then the object that the target there is behind. */
export function shieldsFrom(
  stage: StageView,
  danger: Point | undefined,
  target: Character | Thing,
  place: Point | undefined,
  shelter?: Thing,
): Shield[] {
  const locked = target.kind === "object" ? target.locks : undefined;
  const walls = wallsBetween(stage, danger, place).filter(({ sheet }) => sheet.name !== locked);
  const sheet = shelterFrom(stage, danger, target, shelter);
  // Where the map can tell, a wall counts only if it is crossed.
  return sheet && !(sheet.points && danger && place) ? [...walls, { sheet }] : walls;
}

export function totalOf(stage: StageView, shields: readonly Shield[]): number | undefined {
  const barriers = shields.flatMap(({ sheet }) => barrierOf(stage, sheet) ?? []);
  return barriers.length > 0 ? barriers.reduce((sum, barrier) => sum + barrier) : undefined;
}

/** Names each, if a wall is among them and their total is the figure that was `used`. */
export function tellShields(stage: Stage, shields: readonly Shield[], used = totalOf(stage, shields)): void {
  if (!shields.some(({ at }) => at) || used !== totalOf(stage, shields)) return;
  const terms = shields.map(({ sheet }) => barrierOf(stage, sheet) ?? 0);
  for (const { sheet } of shields) stage.tell(say.crossed({ name: sheet, barrier: barrierOf(stage, sheet) ?? 0 }));
  if (terms.length > 1) stage.tell(say.sum({ names: shields.map(({ sheet }) => sheet), terms, total: used ?? 0 }));
}

export const crossingMarks = (stage: StageView, shields: readonly Shield[]): Mark[] =>
  shields.flatMap(({ sheet, at }) => {
    const label = crossing({ name: sheet.name, barrier: barrierOf(stage, sheet) ?? "?" });
    return at ? { shape: "spot", centre: toMillimetre(at), label, tone: "warning", owner: sheet.name } : [];
  });

/** How far a dodge can take someone, in metres. */
export const DIVE = 2;

const DIVES = [0.5, 1, 1.5, DIVE].flatMap((metres) =>
  Array.from({ length: 24 }, (_, rank) => ({ metres, heading: 15 * rank })),
);

/**
 * The most barrier that a dodge can add: that of one of these objects within reach, or of a wall that one can get
 * round. Nobody dives through a wall, or for one that is hidden.
 */
export function coverNear(stage: StageView, danger: Point, sheet: AnySheet, things: readonly Thing[]) {
  const place = stage.placeOf(sheet);
  if (!place) return undefined;
  const canReach = (to: Point | undefined): to is Point =>
    to !== undefined && atMost(distanceBetween(place, to), DIVE) && stage.crossings(thing, place, to).length === 0;
  const knownWalls = (point: Point) => wallsBetween(stage, danger, point).filter(({ sheet }) => !sheet.hidden);
  const barrierAt = (point: Point) => totalOf(stage, knownWalls(point)) ?? 0;
  const dives = stage.piecesAround([place], DIVE).length > 0 ? DIVES : [];
  const here = barrierAt(place);
  const best = Math.max(
    0,
    ...things.filter((one) => canReach(stage.placeOf(one))).map((one) => barrierOf(stage, one) ?? 0),
    ...dives
      .map(({ heading, metres }) => advance(place, heading, metres))
      .filter((to) => canReach(to) && isClear(stage, to))
      .map((to) => barrierAt(to) - here),
  );
  return best > 0 ? best : undefined;
}

const BODY = 0.1;

/** A place on a wall is on neither side of it. */
const isClear = (stage: StageView, place: Point) =>
  stage.piecesAround([place], BODY).every((piece) => gapTo(piece, place) > BODY);

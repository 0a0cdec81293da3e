import { nearestPoint } from "../../ground/lines.ts";
import { gapBetween, toMillimetre } from "../../ground/segments.ts";
import { type Text, t } from "../../text/language.ts";
import { number } from "../fields/kinds.ts";
import { FARTHEST, type Point } from "../geometry.ts";
import { missingInput, notAllowed } from "../rule.ts";
import type { AnySheet } from "./kind.ts";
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

/** With `widens`, a hole that reaches the spot grows by `radius`, and no other is made. */
export function pierce(stage: Stage, wall: Holed, at: Point, radius: number, { widens } = { widens: false }): void {
  const { holes = [] } = wall;
  const old = widens ? holes.find((hole) => gapBetween(hole, at) <= hole.radius + EDGE) : undefined;
  const hole = old ? { ...old, radius: old.radius + radius } : { ...toMillimetre(at), radius };
  if (radius > 0) stage.set(wall, { holes: [...holes.filter((one) => one !== old), hole].slice(-MOST_HOLES) });
}

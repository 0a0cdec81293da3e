import {
  distanceBetween,
  MOST_HOLES,
  type Point,
  pierce,
  printed,
  reading,
  type Stage,
  type StageView,
  steps,
  toMillimetre,
} from "../../../engine/index.ts";
import { isWall } from "../object.ts";
import { objects } from "../tables/objects.ts";
import { figuresOnSheet, type Thing, thing } from "./sheets.ts";

const HOLE_RADIUS = 1;

const say = steps("sorcellerie.harm", {
  opened: printed(
    "The lock has given, and the door swings open ({name}).",
    "La serrure a cédé, et la porte s'ouvre ({name}).",
  ),
  holed: printed(
    "{name} has a hole 1 m in radius at ({x}, {y}); the rest stands.",
    "{name} : un trou de 1 m de rayon s'ouvre en ({x} ; {y}), et le reste tient.",
  ),
  dented: reading(
    "{name}: capacity counts for each spot, and {left} is left within 1 m of ({x}, {y}).",
    "{name} : la capacité se compte par endroit, et il en reste {left} à moins de 1 m de ({x} ; {y}).",
  ),
});

const blastSays = steps("sorcellerie.blast", {
  object: printed(
    "{name}: with an armour value of {armourValue}, its capacity goes from {from} to {to}.",
    "{name} : avec une valeur d'armure de {armourValue}, sa capacité passe de {from} à {to}.",
  ),
  holds: printed(
    "{name}: its armour value of {armourValue} absorbs it all.",
    "{name} : sa valeur d'armure de {armourValue} absorbe tout.",
  ),
});

/** A wall gives way where it is struck. A door, a window or a piece of furniture breaks whole. */
function breaksBySpot(stage: StageView, { points, fixture = "wall", object }: Thing): boolean {
  return points !== undefined && fixture === "wall" && (object === undefined || isWall(stage.item(objects, object)));
}

const dentAt = ({ dents = [] }: Thing, spot: Point) =>
  dents
    .filter((dent) => distanceBetween(dent, spot) < HOLE_RADIUS)
    .sort((one, other) => distanceBetween(one, spot) - distanceBetween(other, spot))[0];

export function capacityAt(stage: StageView, sheet: Thing, spot: Point | undefined): number | undefined {
  const { capacity } = figuresOnSheet(sheet, stage);
  const dent = spot && breaksBySpot(stage, sheet) ? dentAt(sheet, spot) : undefined;
  // A wall that was made weaker since still takes one more blow.
  return dent && capacity ? Math.max(1, capacity - dent.lost) : capacity;
}

function wearSpot(stage: Stage, sheet: Thing, left: number, spot: Point): void {
  const [old, at] = [dentAt(sheet, spot), toMillimetre(spot)];
  const lost = left > 0 ? (figuresOnSheet(sheet, stage).capacity ?? 0) - left : 0;
  const dents = [...(sheet.dents ?? []).filter((dent) => dent !== old), ...(lost > 0 ? [{ ...at, ...old, lost }] : [])];
  stage.set(sheet, { dents: dents.length > 0 ? dents.slice(-MOST_HOLES) : undefined });
  if (lost > 0) stage.tell(say.dented({ name: sheet, left, ...at, ...old }));
  if (left > 0) return;
  pierce(stage, thing, sheet, { ...at, radius: HOLE_RADIUS });
  stage.tell(say.holed({ name: sheet, ...at }), { overt: true });
}

/** Leaves an object with this capacity; a wall, at the spot struck. */
export function wear(stage: Stage, sheet: Thing, capacity: number, spot: Point | undefined): void {
  if (spot && breaksBySpot(stage, sheet)) wearSpot(stage, sheet, capacity, spot);
  else stage.set(sheet, { capacity });
  const door = capacity === 0 ? stage.find(thing, sheet.locks) : undefined;
  if (!door || door.open) return;
  stage.set(door, { open: true, locked: undefined });
  stage.tell(say.opened({ name: door }), { overt: true });
}

/** What reaches an object of a blast. */
export function batter(stage: Stage, sheet: Thing, damage: number, spot: Point | undefined): void {
  const [{ armourValue = 0 }, from] = [figuresOnSheet(sheet, stage), capacityAt(stage, sheet, spot)];
  if (from === undefined || damage === 0) return;
  const to = Math.max(0, from - Math.max(0, damage - armourValue));
  stage.tell((to < from ? blastSays.object : blastSays.holds)({ name: sheet, armourValue, from, to }));
  wear(stage, sheet, to, spot);
}

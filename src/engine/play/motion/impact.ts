import { gapBetween } from "../../../ground/segments.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { list, number } from "../../fields/kinds.ts";
import { angleBetween, bearing, FARTHEST, type Point } from "../../geometry.ts";
import { type Side, sideTowards } from "../../sides.ts";
import { house, steps } from "../../steps.ts";
import type { Cast } from "../binding.ts";
import type { AnySheet } from "../kind.ts";
import { irregular, type Objection } from "../objections.ts";
import type { Stage, StageView, Task } from "../stage.ts";
import { IN_TOUCH, isDrivingInto, type Met, speedToKeepOff, standoff } from "./contacts.ts";
import { isVehicle, type Motion, type Mover, setSpeed, vehicleNamed } from "./motion.ts";
import { onMap } from "./route.ts";

// Two that meet stand where they touched for as long as a task with their `impact` is due.

const say = steps("impact", {
  angle: house("{name} meets {other} at an angle of {angle}°.", "{name} heurte {other} sous un angle de {angle}°."),
  slowed: house(
    "{name} is held back by {other}, and slows to its pace.",
    "Retenu par {other}, {name} prend son allure.",
  ),
  stopped: house("{name} comes to a stop against {other}.", "{name} s'immobilise contre {other}."),
});

const words = {
  impact: t("Impact", "Choc"),
  apart: phrase("{name} is {metres} m from {other}.", "{name} est à {metres} m de {other}."),
};

/** Two that are no further apart than this, in metres, can collide where they stand. */
const NEAR = 5;

export type Impact = readonly number[];

export const IMPACT_OPTION = {
  impact: list(
    t("Place of the impact", "Lieu du choc"),
    number(t("x, y", "x, y"), { min: -FARTHEST, max: FARTHEST }),
    4,
  ).explained(
    t(
      "The actor's x and y, then the target's, when they touch. An actor that is elsewhere is put there, with a target that is a vehicle.",
      "Le x et le y de l'acteur, puis ceux de la cible, au moment du choc. Un acteur qui se trouve ailleurs y est placé, ainsi que la cible si c'est un véhicule.",
    ),
  ),
};

export const impactOf = ({ at, otherAt }: Pick<Met, "at" | "otherAt">): Impact =>
  [at, otherAt].map(onMap).flatMap(({ x, y }) => [x, y]);

export function pointsOf([x, y, otherX, otherY]: Impact = []): [Point, Point] | undefined {
  if (x === undefined || y === undefined || otherX === undefined || otherY === undefined) return undefined;
  return [
    { x, y },
    { x: otherX, y: otherY },
  ];
}

export const hasImpact = ({ input }: Task): boolean => pointsOf(input?.impact as Impact | undefined) !== undefined;

type Parties = Pick<Cast, "actor" | "target">;
type Encounter = Parties & { readonly stage: StageView; readonly given: { readonly impact?: Impact | undefined } };

function offeredImpact({ actor, target, stage }: Encounter): Impact | undefined {
  const isTheirs = (task: Task) => task.actor === actor?.name && (target ? task.target === target.name : task.choice);
  const offer = stage.dueFor(actor).findLast((task) => task.optional && hasImpact(task) && isTheirs(task));
  return offer?.input?.impact as Impact | undefined;
}

/** So that doing the rule directly comes to the same as taking the offer. */
export const IMPACT_SOURCE = {
  about: t("Where their paths have met", "Le point où leurs trajectoires se sont rencontrées"),
  measured: true,
  value: offeredImpact,
};

const isElsewhere = (stage: StageView, sheet: AnySheet | undefined, point: Point) =>
  gapBetween(stage.placeOf(sheet) ?? { x: Infinity, y: 0 }, point) > IN_TOUCH;

/** Where the actor is when they collide, and the target or the spot on it. Undefined off the map. */
export function placesOf(encounter: Encounter): readonly [Point, Point] | undefined {
  const { actor, target, stage, given } = encounter;
  const [points, now] = [pointsOf(given.impact ?? offeredImpact(encounter)), standoff(stage, actor, target)];
  return points ?? (now && [now.at, now.otherAt]);
}

/** Undefined unless both are known. What is on the map with no heading points north, as it is drawn. */
export function headingsOf(stage: StageView, actor: AnySheet | undefined, target: AnySheet | undefined) {
  const [first, second] = [actor, target].map((sheet) => sheet?.heading ?? (stage.placeOf(sheet) && 0));
  return first === undefined || second === undefined ? undefined : ([first, second] as const);
}

/** The side that one of the two shows to the other, if they stand apart on the map. */
export function sideHit(encounter: Encounter, role: keyof Parties): Side | undefined {
  const places = placesOf(encounter) ?? [];
  const [here, there] = role === "actor" ? places : places.toReversed();
  if (!here || !there || gapBetween(here, there) === 0) return undefined;
  return sideTowards(encounter[role]?.heading ?? 0, bearing(here, there));
}

/** From 0, along a wall, to 90, square into it. */
export const angleOfBlow = ({ heading = 0 }: AnySheet, [here, there]: readonly [Point, Point]): number =>
  Math.round(Math.abs(90 - angleBetween(heading, bearing(here, there))));

/** Against a collision between two that the map has far apart. */
export function farApart({ actor, target, stage, given }: Encounter): Objection | false {
  const [here] = pointsOf(given.impact) ?? [];
  const gap = here && isElsewhere(stage, actor, here) ? 0 : (standoff(stage, actor, target)?.gap ?? 0);
  if (!actor || !target || gap <= NEAR) return false;
  return irregular(words.apart({ name: actor, other: target, metres: Math.round(gap) }));
}

/** Marks the spot. An impact that was typed in, or that a file of format 1 holds, first brings them to it. */
export function crashAt(stage: Stage, motion: Motion, { actor, target }: Parties, impact: Impact): void {
  const [here, there] = pointsOf(impact) ?? [];
  if (actor && here && there && isElsewhere(stage, actor, here)) {
    stage.set(actor, here);
    if (target && isVehicle(motion, target)) stage.set<AnySheet>(target, there);
  }
  if (actor && target && here && there && stage.piecesOf(target))
    stage.tell(say.angle({ name: actor, other: target, angle: angleOfBlow(actor, [here, there]) }), { overt: true });
  const isTheirs = (task: Task) => [task.actor, task.target].includes(target?.name);
  if (actor) stage.withdraw(actor, (task) => task.optional === true && hasImpact(task) && isTheirs(task));
  const centre = here ?? stage.placeOf(actor);
  if (centre) stage.draw({ shape: "spot", centre, label: words.impact, tone: "danger", owner: actor?.name });
  for (const sheet of [actor, target])
    if (sheet && isVehicle(motion, sheet)) stage.set<Mover>(sheet, { usualSpeed: undefined });
}

/**
 * After a collision, whichever still drives into the other slows until it doesn't, or they would collide for ever.
 * Gives those that this has stopped.
 */
export function keepApart<V extends Mover>(
  stage: Stage,
  motion: Motion<V>,
  first: V,
  second: AnySheet | undefined,
): V[] {
  const stopped: V[] = [];
  const now = (sheet: AnySheet) => (isVehicle(motion, sheet) && vehicleNamed(stage, motion, sheet.name)) || sheet;
  for (const pair of second ? [[first, second] as const, [second, first] as const] : []) {
    const [name, other] = [now(pair[0]), now(pair[1])];
    const places = standoff(stage, name, other);
    if (!places || !isVehicle(motion, name) || !isDrivingInto(stage, motion, name, other)) continue;
    const speed = speedToKeepOff(motion, name, other, bearing(places.at, places.otherAt));
    const slowed = setSpeed(stage, motion, name as V, speed);
    if (speed === 0) stopped.push(slowed);
    stage.tell((speed > 0 ? say.slowed : say.stopped)({ name, other }), { overt: true });
  }
  return stopped;
}

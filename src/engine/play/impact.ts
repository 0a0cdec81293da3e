import { t } from "../../text/language.ts";
import { list, number } from "../fields/kinds.ts";
import type { RawValues } from "../fields/read-fields.ts";
import { advance, angleBetween, bearing, cosine, distanceBetween, FARTHEST, type Point } from "../geometry.ts";
import { type Side, sideTowards } from "../sides.ts";
import { house, steps } from "../steps.ts";
import type { Cast } from "./binding.ts";
import type { AnySheet } from "./kind.ts";
import { type Meeting, onMap } from "./paths.ts";
import type { Stage, StageView, Task } from "./stage.ts";

// A collision is only offered, so a vehicle first makes its whole run. The offer carries the place where the two
// touched, and taking it brings them back there.

const say = steps("impact", {
  angle: house("{name} meets {other} at an angle of {angle}°.", "{name} heurte {other} sous un angle de {angle}°."),
});

type Impact = readonly number[];

export const IMPACT_OPTION = {
  impact: list(
    t("Place of the impact", "Lieu du choc"),
    number(t("x, y", "x, y"), { min: -FARTHEST, max: FARTHEST }),
    4,
  ).explained(
    t(
      "The actor's x and y, then the target's, when they touch. Both are put there.",
      "Le x et le y de l'acteur, puis ceux de la cible, au moment du choc. Tous deux y sont placés.",
    ),
  ),
};

export const impactOf = ({ at, otherAt }: Meeting): Impact => [at, otherAt].map(onMap).flatMap(({ x, y }) => [x, y]);

/** What any offer made of a meeting holds. It belongs to the move just made, so it comes ahead of the new round. */
export const offerOn = (meeting: Meeting, input: RawValues = {}) => ({
  actor: meeting.sheet.name,
  target: meeting.other.name,
  input: { ...input, impact: impactOf(meeting) },
  optional: true,
  pressing: true,
});

export function pointsOf([x, y, otherX, otherY]: Impact): [Point, Point] | undefined {
  if (x === undefined || y === undefined || otherX === undefined || otherY === undefined) return undefined;
  return [
    { x, y },
    { x: otherX, y: otherY },
  ];
}

const isOffer = ({ optional, input }: Task) => optional === true && input?.impact !== undefined;

type Parties = Pick<Cast, "actor" | "target">;
type Encounter = Parties & { readonly stage: StageView; readonly given: { readonly impact?: Impact | undefined } };

export function offeredImpact({ actor, target, stage }: Encounter): Impact | undefined {
  const offer = stage
    .dueFor(actor)
    .findLast((task) => isOffer(task) && task.actor === actor?.name && task.target === target?.name);
  return offer?.input?.impact as Impact | undefined;
}

/** So that doing the rule directly comes to the same as taking the offer. */
export const IMPACT_SOURCE = {
  about: t("Where their paths met this round", "Le point où leurs trajectoires se sont croisées ce round-ci"),
  measured: true,
  value: offeredImpact,
};

/** Undefined unless both are known. What is on the map with no heading points north, as it is drawn. */
export function headingsOf(stage: StageView, actor: AnySheet | undefined, target: AnySheet | undefined) {
  const [first, second] = [actor, target].map((sheet) => sheet?.heading ?? (stage.placeOf(sheet) && 0));
  return first === undefined || second === undefined ? undefined : ([first, second] as const);
}

/** The side that one of the two shows to the other, if they stand apart on the map. */
export function sideHit(encounter: Encounter, role: keyof Parties): Side | undefined {
  const { actor, target, stage, given } = encounter;
  const places = pointsOf(given.impact ?? offeredImpact(encounter) ?? []) ?? [
    stage.placeOf(actor),
    stage.placeOf(target),
  ];
  const [here, there] = role === "actor" ? places : places.toReversed();
  if (!here || !there || distanceBetween(here, there) === 0) return undefined;
  return sideTowards(encounter[role]?.heading ?? 0, bearing(here, there));
}

/** Drops the collisions offered to an entity: all of them, or those with `other`. */
export function withdrawOffers(stage: Stage, sheet: AnySheet | undefined, other?: AnySheet): void {
  const isWithOther = ({ actor, target }: Task) => !other || actor === other.name || target === other.name;
  if (sheet) stage.withdraw(sheet, (task) => isOffer(task) && isWithOther(task));
}

/** Puts both where they touched, if that is known. The rest of their runs is void. */
export function meetAt(stage: Stage, { actor, target }: Parties, impact: Impact): void {
  const [here, there] = pointsOf(impact) ?? [];
  if (actor && here) stage.set(actor, here);
  const isWall = stage.piecesOf(target) !== undefined;
  if (target && there && !isWall) stage.set(target, there);
  if (actor && target && here && there && isWall) {
    const angle = Math.round(Math.abs(90 - angleBetween(actor.heading ?? 0, bearing(here, there))));
    stage.tell(say.angle({ name: actor, other: target, angle }), { overt: true });
  }
  withdrawOffers(stage, actor);
  // An obstacle is still in the way of the others.
  if (target?.kind === actor?.kind) withdrawOffers(stage, target);
}

const impactLabel = t("Impact", "Choc");

/** As `meetAt`, and marks the spot. */
export function crashAt(stage: Stage, parties: Parties, impact: Impact): void {
  meetAt(stage, parties, impact);
  const centre = pointsOf(impact)?.[0] ?? stage.placeOf(parties.actor);
  if (centre) stage.draw({ shape: "spot", centre, label: impactLabel, tone: "danger", owner: parties.actor?.name });
}

/** The place that mirrors the actor's, on the far side of what it has gone through. */
export function beyond(impact: Impact, heading: number): Point | undefined {
  const [here, there] = pointsOf(impact) ?? [];
  if (!here || !there) return undefined;
  const depth = distanceBetween(here, there) * Math.abs(cosine(bearing(here, there) - heading));
  return onMap(advance(here, heading, 2 * depth));
}

/** Below this, a glancing blow would carry a vehicle far along the wall before it was through. */
const LEAST_COSINE = 0.25;

/** As `beyond`, for a wall: where the actor's centre goes through it, and where it is clear on the far side. */
export function passage(impact: Impact, heading: number): { through: Point; clear: Point } | undefined {
  const [here, there] = pointsOf(impact) ?? [];
  if (!here || !there) return undefined;
  const metres = distanceBetween(here, there) / Math.max(cosine(bearing(here, there) - heading), LEAST_COSINE);
  return { through: advance(here, heading, metres), clear: onMap(advance(here, heading, 2 * metres)) };
}

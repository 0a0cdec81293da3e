import { lengthOf, minus, type StageView, vector } from "../../../engine/index.ts";
import { type Body, driverOf, gun, isWrecked, rideOf, type Vehicle, vehicle, wall } from "./machines.ts";
import { character } from "./people.ts";

/** The kinds that have a place on the map. */
export const BODIES = [vehicle, character, gun, wall];

/** Those with a place of their own: passengers and mounted guns go with their vehicle. */
export const bodiesOn = (stage: StageView): Body[] =>
  stage.all(...BODIES).filter((one) => one.kind === "vehicle" || !rideOf(stage, one));

export const paceOf = (sheet: Vehicle): number => (isWrecked(sheet) ? 0 : sheet.pace);

export function relativePace(stage: StageView, sheet: Vehicle, other: Body | undefined): number {
  const velocity = (one: Vehicle | undefined) => vector(one?.heading ?? 0, one ? paceOf(one) : 0);
  return Math.round(lengthOf(minus(velocity(sheet), velocity(rideOf(stage, other)))) * 100) / 100;
}

/** With no cards dealt to a driver, or none after a bust, the whole pace is one move at the round's end. */
const movesOf = (stage: StageView, sheet: Vehicle): number => driverOf(stage, sheet)?.cardsDealt || 1;

/** The part of its pace that a vehicle has not yet driven on a card. */
export const shareLeft = (stage: StageView, sheet: Vehicle): number =>
  Math.max(0, 1 - sheet.movesMade / movesOf(stage, sheet));

export const nextMove = (stage: StageView, sheet: Vehicle): number =>
  shareLeft(stage, sheet) > 0 ? paceOf(sheet) / movesOf(stage, sheet) : 0;

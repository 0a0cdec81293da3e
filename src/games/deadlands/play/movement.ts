import {
  distanceBetween,
  firstMeetings,
  lengthOf,
  type Mark,
  type Meeting,
  minus,
  offerOn,
  onMap,
  type Run,
  reading,
  runOf,
  type Stage,
  type StageView,
  standing,
  steps,
  t,
  vector,
  warningOf,
} from "../../../engine/index.ts";
import { crash } from "../vehicles/crash.ts";
import { altitudeOf, type Body, driverOf, gun, isWrecked, rideOf, type Vehicle, vehicle, wall } from "./machines.ts";
import { character } from "./people.ts";

/** Machines whose altitudes differ by more than this pass one over the other. */
const HEADROOM = 4;

const say = steps("deadlands.movement", {
  moved: reading("{name} moves {metres} m along its heading.", "{name} avance de {metres} m sur sa lancée."),
});

const words = {
  path: t("Rest of the round's move", "Reste du déplacement du round"),
  meets: t("Their paths meet: resolve the crash", "Les trajectoires se croisent : résoudre l'accident"),
};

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

/** With no cards dealt to a driver, the whole pace is one move at the round's end. */
function movesOf(stage: StageView, sheet: Vehicle): { each: number; left: number } {
  const moves = driverOf(stage, sheet)?.cardsDealt ?? 1;
  return { each: moves > 0 ? paceOf(sheet) / moves : 0, left: Math.max(0, moves - sheet.movesMade) };
}

export function nextMove(stage: StageView, sheet: Vehicle): number {
  const { each, left } = movesOf(stage, sheet);
  return left > 0 ? each : 0;
}

export function runsLeft(stage: StageView): Run<Vehicle>[] {
  return stage.all(vehicle).flatMap((sheet) => {
    const { each, left } = movesOf(stage, sheet);
    return (each * left > 0 && runOf(stage, sheet, each * left)) || [];
  });
}

function meetingsAmong(stage: StageView, runs: readonly Run<Vehicle>[]): Meeting<Vehicle, Body>[] {
  const moving = new Set(runs.map(({ sheet }) => sheet.id));
  const still = standing(
    stage,
    bodiesOn(stage).filter(({ id }) => !moving.has(id)),
  );
  return [...new Set(runs.map(({ sheet }) => sheet.altitude))].flatMap((altitude) => {
    const isLevel = ({ sheet }: Run<Body>) => Math.abs(altitudeOf(stage, sheet) - altitude) <= HEADROOM;
    const found = firstMeetings(stage, runs.filter(isLevel), still.filter(isLevel));
    return found.filter(({ sheet }) => sheet.altitude === altitude);
  });
}

/** Each run is made in full. A crash on the way is only offered, and puts its vehicles back where they met. */
export function drive(stage: Stage, runs: readonly Run<Vehicle>[]): void {
  for (const meeting of meetingsAmong(stage, runs)) {
    const pace = relativePace(stage, meeting.sheet, meeting.other);
    stage.raise({ ...offerOn(meeting, { pace }), rule: crash.id, text: words.meets });
  }
  for (const { sheet, from, to } of runs) {
    stage.set(sheet, onMap(to));
    stage.tell(say.moved({ name: sheet, metres: distanceBetween(from, to) }));
  }
}

export function pathMarks(stage: StageView): Mark[] {
  const runs = runsLeft(stage);
  const met = new Map(meetingsAmong(stage, runs).map(({ sheet, other }) => [sheet.name, [other.name]]));
  return runs.map(({ sheet: { name }, from, to }) => {
    return {
      shape: "line",
      points: [from, to],
      label: words.path,
      owner: name,
      ...warningOf(met.get(name) ?? [], "info"),
    };
  });
}

import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { choice, number } from "../fields/kinds.ts";
import { advance, bearing, cosine, distanceBetween, normalHeading } from "../geometry.ts";
import { house, steps } from "../steps.ts";
import { offeredImpact, pointsOf, withdrawOffers } from "./impact.ts";
import type { AnySheet } from "./kind.ts";
import { type Mark, warningOf } from "./marks.ts";
import { approachOf, type Meeting, meetingsOf, nearbyAmong, onMap, type Run, runOf, standing } from "./paths.ts";
import type { Stage, StageView, Task } from "./stage.ts";

// How vehicles whose speed is in km/h move on a map. None of it is any game's rule.

const KMH_PER_METRE_A_SECOND = 3.6;
const MOST_MEETINGS_A_RUN = 3;
const PASSING_ROOM = 1;

const say = steps("road", {
  moved: house("{name} covers {metres} m at {speed} km/h.", "{name} parcourt {metres} m à {speed} km/h."),
  meets: house(
    "After {metres} m, the path of {name} meets {other}.",
    "Au bout de {metres} m, la trajectoire de {name} rencontre {other}.",
  ),
  wreck: house("{name} has no structure left, and comes to a stop.", "{name} n'a plus de structure et s'immobilise."),
  alongWall: house("{name} swerves, and runs along {other}.", "{name} braque et longe {other}."),
  steered: house(
    "{name} moves {metres} m aside, to clear {other}.",
    "{name} se déporte de {metres} m pour éviter {other}.",
  ),
});

const words = {
  run: phrase("{metres} m", "{metres} m"),
  comingRun: phrase("Next round: {metres} m", "Prochain round : {metres} m"),
  contact: t("Possible collision", "Collision possible"),
};

export const roundSeconds = number(t("Length of a round", "Durée d'un round"), {
  min: 0.1,
  max: 3600,
  unit: "seconds",
});

export const towards = choice(t("Towards", "Côté"), { left: t("left", "gauche"), right: t("right", "droite") });

export type Driven = AnySheet & { readonly speed: number | undefined; readonly structure: number | undefined };

/** What shares the road. */
export interface Traffic<V extends Driven, O extends AnySheet> {
  readonly vehicles: readonly V[];
  readonly obstacles: readonly O[];
  readonly seconds: number;
}

const lengthOfRun = ({ from, to }: Run) => distanceBetween(from, to);

function plan<V extends Driven, O extends AnySheet>(stage: StageView, { vehicles, obstacles, seconds }: Traffic<V, O>) {
  const metres = ({ speed = 0, structure }: V) => (structure === 0 ? 0 : (speed * seconds) / KMH_PER_METRE_A_SECOND);
  const runs = vehicles.flatMap((sheet) => runOf(stage, sheet, metres(sheet)) ?? []);
  const near = nearbyAmong<V | O>(stage, [...runs, ...standing(stage, obstacles)]);
  const runOfId = new Map(runs.map((run) => [run.sheet.id, run]));
  /** Of two that meet head-on with one force, the first added. */
  function strikes(run: Run, { at, other, otherAt }: Meeting): boolean {
    const theirs = runOfId.get(other.id);
    const [own, against] = [approachOf(run, at, otherAt), theirs ? approachOf(theirs, otherAt, at) : 0];
    return own > 0 && (own > against || (own === against && run.sheet.id < other.id));
  }
  return runs
    .filter((run) => lengthOfRun(run) > 0)
    .map((run) => ({ run, meetings: meetingsOf(stage, run, near(run)).filter((meeting) => strikes(run, meeting)) }))
    .map(({ run, meetings }) => ({ run, meetings: firstFew(meetings) }));
}

/** What is hidden doesn't count, or players would miss a meeting that they can see coming. */
function firstFew<M extends Meeting>(meetings: readonly M[]): M[] {
  const last = meetings.filter(({ other }) => !other.hidden)[MOST_MEETINGS_A_RUN - 1];
  return meetings.slice(0, last && meetings.indexOf(last) + 1);
}

function marksOf({ run, meetings }: { run: Run; meetings: readonly Meeting[] }, label: typeof words.run): Mark[] {
  const [owner, touches] = [run.sheet.name, meetings.map(({ other }) => other.name)];
  const points = [run.from, run.to];
  const contact = { shape: "spot", label: words.contact, tone: "danger", untouched: "none", owner } as const;
  return [
    {
      shape: "line",
      points,
      label: label({ metres: lengthOfRun(run) }),
      owner,
      ...warningOf(touches, "info", "warning"),
    },
    ...meetings.map(({ at, other }) => ({ ...contact, centre: at, touches: [other.name] })),
  ];
}

/** Where the next round will take each vehicle, and what it will meet. */
export const comingRuns = <V extends Driven, O extends AnySheet>(stage: StageView, traffic: Traffic<V, O>): Mark[] =>
  plan(stage, traffic).flatMap((planned) => marksOf(planned, words.comingRun));

/** Moves every vehicle for a round, and gives what their paths met, earliest first. */
export function driveRound<V extends Driven, O extends AnySheet>(
  stage: Stage,
  traffic: Traffic<V, O>,
): Meeting<V, V | O>[] {
  for (const wreck of traffic.vehicles.filter(({ structure, speed }) => structure === 0 && speed)) {
    stage.tell(say.wreck({ name: wreck }), { overt: true });
    stage.set<Driven>(wreck, { speed: 0 });
  }
  const planned = plan(stage, traffic);
  for (const { run, meetings } of planned) {
    const [name, speed] = [run.sheet, run.sheet.speed ?? 0];
    stage.set<AnySheet>(run.sheet, onMap(run.to));
    stage.tell(say.moved({ name, metres: lengthOfRun(run), speed }));
    for (const { at, other } of meetings)
      stage.tell(say.meets({ name, other, metres: distanceBetween(run.from, at) }), { overt: true });
    for (const mark of marksOf({ run, meetings }, words.run)) stage.draw(mark);
  }
  return planned.flatMap(({ meetings }) => meetings).sort((first, second) => first.share - second.share);
}

/** How fast something draws away along a heading: 0 if it stands, crosses or comes closer. */
export const speedAlong = (sheet: AnySheet & { readonly speed?: number | undefined }, heading: number): number =>
  Math.max(0, (sheet.speed ?? 0) * cosine((sheet.heading ?? 0) - heading));

/** What a vehicle would meet on a straight run, nearest first, with the others where they now stand. */
export function inTheWay<O extends AnySheet>(
  stage: StageView,
  sheet: AnySheet,
  others: readonly O[],
  metres: number,
  heading?: number,
) {
  const run = runOf(stage, sheet, metres, heading);
  return run ? meetingsOf(stage, run, standing(stage, others)) : [];
}

/** There is no getting round a wall: a vehicle turns along it where it would have struck, the gentler way if there is one. */
function steerAlong(stage: Stage, sheet: AnySheet, other: AnySheet, side: "left" | "right"): void {
  const [here, there] = pointsOf(offeredImpact({ actor: sheet, target: other, stage, given: {} }) ?? []) ?? [];
  withdrawOffers(stage, sheet, here ? undefined : other);
  if (!here || !there) return;
  const along = bearing(here, there) + (side === "right" ? 90 : -90);
  const isAboutTurn = cosine(along - (sheet.heading ?? 0)) < -0.01;
  stage.set(sheet, { ...here, heading: normalHeading(isAboutTurn ? along + 180 : along) });
  stage.tell(say.alongWall({ name: sheet, other }), { overt: true });
}

/** A vehicle has got round another thing: their collision is off, and it moves aside if that is still in its way. */
export function steerClear(stage: Stage, sheet: AnySheet, other: AnySheet, side: "left" | "right"): void {
  if (stage.piecesOf(other)) {
    steerAlong(stage, sheet, other, side);
    return;
  }
  withdrawOffers(stage, sheet, other);
  const [here, there] = [stage.placeOf(sheet), stage.placeOf(other)];
  if (!here || !there) return;
  const { heading = 0 } = sheet;
  const sideways = heading + (side === "right" ? 90 : -90);
  const offset = (direction: number) => distanceBetween(here, there) * cosine(bearing(here, there) - direction);
  const reach = stage.radiusOf(sheet) + stage.radiusOf(other);
  if (offset(heading) < -reach || Math.abs(offset(sideways)) > reach) return;
  const metres = offset(sideways) + reach + PASSING_ROOM;
  stage.set(sheet, onMap(advance(here, sideways, metres)));
  stage.tell(say.steered({ name: sheet, other, metres }), { overt: true });
}

/** A task without the inputs that a sheet holds, which may have changed by the time it is taken up. */
export function leftToSheet(task: Task, sheet: AnySheet | undefined): Task {
  const { kind: _, ...fields } = sheet ?? {};
  const held = new Map(Object.entries(fields));
  const input = Object.entries(task.input ?? {}).filter(([name]) => held.get(name) === undefined);
  return { ...task, input: Object.fromEntries(input) };
}

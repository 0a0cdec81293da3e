import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { house, steps } from "../../steps.ts";
import type { AnySheet } from "../kind.ts";
import { type Mark, warningOf } from "../marks.ts";
import { forbidden } from "../objections.ts";
import type { Stage, StageView } from "../stage.ts";
import { areInTouch } from "./contacts.ts";
import { bendTasks, choicesAt, dropStale, forgetPassed, pins } from "./meetings.ts";
import {
  asShare,
  canSteer,
  holdsMove,
  isVehicle,
  type Motion,
  type Mover,
  setSpeed,
  speedOf,
  vehicleNamed,
  vehiclesOn,
} from "./motion.ts";
import { onMap } from "./route.ts";
import { type Runner, runnersOn, type Start } from "./runners.ts";
import { hasClearRoad, runInTimeOrder } from "./time-order.ts";

const say = steps("road", {
  meets: house("After {metres} m, {name} meets {other}.", "Au bout de {metres} m, {name} rencontre {other}."),
  leaves: house("{name} leaves the road.", "{name} quitte la route."),
  wreck: house("{name} can't be driven, and comes to a stop.", "{name} n'est plus en état de rouler et s'immobilise."),
});

const words = {
  run: phrase("{metres} m", "{metres} m"),
  comingRun: phrase("Next move: {metres} m", "Prochain déplacement : {metres} m"),
  contact: t("Possible collision", "Collision possible"),
  wreck: phrase("{name} can't be driven any more.", "{name} n'est plus en état de rouler."),
};

/** One that has waited for another sets off again once that one has gone. A longer queue goes on after the next entry. */
const MOST_PASSES = 8;

/** Less than this, in metres, is not worth making or holding. */
const NO_MOVE = 0.005;

/** How much of a round's move a vehicle is given. */
export type Shares<V> = (sheet: V) => number;

function forecast(stage: StageView, motion: Motion, start: Start): Runner[] {
  const runners = runnersOn(stage, motion, start);
  runInTimeOrder(runners, 1 - Math.max(1, ...start.shares.values()));
  return runners;
}

function marksOf({ sheet, journey, halt }: Runner, metres: number, label: typeof words.run): Mark[] {
  const [owner, met] = [sheet.name, halt?.met];
  const touches = met ? [met.other.name] : [];
  const points = journey.lineTo(metres).map(onMap);
  const line = { points, label: label({ metres }), owner, ...warningOf(touches, "info", "warning") };
  const spot = met && ({ centre: onMap(met.at), label: words.contact, tone: "danger", untouched: "none" } as const);
  return [{ shape: "line", ...line }, ...(spot ? [{ shape: "spot", ...spot, owner, touches } as const] : [])];
}

const sharesOf = (sheets: readonly Mover[], share: Shares<Mover>) => new Map(sheets.map((one) => [one.id, share(one)]));

/** Where their next move will take the vehicles, and what each will meet first. */
export function comingRuns<V extends Mover>(stage: StageView, motion: Motion<V>, share: Shares<V> = () => 1): Mark[] {
  const next = (sheet: Mover) => Math.min(1, (sheet.moveLeft ?? 0) + share(sheet as V));
  const moving = vehiclesOn(stage, motion).filter((sheet) => !motion.isWrecked(sheet) && next(sheet) > 0);
  if (!moving.some((sheet) => speedOf(motion, sheet) > 0)) return [];
  return forecast(stage, motion, { shares: sharesOf(moving, next), held: new Set(), takesBends: true })
    .filter(({ journey, isTraffic }) => journey.length > 0 && !isTraffic)
    .flatMap((runner) => marksOf(runner, runner.journey.length, words.comingRun));
}

/** Traffic takes up its own speed again once it has ended a move with nothing close ahead. */
function trafficSpeed(motion: Motion, runner: Runner, { usualSpeed }: Mover) {
  const before = speedOf(motion, runner.sheet);
  const usual = Math.max(usualSpeed ?? 0, before);
  const isFree = usual > before && runner.speed === before && !runner.halt && hasClearRoad(runner);
  const speed = isFree ? usual : runner.speed;
  return { ...(speed !== before && { [motion.speedField]: speed }), usualSpeed: speed < usual ? usual : undefined };
}

/** Gives whether anything has come of it. */
function writeRun(stage: Stage, motion: Motion, runner: Runner, name: Mover): boolean {
  const { journey, route, halt, isTraffic } = runner;
  const metres = journey.metresAt(1);
  const [hasMoved, moveLeft] = [metres > NO_MOVE, halt && asShare(Math.min(1, 1 - halt.time))];
  const placing = halt?.bend ? { along: halt.bend.start } : hasMoved && route?.placing(metres);
  const sheet = stage.set<Mover>(name, { ...placing, moveLeft, ...(isTraffic && trafficSpeed(motion, runner, name)) });
  if (isTraffic) return sheet !== name;
  if (hasMoved) {
    stage.tell(motion.moved(name, Math.round(metres * 100) / 100, runner.speed));
    for (const mark of marksOf(runner, metres, words.run)) stage.draw(mark);
  }
  if (name.road !== undefined && sheet.road === undefined) stage.tell(say.leaves({ name }), { overt: true });
  if (halt?.met) stage.tell(say.meets({ name, other: halt.met.other, metres }), { overt: true });
  return sheet !== name || (halt?.met ?? halt?.bend) !== undefined;
}

/** Moves some vehicles as far as they can go, and lists what stops them. Gives the runners that have changed. */
function travel(stage: Stage, motion: Motion, start: Start): Runner[] {
  const changed = forecast(stage, motion, start).filter((runner) => {
    const { sheet, route, halt } = runner;
    return (route || halt) && isVehicle(motion, sheet) && writeRun(stage, motion, runner, sheet);
  });
  const stopped = changed.filter(({ halt }) => halt?.met ?? halt?.bend);
  const isMeeting = (sheet: AnySheet, other: AnySheet) =>
    stopped.some((one) => [sheet, other].every(({ id }) => id === one.sheet.id || id === one.halt?.met?.other.id));
  forgetPassed(stage, motion, (sheet, other) => areInTouch(stage, sheet, other) && !isMeeting(sheet, other));
  for (const {
    sheet: { name },
    halt,
  } of stopped.sort((first, second) => (first.halt?.time ?? 0) - (second.halt?.time ?? 0))) {
    const [sheet, met] = [vehicleNamed(stage, motion, name) as Mover, halt?.met];
    const other = met && (vehicleNamed(stage, motion, met.other.name) ?? met.other);
    const tasks = other ? choicesAt(stage, motion, sheet, other) : halt?.bend && bendTasks(motion, sheet, halt.bend);
    for (const task of tasks ?? []) stage.raise(task);
  }
  return changed;
}

function stopWreck(stage: Stage, motion: Motion, name: Mover): void {
  if (!motion.isWrecked(name) || speedOf(motion, name) === 0) return;
  if (stage.anyway) stage.object(forbidden(words.wreck({ name })));
  else {
    stage.tell(say.wreck({ name }), { overt: true });
    setSpeed(stage, motion, name, 0);
  }
}

/** Travels, then again for those who were only waiting. What one pass lists is not yet due, so it is remembered. */
function travelOn(stage: Stage, motion: Motion, first: Start): AnySheet[] {
  const [moved, held] = [[] as AnySheet[], new Set(first.held)];
  for (let [pass, { shares }] = [0, first]; pass < MOST_PASSES && shares.size > 0; pass++) {
    const changed = travel(stage, motion, { shares, held });
    if (changed.length === 0) break;
    for (const { sheet, halt } of changed) {
      moved.push(sheet);
      if (halt?.met ?? halt?.bend) held.add(sheet.id);
      if (halt?.met && isVehicle(motion, halt.met.other)) held.add(halt.met.other.id);
    }
    const isWaiting = (sheet: Mover) => first.shares.has(sheet.id) && holdsMove(sheet) && !held.has(sheet.id);
    shares = sharesOf(vehiclesOn(stage, motion).filter(isWaiting), ({ moveLeft = 0 }) => moveLeft);
  }
  return moved;
}

const isPinned = (stage: StageView, sheet: Mover) => stage.dueFor(sheet).some(pins);

/** Gives vehicles more of their move, and makes it in time order. One that is in an undecided meeting keeps it for later. */
export function drive<V extends Mover>(stage: Stage, motion: Motion<V>, share: Shares<V> = () => 1): void {
  const [shares, held] = [new Map<number, number>(), new Set<number>()];
  for (const sheet of vehiclesOn(stage, motion)) {
    const given = share(sheet);
    if (given > 0) stopWreck(stage, motion, sheet);
    if (isPinned(stage, sheet)) held.add(sheet.id);
    if (given === 0 || !stage.placeOf(sheet)) continue;
    const moveLeft = asShare(Math.min((sheet.moveLeft ?? 0) + given, Math.max(given, 1)));
    if (moveLeft <= 0 || held.has(sheet.id)) stage.set<Mover>(sheet, { moveLeft: moveLeft || undefined });
    else shares.set(sheet.id, sheet.moveLeft === undefined ? given : moveLeft);
  }
  travelOn(stage, motion, { shares, held });
}

/** What follows from a crash comes before the rest of the move, and so does the roll to regain control. */
const isBusy = (stage: StageView, motion: Motion, sheet: Mover) =>
  stage.dueFor(sheet).some((task) => !task.optional && (!task.standing || !canSteer(motion, sheet)));

/** Resumes the held moves that nothing stops any more. Gives those concerned, none if there was nothing to do. */
export function goOn(stage: Stage, motion: Motion): AnySheet[] {
  const holding = () => vehiclesOn(stage, motion).filter((sheet) => holdsMove(sheet) && stage.placeOf(sheet));
  const revised = holding().filter((sheet) => dropStale(stage, motion, sheet));
  const free = holding().filter((sheet) => !isPinned(stage, sheet) && !isBusy(stage, motion, sheet));
  if (free.length === 0) return revised;
  const shares = sharesOf(free, ({ moveLeft = 0 }) => moveLeft);
  const isHeld = (sheet: Mover) => !shares.has(sheet.id) && (holdsMove(sheet) || isPinned(stage, sheet));
  const held = new Set(vehiclesOn(stage, motion).flatMap((sheet) => (isHeld(sheet) ? sheet.id : [])));
  const wrecks = free.filter((sheet) => motion.isWrecked(sheet) && speedOf(motion, sheet) > 0);
  for (const wreck of wrecks) stopWreck(stage, motion, wreck);
  return [...revised, ...wrecks, ...travelOn(stage, motion, { shares, held })];
}

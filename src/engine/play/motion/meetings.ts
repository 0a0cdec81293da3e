import type { Bend } from "../../../ground/bends.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { countTo } from "../../arithmetic.ts";
import { bearing } from "../../geometry.ts";
import { house, steps } from "../../steps.ts";
import type { AnySheet } from "../kind.ts";
import { bendAt, seatOf } from "../roadway.ts";
import type { Call, Stage, StageView, Task } from "../stage.ts";
import { inTheWay, isDrivingInto, type Met, speedToKeepOff, standoff } from "./contacts.ts";
import { hasImpact, type Impact, impactOf } from "./impact.ts";
import { canSteer, MOST_PASSED, type Motion, type Mover, speedOf, vehicleNamed, vehiclesOn } from "./motion.ts";
import { routeOf } from "./route.ts";
import { wayRound } from "./sidesteps.ts";

const say = steps("road", {
  letPass: house(
    "By the game master's word, {name} gets past {other}.",
    "Sur décision du MJ, {name} passe malgré {other}.",
  ),
});

const words = {
  getRound: t("Try to get round", "Tenter l'évitement"),
  collide: t("Resolve the collision", "Résoudre la collision"),
  brake: t("Brake in time", "Freiner à temps"),
  left: phrase("Take the bend: {angle}° left", "Prendre le virage : {angle}° à gauche"),
  right: phrase("Take the bend: {angle}° right", "Prendre le virage : {angle}° à droite"),
};

export const isBend = ({ input }: Call): boolean => input?.purpose === "bend";

/** While it is due, those that it names stay where they are. */
export const pins = (task: Task): boolean => hasImpact(task) || isBend(task);

export function bendTasks(motion: Motion, sheet: Mover, { angle: whole, side }: Bend): Task[] {
  const turns = Math.ceil(whole / motion.sharpestTurn);
  const angle = Math.round((100 * whole) / turns) / 100;
  const call = motion.turn(sheet, { angle, towards: side, purpose: "bend" });
  return countTo(turns).map(() => ({ ...call, text: words[side]({ angle }) }));
}

export function crashTask<V extends Mover, O extends AnySheet>(
  stage: StageView,
  motion: Motion<V, O>,
  sheet: V,
  { other, at, otherAt }: Partial<Met<V | O>> & { readonly other: V | O },
): Task {
  const call = motion.crash(stage, sheet, other);
  return { ...call, input: { ...call.input, impact: at && otherAt && impactOf({ at, otherAt }) }, text: words.collide };
}

/** The ways out of a meeting. Colliding comes straight after getting round, where programs have always found it. */
export function choicesAt(stage: StageView, motion: Motion, sheet: Mover, other: AnySheet): Task[] {
  const places = standoff(stage, sheet, other);
  if (!places) return [];
  const steers = canSteer(motion, sheet);
  const wanted = speedToKeepOff(motion, sheet, other, bearing(places.at, places.otherAt));
  const ways = [
    [steers && wayRound(stage, motion, sheet, other) && motion.getRound(stage, sheet, other), words.getRound],
    [motion.crash(stage, sheet, other), words.collide],
    [steers && wanted < speedOf(motion, sheet) && motion.brake(stage, sheet, wanted), words.brake],
  ] as const;
  const shared = { target: other.name, optional: true, pressing: true, choice: `${sheet.id}>${other.id}` };
  return ways.flatMap(([call, text]) =>
    call ? { ...call, ...shared, input: { ...call.input, impact: impactOf(places) }, text } : [],
  );
}

function solidNamed(stage: StageView, motion: Motion, name: string | undefined): AnySheet | undefined {
  return vehicleNamed(stage, motion, name) ?? motion.obstacles(stage).find((sheet) => sheet.name === name);
}

const signatureOf = (tasks: readonly Task[]) => JSON.stringify(tasks.map(({ rule, input }) => [rule, input]));

/** Withdraws the meetings and the bends that events have overtaken. One that still holds is found again. */
export function dropStale(stage: Stage, motion: Motion, sheet: Mover): boolean {
  const own = stage.dueFor(sheet).filter(({ actor }) => actor === sheet.name);
  const choices = own.filter((task) => task.choice && hasImpact(task));
  const other = choices.length > 0 ? solidNamed(stage, motion, choices[0]?.target) : undefined;
  const current = other && isDrivingInto(stage, motion, sheet, other) ? choicesAt(stage, motion, sheet, other) : [];
  const isMeetingOver = signatureOf(choices) !== signatureOf(current);
  if (isMeetingOver) stage.withdraw(sheet, ({ choice }) => choice === choices[0]?.choice);

  const [bend, isMoving] = [bendAt(seatOf(stage, sheet)), speedOf(motion, sheet) > 0];
  const isBendOver = own.some(isBend) && !(bend && isMoving && canSteer(motion, sheet));
  if (isBendOver) stage.withdraw(sheet, isBend);
  if (isBendOver && bend && isMoving) stage.set<Mover>(sheet, { road: undefined, heading: bend.entry });
  return isMeetingOver || isBendOver;
}

/** Braking is tried once at a meeting. If it is not enough, the collision follows at the new speed. */
export function afterBraking(stage: Stage, motion: Motion, sheet: Mover, impact: Impact): boolean {
  const line = impact.length > 0 ? routeOf(stage, sheet, 1)?.line : undefined;
  const met =
    line && inTheWay(stage, motion, sheet, line).find(({ other }) => isDrivingInto(stage, motion, sheet, other));
  if (met) closeMeeting(stage, sheet, crashTask(stage, motion, sheet, met));
  return met !== undefined;
}

/** Its choice is made, though the rule was done directly and not taken from the list. */
export function closeMeeting(stage: Stage, sheet: AnySheet, sequel?: Task): void {
  stage.withdraw(sheet, (task) => task.optional === true && task.actor === sheet.name && hasImpact(task));
  if (sequel) stage.raise(sequel);
}

export const goPast = <V extends Mover>(stage: Stage, sheet: V, { name }: AnySheet): V =>
  stage.set<Mover>(sheet, { passing: [...new Set([...(sheet.passing ?? []), name])].slice(-MOST_PASSED) }) as V;

/** A meeting that is set aside lets the two go through each other. Gives whether the task was one. */
export function letPass(stage: Stage, motion: Motion, task: Task): boolean {
  const sheet = hasImpact(task) ? vehicleNamed(stage, motion, task.actor) : undefined;
  const other = sheet && solidNamed(stage, motion, task.target);
  if (!sheet || !other || !isDrivingInto(stage, motion, sheet, other)) return false;
  goPast(stage, sheet, other);
  stage.tell(say.letPass({ name: sheet, other }), { overt: true });
  return true;
}

/** Once two have parted, they can meet again. */
export function forgetPassed(stage: Stage, motion: Motion, isStillOn: (sheet: Mover, other: AnySheet) => boolean) {
  for (const sheet of vehiclesOn(stage, motion).filter(({ passing }) => passing)) {
    const others = (sheet.passing ?? []).flatMap((name) => solidNamed(stage, motion, name) ?? []);
    const passing = others.filter((other) => isStillOn(sheet, other)).map(({ name }) => name);
    stage.set<Mover>(sheet, { passing: passing.length > 0 ? passing : undefined });
  }
}

/** The game master's hand ends whatever a vehicle was in the middle of. */
export function afterOverride(stage: Stage, motion: Motion | undefined, before: AnySheet, after: AnySheet): void {
  if (!motion) return;
  const sheet = vehicleNamed(stage, motion, after.name);
  if (sheet && speedOf(motion, before) !== speedOf(motion, after)) stage.set<Mover>(sheet, { usualSpeed: undefined });
  if (before.x === after.x && before.y === after.y) return;
  const crashes = stage.dueFor(after).filter((task) => !task.optional && hasImpact(task));
  stage.withdraw(after, pins);
  for (const { input, ...task } of crashes) stage.raise({ ...task, input: { ...input, impact: undefined } });
  if (sheet) stage.set<Mover>(sheet, { moveLeft: undefined, passing: undefined });
}

import {
  angleBetween,
  bind,
  crashAt,
  farApart,
  from,
  headingsOf,
  IMPACT_OPTION,
  IMPACT_SOURCE,
  keepApart,
  naming,
  phrase,
  point,
  reading,
  type Stage,
  setSpeed,
  sideHit,
  sideTowards,
  steps,
  type Task,
  t,
} from "../../../engine/index.ts";
import { meanHeading } from "../accident-path.ts";
import { collision, isNearlyFixed } from "../collision.ts";
import { lossOfControl } from "../loss-of-control.ts";
import { obstacle as obstacleRule } from "../obstacle.ts";
import { vehicleDamage } from "../vehicle-damage.ts";
import { goThrough } from "./going-through.ts";
import { motion } from "./motion.ts";
import { obstacle, type Vehicle, vehicle } from "./sheets.ts";

const say = steps("avenir.crash", {
  together: reading("Both go on along a heading of {heading}°.", "Tous deux poursuivent sur un cap de {heading}°."),
});

const words = {
  impact: phrase(
    "{@actor|An impact|# hits}{@target|| #} at {impactSpeed} km/h.",
    "{@actor|Un choc|# percute}{@target|| #} à {impactSpeed} km/h.",
  ),
  stopped: naming("{@subject|The vehicle} stops dead.", "{@subject|Le véhicule} s'arrête net."),
  through: naming("{@subject|The vehicle} goes through.", "{@subject|Le véhicule} passe au travers."),
  side: t("The side turned to the other", "Le côté tourné vers l'autre"),
  struck: t("Resolve the damage to the vehicle that was struck", "Résoudre les dommages du véhicule percuté"),
};

/** A vehicle that still moves is out of control; one that is stopped has no accident left to suffer. */
function shake(stage: Stage, sheet: Vehicle, speed: number): Vehicle {
  if (speed === 0) stage.withdraw(sheet, ({ rule }) => rule === lossOfControl.id);
  return stage.set(setSpeed(stage, motion, sheet, speed), { controlLost: speed > 0 });
}

/** The damage, each for its own vehicle; then the accident of a roll that has failed; and last the rolls for control. */
function aftermath(tasks: readonly Task[], stage: Stage, shaken: readonly (string | undefined)[]): Task[] {
  for (const task of tasks) if (task.rule === vehicleDamage.id) stage.raise({ ...task, target: undefined });
  const sheets = shaken.flatMap((name) => stage.find(vehicle, name) ?? []);
  for (const sheet of sheets) {
    const isAccident = ({ rule, optional }: Task) => rule === lossOfControl.id && !optional;
    const accidents = stage.dueFor(sheet).filter(isAccident);
    stage.withdraw(sheet, isAccident);
    for (const { rule, actor, input, text } of accidents) stage.raise({ rule, actor, input, text });
  }
  for (const sheet of sheets) stage.renew(sheet);
  return [];
}

export const collisionBinding = bind(collision, {
  actor: [vehicle],
  target: [vehicle],
  options: IMPACT_OPTION,
  inputs: {
    speedA: from("actor", "speed"),
    speedB: from("target", "speed"),
    spacesA: from("actor", "spaces"),
    spacesB: from("target", "spaces"),
    angle: {
      about: t("The angle between their headings", "L'angle entre leurs caps"),
      measured: true,
      value({ actor, target, stage }) {
        const headings = headingsOf(stage, actor, target);
        return headings && angleBetween(...headings);
      },
    },
    locationA: { about: words.side, measured: true, value: (situation) => sideHit(situation, "actor") },
    locationB: {
      about: words.side,
      measured: true,
      value(situation) {
        const headings =
          situation.given.angle === undefined
            ? headingsOf(situation.stage, situation.actor, situation.target)
            : undefined;
        return sideHit(situation, "target") ?? (headings && sideTowards(headings[1], headings[0] + 180));
      },
    },
    impact: IMPACT_SOURCE,
  },
  writes: t(
    "Both vehicles' speed, heading and place; both lose control.",
    "La vitesse, le cap et la position des deux véhicules, qui perdent le contrôle.",
  ),
  objections: (situation) => [farApart(situation)],
  told: ({ outcome: { impactSpeed } }) => words.impact({ impactSpeed }),
  apply({ actor, target, input: { speedA, speedB, angle }, options, outcome: { speedAfter } }, stage) {
    crashAt(stage, motion, { actor, target }, options.impact);
    const shaken = [actor, target].flatMap((sheet) => (sheet ? shake(stage, sheet, speedAfter) : []));
    const headings = headingsOf(stage, actor, target);
    if (!headings) return;
    // A skidding vehicle doesn't travel the way it points, so its path is taken from the angle.
    const [pointing, pathB] = headings;
    const [left, right] = [pathB - angle, pathB + angle];
    const pathA = angleBetween(left, pointing) <= angleBetween(right, pointing) ? left : right;
    const heading = meanHeading({ heading: pathA, speed: speedA }, { heading: pathB, speed: speedB });
    if (heading === undefined || headings.every((one) => angleBetween(one, heading) === 0)) return;
    stage.tell(say.together({ heading }));
    for (const sheet of shaken) point(stage, sheet, heading);
  },
  followUps(tasks, { actor, target }, stage) {
    for (const sheet of actor ? keepApart(stage, motion, actor, target) : []) shake(stage, sheet, 0);
    return actor || target ? aftermath(tasks, stage, [actor?.name, target?.name]) : tasks;
  },
});

export const obstacleBinding = bind(obstacleRule, {
  actor: [vehicle],
  target: [obstacle, vehicle],
  alone: true,
  options: IMPACT_OPTION,
  inputs: {
    speed: from("actor", "speed"),
    spaces: from("actor", "spaces"),
    material: from("target", "material"),
    reflectivity: {
      about: t("The target's, unless a material is given", "Celle de la cible, sauf si une matière est indiquée"),
      value: ({ target, given }) =>
        target?.kind === "obstacle" && given.material === undefined ? target.reflectivity : undefined,
    },
    through: from("target", "through"),
    location: { about: words.side, measured: true, value: (situation) => sideHit(situation, "actor") },
    impact: IMPACT_SOURCE,
  },
  writes: t(
    "The actor's speed and place; it loses control if it still moves. A slow vehicle can be the obstacle, and is damaged too.",
    "La vitesse et la position de l'acteur, qui perd le contrôle s'il roule encore. Un véhicule lent peut servir d'obstacle, et subit aussi des dommages.",
  ),
  suits: ({ actor, target }) => target?.kind !== "vehicle" || isNearlyFixed(actor?.speed ?? 0, target.speed ?? 0),
  objections: (situation) => [farApart(situation)],
  told: ({ outcome }) => (outcome.speedAfter > 0 ? words.through : words.stopped),
  apply({ actor, target, options: { impact }, outcome: { speedAfter } }, stage) {
    crashAt(stage, motion, { actor, target }, impact);
    if (!actor) return;
    const shaken = shake(stage, actor, speedAfter);
    if (speedAfter > 0 && target) goThrough(stage, shaken, target, impact);
  },
  followUps(tasks, played, stage) {
    const { actor, target, options, outcome } = played;
    if (!actor) return tasks;
    if (target?.kind !== "vehicle") return aftermath(tasks, stage, [actor.name]);
    const input = {
      level: outcome.levelOnObstacle,
      location: sideHit({ actor, target, stage, given: options }, "target"),
    };
    return aftermath([...tasks, { rule: vehicleDamage.id, actor: target.name, input, text: words.struck }], stage, [
      actor.name,
    ]);
  },
});

import {
  aimedAt,
  angleBetween,
  beyond,
  bind,
  crashAt,
  distanceBetween,
  from,
  headingsOf,
  house,
  IMPACT_OPTION,
  IMPACT_SOURCE,
  inTheWay,
  naming,
  offerOn,
  onMap,
  passage,
  phrase,
  pierce,
  reachOfGap,
  reading,
  type Stage,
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
import { type Obstacle, obstacle, type Vehicle, vehicle } from "./sheets.ts";
import { collisionTask } from "./tasks.ts";

const say = steps("avenir.crash", {
  gap: house("It leaves a gap {width} m wide in {name}.", "Il ouvre dans {name} une brèche de {width} m."),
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
function shake(stage: Stage, sheet: Vehicle, speed: number, controlLost: boolean): Vehicle {
  if (speed === 0) stage.withdraw(sheet, ({ rule }) => rule === lossOfControl.id);
  return stage.set(sheet, { speed, controlLost });
}

function goThrough(stage: Stage, sheet: Vehicle, wall: Obstacle, impact: readonly number[]): void {
  const { width, heading = 0 } = sheet;
  const { through, clear } = passage(impact, heading) ?? {};
  const [start, at] = [stage.placeOf(sheet), aimedAt(stage, sheet, wall, through)];
  if (!at) return;
  const holed = pierce(stage, obstacle, wall, { ...at, radius: reachOfGap(stage, wall, at, width, heading) });
  // A door may be narrower than the vehicle, which then meets the wall around it.
  const others = stage.all(obstacle).filter(({ id, points }) => points && !holed.some((one) => one.id === id));
  const [met] = start && clear ? inTheWay(stage, sheet, others, distanceBetween(start, clear)) : [];
  if (met) stage.raise({ ...collisionTask(sheet, met.other, {}), ...offerOn(met) });
  stage.set(sheet, { ...(met ? onMap(met.at) : clear) });
  stage.tell(say.gap({ name: wall, width: sheet.width }), { overt: true });
}

/** The damage, each for its own vehicle, and then the rolls for control. */
function aftermath(tasks: readonly Task[], stage: Stage, shaken: readonly (string | undefined)[]): Task[] {
  for (const task of tasks) if (task.rule === vehicleDamage.id) stage.raise({ ...task, target: undefined });
  for (const name of shaken) {
    const sheet = stage.find(vehicle, name);
    if (sheet) stage.renew(sheet);
  }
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
  told: ({ outcome: { impactSpeed } }) => words.impact({ impactSpeed }),
  apply({ actor, target, input: { speedA, speedB, angle }, options, outcome: { speedAfter } }, stage) {
    crashAt(stage, { actor, target }, options.impact);
    const shaken = [actor, target].flatMap((sheet) => (sheet ? shake(stage, sheet, speedAfter, true) : []));
    const headings = headingsOf(stage, actor, target);
    if (!headings) return;
    // A skidding vehicle doesn't travel the way it points, so its path is taken from the angle.
    const [pointing, pathB] = headings;
    const [left, right] = [pathB - angle, pathB + angle];
    const pathA = angleBetween(left, pointing) <= angleBetween(right, pointing) ? left : right;
    const heading = meanHeading({ heading: pathA, speed: speedA }, { heading: pathB, speed: speedB });
    if (heading === undefined || headings.every((one) => angleBetween(one, heading) === 0)) return;
    stage.tell(say.together({ heading }));
    for (const sheet of shaken) stage.set(sheet, { heading });
  },
  followUps: (tasks, { actor, target }, stage) =>
    actor || target ? aftermath(tasks, stage, [actor?.name, target?.name]) : tasks,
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
  told: ({ outcome }) => (outcome.speedAfter > 0 ? words.through : words.stopped),
  apply({ actor, target, options: { impact }, outcome: { speedAfter } }, stage) {
    crashAt(stage, { actor, target }, impact);
    if (!actor) return;
    const shaken = shake(stage, actor, speedAfter, speedAfter > 0);
    if (speedAfter === 0) return;
    if (target?.kind === "obstacle" && target.points) goThrough(stage, shaken, target, impact);
    else stage.set(shaken, { ...beyond(impact, actor.heading ?? 0) });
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

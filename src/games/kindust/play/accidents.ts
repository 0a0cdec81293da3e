import { advance, angleBetween } from "../../../engine/geometry.ts";
import { phrase, t } from "../../../engine/index.ts";
import {
  crashAt,
  headingsOf,
  IMPACT_OPTION,
  IMPACT_SOURCE,
  impactOf,
  sideHit,
  withdrawOffers,
} from "../../../engine/play/impact.ts";
import { bind, from, type Mark, onMap, type Stage, type StageView } from "../../../engine/play/index.ts";
import { speedAlong } from "../../../engine/play/road.ts";
import { collision } from "../collision.ts";
import { SKIDS } from "../failure.table.ts";
import { failure, occupantShare } from "../failure.ts";
import { hurtOccupants, spendFate } from "./occupants.ts";
import { type Obstacle, obstacle, type Vehicle, vehicle } from "./sheets.ts";
import { firstAhead, raiseControl, stop } from "./tasks.ts";

const words = {
  skid: phrase("Skid, {reach} m", "Dérapage sur {reach} m"),
  rollovers: phrase("{count|# rollover|# rollovers}", "{count|# tonneau|# tonneaux}"),
  thrownBack: phrase("Thrown back {metres} m", "Recul de {metres} m"),
};

function skidMarks(stage: StageView, sheet: Vehicle | undefined, reach: number): Mark[] {
  const [start, ahead] = [stage.placeOf(sheet), firstAhead(stage, sheet)?.other];
  if (!sheet || !start || reach === 0) return [];
  const touches = ahead && (stage.distance(sheet, ahead) ?? reach) < reach ? [ahead.name] : [];
  const points = [start, advance(start, sheet.heading ?? 0, reach)];
  return [
    {
      shape: "line",
      points,
      label: words.skid({ reach }),
      tone: touches.length > 0 ? "danger" : "warning",
      owner: sheet.name,
      touches,
    },
  ];
}

export const failureBinding = bind(failure, {
  actor: [vehicle],
  target: [vehicle, obstacle],
  alone: true,
  inputs: {
    speed: from("actor", "speed"),
    belted: from("driver", "belted"),
    obstacleDistance: {
      about: t(
        "The distance to the target, or to the first thing ahead",
        "La distance de la cible, ou de ce qui se trouve droit devant",
      ),
      measured: true,
      value: ({ actor, target, stage }) => stage.distance(actor, target ?? firstAhead(stage, actor)?.other),
    },
    obstacleSpeed: {
      about: t("How fast that draws away from the actor", "La vitesse à laquelle cet obstacle s'éloigne de l'acteur"),
      measured: true,
      value({ actor, target, stage }) {
        const other = target ?? firstAhead(stage, actor)?.other;
        return other && speedAlong(other, actor?.heading ?? 0);
      },
    },
  },
  writes: t(
    "The actor's speed, structure, roof and fire; each occupant's life, by their own belt, and fate.",
    "La vitesse de l'acteur, sa structure, s'il est sur le toit ou en feu ; la vie de chaque occupant, selon sa propre ceinture, et son destin.",
  ),
  suits: ({ target }) => !target,
  preview: ({ actor, given, stage }) =>
    given.critical || given.rollover ? [] : SKIDS.flatMap(({ reach }) => skidMarks(stage, actor, reach)),
  apply({ actor, outcome }, stage) {
    if (!actor) return;
    const { speedAfter, reach, rollovers: count, damage, onRoof, fire, fatePoints } = outcome;
    withdrawOffers(stage, actor);
    if (reach > 0) {
      for (const mark of skidMarks(stage, stage.set(actor, { speed: speedAfter }), reach)) stage.draw(mark);
      return;
    }
    const structure = actor.structure === undefined ? undefined : actor.structure - damage;
    stage.set(stop(stage, actor), {
      structure,
      onRoof: count > 0 ? onRoof : actor.onRoof,
      onFire: actor.onFire || fire,
    });
    hurtOccupants(stage, actor, ({ belted }) => occupantShare(damage, belted));
    spendFate(stage, actor, fatePoints);
    const centre = stage.placeOf(actor);
    if (centre && count > 0)
      stage.draw({ shape: "spot", centre, label: words.rollovers({ count }), tone: "danger", owner: actor.name });
  },
  followUps(tasks, { actor, target, outcome }, stage) {
    if (!stage.placeOf(actor) && !target) return tasks;
    const met = firstAhead(stage, actor);
    const other = target ?? met?.other;
    if (!outcome.hitsObstacle) return [];
    if (!other) return tasks;
    const impact = met?.other.name === other.name ? impactOf(met) : undefined;
    // Between two vehicles, their headings tell the kind of collision.
    const kind = other.kind === "vehicle" && kindOf(stage, actor, other) ? undefined : "head-on";
    return tasks.map((task) => ({ ...task, target: other.name, input: { kind, impact } }));
  },
});

function kindOf(stage: StageView, actor: Vehicle | undefined, target: Vehicle | Obstacle | undefined) {
  if (target?.kind === "obstacle") return "head-on";
  const headings = headingsOf(stage, actor, target);
  if (!headings) return undefined;
  const angle = angleBetween(...headings);
  return angle <= 45 ? "same-direction" : angle >= 135 ? "head-on" : "side";
}

function throwBack(stage: Stage, sheet: Vehicle, metres: number): void {
  const start = stage.placeOf(sheet);
  if (!start) return;
  const end = onMap(advance(start, sheet.heading ?? 0, -metres));
  stage.set(sheet, end);
  stage.draw({
    shape: "line",
    points: [start, end],
    label: words.thrownBack({ metres }),
    tone: "warning",
    owner: sheet.name,
  });
}

export const collisionBinding = bind(collision, {
  actor: [vehicle],
  target: [vehicle, obstacle],
  alone: true,
  options: IMPACT_OPTION,
  inputs: {
    kind: {
      about: t(
        "From their headings: the same direction up to 45° apart, head-on from 135° or against an obstacle",
        "D'après leurs caps : même sens jusqu'à 45° d'écart, frontale dès 135° ou contre un obstacle",
      ),
      measured: true,
      value: ({ actor, target, stage }) => kindOf(stage, actor, target),
    },
    speed: from("actor", "speed"),
    otherSpeed: from("target", "speed"),
    armour: from("actor", "armour"),
    structure: from("actor", "structure"),
    location: {
      about: t("The side turned to the target", "Le côté tourné vers la cible"),
      measured: true,
      value(situation) {
        const side = sideHit(situation, "actor");
        const { kind } = situation.given;
        // A kind that was given outweighs positions that don't bear it out.
        return kind === undefined ||
          kind === "same-direction" ||
          (kind === "side") === (side === "left" || side === "right")
          ? side
          : undefined;
      },
    },
    otherVehicle: {
      about: t("Whether the target is a vehicle", "Si la cible est un véhicule"),
      value: ({ actor, target }) => actor && target?.kind === "vehicle",
    },
    impact: IMPACT_SOURCE,
  },
  writes: t(
    "The actor's structure, speed, place and control, and each occupant's life. The target's own collision follows.",
    "La structure, la vitesse, la position et le contrôle de l'acteur, et la vie de chaque occupant. La collision de la cible vient ensuite.",
  ),
  apply({ actor, target, options, outcome }, stage) {
    crashAt(stage, { actor, target }, options.impact);
    if (!actor) return;
    const { structureLeft, speedAfter, regainControl, pushedBack, occupantDamage } = outcome;
    const state = stage.set(actor, {
      structure: structureLeft ?? undefined,
      speed: speedAfter,
      controlLost: regainControl && !actor.onRoof,
    });
    if (!regainControl) throwBack(stage, stop(stage, state), pushedBack);
    hurtOccupants(stage, actor, () => occupantDamage);
  },
  followUps(tasks, { actor, outcome }, stage) {
    if (!actor) return tasks;
    for (const task of tasks) if (task.rule === collision.id) stage.raise(task);
    // A driver who has already failed to regain control waits for the next round, so that a pile-up comes to an end.
    if (outcome.regainControl && !actor.onRoof && !actor.controlLost) raiseControl(stage, actor);
    return [];
  },
});

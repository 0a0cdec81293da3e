import {
  advance,
  angleBetween,
  bind,
  crashAt,
  from,
  headingsOf,
  IMPACT_OPTION,
  IMPACT_SOURCE,
  inTheWay,
  onMap,
  phrase,
  type Stage,
  type StageView,
  sideHit,
  t,
} from "../../../engine/index.ts";
import { collision } from "../collision.ts";
import { hurtOccupants } from "./occupants.ts";
import { type Obstacle, obstacle, type Vehicle, vehicle } from "./sheets.ts";
import { stop } from "./tasks.ts";

const takes = phrase(
  "{@subject|The vehicle} takes {damage} damage.",
  "{@subject|Le véhicule} subit {damage|# point|# points} de dégâts.",
);
const thrownBack = phrase("Thrown back {metres} m", "Recul de {metres} m");

export function kindOf(stage: StageView, actor: Vehicle | undefined, target: Vehicle | Obstacle | undefined) {
  if (target?.kind === "obstacle") return "head-on";
  const headings = headingsOf(stage, actor, target);
  if (!headings) return undefined;
  const angle = angleBetween(...headings);
  return angle <= 45 ? "same-direction" : angle >= 135 ? "head-on" : "side";
}

function throwBack(stage: Stage, sheet: Vehicle, metres: number): void {
  const start = stage.placeOf(sheet);
  if (!start) return;
  const [back, walls] = [(sheet.heading ?? 0) + 180, stage.all(obstacle).filter(({ points }) => points)];
  const end = onMap(inTheWay(stage, sheet, walls, metres, back)[0]?.at ?? advance(start, back, metres));
  stage.set(sheet, end);
  stage.draw({
    shape: "line",
    points: [start, end],
    label: thrownBack({ metres }),
    tone: "warning",
    owner: sheet.name,
  });
}

export const collisionBinding = bind(collision, {
  actor: [vehicle],
  target: [vehicle, obstacle],
  harms: { role: "actor", by: "damage" },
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
  told: ({ outcome: { damage } }) => takes({ damage }),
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
  // The roll for control is owed by the sheet. One that has already failed waits for the next round, so pile-ups end.
  followUps: (tasks, { actor }) => (actor ? tasks.filter(({ rule }) => rule === collision.id) : tasks),
});

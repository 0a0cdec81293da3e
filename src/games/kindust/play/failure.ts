import {
  advance,
  bind,
  closeMeeting,
  crashTask,
  from,
  fromDriver,
  headingNow,
  holdsMove,
  isBend,
  type Mark,
  onSlide,
  phrase,
  type StageView,
  setSpeed,
  slide,
  speedAlong,
  standoff,
  standsStill,
  t,
  warningOf,
} from "../../../engine/index.ts";
import { SKIDS } from "../failure.table.ts";
import { failure, occupantShare } from "../failure.ts";
import { kindOf } from "./collision.ts";
import { motion } from "./motion.ts";
import { hurtOccupants, spendFate } from "./occupants.ts";
import { character, type Obstacle, obstacle, type Vehicle, vehicle } from "./sheets.ts";
import { stop } from "./tasks.ts";

const words = {
  skid: phrase("Skid, {reach} m", "Dérapage sur {reach} m"),
  rollovers: phrase("{count|# rollover|# rollovers}", "{count|# tonneau|# tonneaux}"),
};

/** Far past any skid. */
const LOOK_AHEAD = 1000;

const ahead = (stage: StageView, sheet: Vehicle | undefined, metres = LOOK_AHEAD) =>
  sheet ? onSlide(stage, motion, sheet, { heading: headingNow(stage, sheet), metres }) : [];

/** How far the vehicle would skid before it touched the target, or else the first thing ahead. */
function distanceAhead(stage: StageView, sheet: Vehicle | undefined, target: Vehicle | Obstacle | undefined) {
  const met = ahead(stage, sheet).find(({ other }) => !target || other.id === target.id);
  const metres = met?.metres ?? standoff(stage, sheet, target)?.gap;
  return metres === undefined ? undefined : Math.max(0, Math.round(100 * metres) / 100);
}

function skidMarks(stage: StageView, sheet: Vehicle | undefined, reach: number): Mark[] {
  const start = stage.placeOf(sheet);
  if (!sheet || !start) return [];
  const touches = ahead(stage, sheet, reach).flatMap(({ other, metres }) => (metres < reach ? other.name : []));
  const points = [start, advance(start, headingNow(stage, sheet), reach)];
  return [{ shape: "line", points, label: words.skid({ reach }), owner: sheet.name, ...warningOf(touches, "warning") }];
}

export const failureBinding = bind(failure, {
  actor: [vehicle],
  target: [vehicle, obstacle],
  ownRolls: 1,
  alone: true,
  inputs: {
    speed: from("actor", "speed"),
    belted: fromDriver(character, "belted"),
    obstacleDistance: {
      about: t(
        "How far the actor goes before it touches the target, or the first thing ahead",
        "Ce que parcourt l'acteur avant de toucher la cible, ou ce qui se trouve droit devant",
      ),
      measured: true,
      value: ({ actor, target, stage }) => distanceAhead(stage, actor, target),
    },
    obstacleSpeed: {
      about: t("How fast that draws away from the actor", "La vitesse à laquelle cet obstacle s'éloigne de l'acteur"),
      measured: true,
      value({ actor, target, stage }) {
        const other = target ?? ahead(stage, actor)[0]?.other;
        return other && speedAlong(other, actor?.heading ?? 0);
      },
    },
  },
  writes: t(
    "The actor's speed, place, structure, roof and fire; each occupant's life, by their own belt, and fate.",
    "La vitesse de l'acteur, sa position, sa structure, s'il est sur le toit ou en feu ; la vie de chaque occupant, selon sa propre ceinture, et son destin.",
  ),
  suits: ({ actor, target }) => !target && actor?.speed !== 0,
  objections: ({ actor, given }) => [standsStill(actor, given.speed)],
  preview: ({ actor, given, stage }) =>
    given.critical || given.rollover ? [] : SKIDS.flatMap(({ reach }) => skidMarks(stage, actor, reach)),
  // What it skids into may be hidden. The collision tells of it.
  told: ({ input, outcome }) => [{ headline: failure.headline({ ...outcome, hitsObstacle: false }, input) }],
  apply({ actor, input, outcome }, stage) {
    if (!actor) return;
    const { speedAfter, reach, rollovers: count, damage, onRoof, fire, fatePoints } = outcome;
    closeMeeting(stage, actor);
    stage.withdraw(actor, isBend);
    if (reach > 0) {
      for (const mark of skidMarks(stage, actor, reach)) stage.draw(mark);
      // Between two moves, a skid that hits nothing is part of the next one.
      const path = { heading: headingNow(stage, actor), metres: reach };
      const skidded = outcome.hitsObstacle || holdsMove(actor) ? slide(stage, motion, actor, path) : undefined;
      setSpeed(stage, motion, skidded?.sheet ?? actor, speedAfter);
      return;
    }
    const structure = actor.structure === undefined ? undefined : actor.structure - damage;
    stage.set(stop(stage, actor), {
      structure,
      onRoof: count > 0 ? onRoof : actor.onRoof,
      onFire: actor.onFire || fire,
    });
    // The rule's own `belted` is the driver's, so a figure typed there wins over that sheet.
    const driver = stage.pilot(actor, character);
    hurtOccupants(stage, actor, ({ id, belted }) => occupantShare(damage, id === driver?.id ? input.belted : belted));
    spendFate(stage, actor, fatePoints);
    const centre = stage.placeOf(actor);
    if (centre && count > 0)
      stage.draw({ shape: "spot", centre, label: words.rollovers({ count }), tone: "danger", owner: actor.name });
  },
  followUps(tasks, { actor, target, outcome }, stage) {
    if (!stage.placeOf(actor) && !target) return tasks;
    const skidded = stage.find(vehicle, actor?.name);
    if (!outcome.hitsObstacle) return [];
    const [met] = ahead(stage, skidded, 1);
    const other = met?.other ?? target;
    if (!skidded || !other) return tasks;
    const crash = met && crashTask(stage, motion, skidded, met);
    const kind = kindOf(stage, skidded, other) ? undefined : "head-on";
    return tasks.map((task) => ({ ...task, target: other.name, input: { ...crash?.input, kind } }));
  },
});

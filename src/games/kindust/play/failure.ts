import {
  advance,
  bind,
  distanceBetween,
  from,
  fromDriver,
  impactOf,
  type Mark,
  phrase,
  type StageView,
  speedAlong,
  t,
  warningOf,
  withdrawOffers,
} from "../../../engine/index.ts";
import { SKIDS } from "../failure.table.ts";
import { failure, occupantShare } from "../failure.ts";
import { kindOf } from "./collision.ts";
import { hurtOccupants, spendFate } from "./occupants.ts";
import { character, type Obstacle, obstacle, type Vehicle, vehicle } from "./sheets.ts";
import { allAhead, firstAhead, stop } from "./tasks.ts";

const words = {
  skid: phrase("Skid, {reach} m", "Dérapage sur {reach} m"),
  rollovers: phrase("{count|# rollover|# rollovers}", "{count|# tonneau|# tonneaux}"),
};

/** A wall is as far as the place where the vehicle would strike it, and not as its nearest part. */
function distanceAhead(stage: StageView, sheet: Vehicle | undefined, other: Vehicle | Obstacle | undefined) {
  if (!stage.piecesOf(other)) return stage.distance(sheet, other);
  const [start, met] = [stage.placeOf(sheet), allAhead(stage, sheet).find((one) => one.other.id === other?.id)];
  return start && met ? Math.round(100 * distanceBetween(start, met.otherAt)) / 100 : stage.distance(sheet, other);
}

function skidMarks(stage: StageView, sheet: Vehicle | undefined, reach: number): Mark[] {
  const start = stage.placeOf(sheet);
  if (!sheet || !start || reach === 0) return [];
  const isReached = ({ other }: ReturnType<typeof allAhead>[number]) =>
    (distanceAhead(stage, sheet, other) ?? reach) < reach;
  const touches = allAhead(stage, sheet).flatMap((met) => (isReached(met) ? met.other.name : []));
  const points = [start, advance(start, sheet.heading ?? 0, reach)];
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
        "The distance to the target, or to the first thing ahead",
        "La distance de la cible, ou de ce qui se trouve droit devant",
      ),
      measured: true,
      value: ({ actor, target, stage }) => distanceAhead(stage, actor, target ?? firstAhead(stage, actor)?.other),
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
  // What it skids into may be hidden. The collision tells of it.
  told: ({ input, outcome }) => [{ headline: failure.headline({ ...outcome, hitsObstacle: false }, input) }],
  apply({ actor, input, outcome }, stage) {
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

import { bind, ON_SIDE, phrase, printed, type Sheet, type StageView, steps, t } from "../../../engine/index.ts";
import { location } from "../fields.ts";
import { vehicleDamage } from "../vehicle-damage.ts";
import { ARMOUR_FIELDS, character, MOST_ATTACKS, type Vehicle, vehicle } from "./sheets.ts";

const say = steps("avenir.passenger", {
  attacked: printed(
    "{name} suffers that attack, to be resolved with chapter 5.",
    "{name} subit cette attaque, à résoudre selon le chapitre 5.",
  ),
});

const takes = phrase(
  "{@subject|The vehicle} takes {damage} damage {side}.",
  "{@subject|Le véhicule} subit {damage|# dommage|# dommages} {side}.",
);

interface Parties {
  readonly actor: Vehicle | undefined;
  readonly target: Vehicle | Sheet<typeof character> | undefined;
}

/** The vehicle may be named as either part, or through the passenger who is the target. */
function vehicleHit({ actor, target }: Parties, stage: StageView): Vehicle | undefined {
  if (target?.kind === "vehicle") return target;
  return actor ?? stage.carrier(target, vehicle);
}

function passengerHit({ target }: Parties, hit: Vehicle, stage: StageView) {
  if (target?.kind === "character") return target;
  return stage.pilot(hit, character) ?? stage.occupants(hit, character)[0];
}

export const damageBinding = bind(vehicleDamage, {
  actor: [vehicle],
  target: [character, vehicle],
  harms: { role: "actor", by: "damage" },
  alone: true,
  inputs: {
    armour: {
      about: t("The vehicle's armour on that side", "Le blindage du véhicule de ce côté"),
      value(situation) {
        const hit = vehicleHit(situation, situation.stage);
        const side = location.reader.fromText(situation.given.location ?? "front");
        return hit?.[ARMOUR_FIELDS[side]] ?? hit?.armour;
      },
    },
    structure: {
      about: t("The vehicle's structure", "La structure du véhicule"),
      value: (situation) => vehicleHit(situation, situation.stage)?.structure,
    },
    cabinCritical: {
      about: t("Whether a passenger is the target", "Si un passager est désigné comme cible"),
      value: ({ target }) => target?.kind === "character" || undefined,
    },
  },
  writes: t(
    "The vehicle's armour on that side, and its structure. A critical hit in the cabin is an attack on the target, or else on the driver.",
    "Le blindage du véhicule de ce côté, et sa structure. Un coup critique dans l'habitacle est une attaque sur la cible, ou à défaut sur le conducteur.",
  ),
  suits: ({ actor, target, stage }) =>
    !target || (target.kind === "character" && vehicleHit({ actor: undefined, target }, stage)?.name === actor?.name),
  told: ({ outcome: { damage }, input }) => takes({ damage, side: ON_SIDE[input.location] }),
  apply(played, stage) {
    const hit = vehicleHit(played, stage);
    if (!hit) return;
    const { armourLeft, structureLeft, passengerLevel } = played.outcome;
    const worn = armourLeft < played.input.armour ? { [ARMOUR_FIELDS[played.input.location]]: armourLeft } : {};
    stage.set(hit, { ...worn, structure: structureLeft });
    const passenger = passengerLevel > 0 ? passengerHit(played, hit, stage) : undefined;
    if (!passenger) return;
    stage.tell(say.attacked({ name: passenger }));
    stage.set(passenger, { attacks: [...passenger.attacks, passengerLevel].slice(-MOST_ATTACKS) });
  },
});

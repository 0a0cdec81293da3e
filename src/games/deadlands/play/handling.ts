import { bind, defineRule, irregular, out, type Stage, t } from "../../../engine/index.ts";
import { weapon, weaponInHand } from "./devices.ts";
import { drivenBy, driverOf, gun, rideOf, type Vehicle, vehicle } from "./machines.ts";
import { unusable } from "./mechanism.ts";
import { type Character, character } from "./people.ts";
import { NOT_THEIRS, notTheirs } from "./spending.ts";

const words = {
  taken: t("The gizmo is ready for use.", "Le gadget est prêt à servir."),
  stowed: t("The weapon is put away.", "L'arme est rangée."),
};

// Not in the text: they only say who uses what.
const take = defineRule({
  id: "deadlands.take",
  title: t("Take in hand", "Prendre en main"),
  summary: t(
    "Take up a weapon, take a vehicle's wheel, or take charge of a gun.",
    "Empoigner une arme, prendre les commandes d'un véhicule ou la direction d'une pièce.",
  ),
  input: {},
  outcome: { inHand: out.flag(t("In hand", "En main")) },
  example: {},
  resolve: () => ({ inHand: true }),
  headline: () => words.taken,
});

const stow = defineRule({
  ...take,
  id: "deadlands.put-away",
  title: t("Put away", "Ranger"),
  summary: t("Go back to the weapon on one's own sheet.", "Revenir à l'arme de sa propre fiche."),
  resolve: () => ({ inHand: false }),
  headline: () => words.stowed,
});

/** A vehicle that is not on the map yet appears where its driver stands. */
function takeWheel(stage: Stage, person: Character, ride: Vehicle): void {
  const former = drivenBy(stage, person);
  const place = stage.placeOf(ride) ?? (rideOf(stage, person) ? undefined : stage.placeOf(person));
  if (former) stage.set(former, { driver: undefined });
  const relieved = driverOf(stage, ride);
  if (relieved) stage.set(relieved, { aboard: ride.name });
  stage.set(ride, { driver: person.name, ...place });
  stage.set(person, { aboard: ride.name });
}

const takeBinding = bind(take, {
  actor: [character],
  target: [weapon, vehicle, gun],
  byOwner: true,
  overt: true,
  writes: t(
    "The target is in the actor's hand, or has them as its driver or its chief gunner.",
    "La cible passe dans la main de l'acteur, ou le prend pour conducteur ou chef de tir.",
  ),
  suits({ actor, target }) {
    if (!target || target.owner !== actor?.name) return false;
    return target.kind === "weapon"
      ? !target.inHand
      : (target.kind === "gun" ? target.gunner : target.driver) !== actor?.name;
  },
  objections: ({ actor, target }) => [
    actor && target && target.owner !== actor.name && irregular(NOT_THEIRS({ thing: target.name, name: actor.name })),
    unusable(target),
  ],
  apply({ actor, target }, stage) {
    if (!actor || !target) return;
    if (target.kind === "vehicle") takeWheel(stage, actor, target);
    else if (target.kind === "gun") stage.set(target, { gunner: actor.name });
    else {
      const former = weaponInHand(stage, actor);
      if (former) stage.set(former, { inHand: false });
      stage.set(target, { owner: actor.name, inHand: true });
    }
  },
});

const stowBinding = bind(stow, {
  actor: [character],
  target: [weapon],
  byOwner: true,
  overt: true,
  writes: t("The target is no longer in hand.", "La cible n'est plus en main."),
  suits: ({ actor, target }) => target?.inHand === true && target.owner === actor?.name,
  objections: (situation) => [notTheirs(situation)],
  apply({ actor, target }, stage) {
    const held = target ?? weaponInHand(stage, actor);
    if (held) stage.set(held, { inHand: false });
  },
});

export const handlingBindings = [takeBinding, stowBinding];

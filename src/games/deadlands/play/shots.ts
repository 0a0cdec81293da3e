import { bind, from, type Mark, type Stage, type StageView, t, wallBetween } from "../../../engine/index.ts";
import { damageDiceField } from "../basics/damage.ts";
import { diceText } from "../basics/dice.ts";
import { blastOf, bomb } from "../shooting/bomb.ts";
import { shootVehicle } from "../shooting/shoot-vehicle.ts";
import { vehicleDamage } from "../shooting/vehicle-damage.ts";
import { checkAfterUse } from "./breakdowns.ts";
import { armsRange, armWrecked, weaponInHand } from "./devices.ts";
import { say, wallInTheWay } from "./gun-walls.ts";
import { altitudeOf, type Body, gun, takesDamage, vehicle, wall } from "./machines.ts";
import { BODIES, bodiesOn } from "./movement.ts";
import { type Character, character, nameOf } from "./people.ts";
import { wounds } from "./wounds.ts";

const words = {
  blast: t("Blast", "Souffle"),
  caught: t("Caught in the blast: roll the damage", "Pris dans le souffle : lancer les dégâts"),
};

interface Aim {
  readonly actor: Body | undefined;
  readonly target: Body | undefined;
  readonly stage: StageView;
}

const RANGE = {
  distance: {
    about: t("From the actor to the target", "De l'acteur à la cible"),
    measured: true,
    value: ({ actor, target, stage }: Aim) => stage.distance(actor, target),
  },
  altitude: {
    about: t("The difference in their altitudes", "La différence de leurs altitudes"),
    measured: true,
    value: ({ actor, target, stage }: Aim) => Math.abs(altitudeOf(stage, actor) - altitudeOf(stage, target)),
  },
};

/** What any shot from the hand has in common. */
export const SHOOTER = {
  inputs: { ...RANGE, trait: from("actor", "shooting"), rangeIncrement: armsRange },
  overt: true,
  usual: () => true,
  objections: (aim: Aim & { readonly actor: Character | undefined }) => [
    armWrecked(aim),
    wallBetween(aim.stage, wall, aim),
  ],
  apply: ({ actor }: { readonly actor: Character | undefined }, stage: Stage) =>
    checkAfterUse(stage, weaponInHand(stage, actor)),
};

const shotBinding = bind(shootVehicle, {
  ...SHOOTER,
  actor: [character],
  target: [vehicle, gun],
  inputs: { ...SHOOTER.inputs, sizeModifier: from("target", "sizeModifier") },
  suits: ({ target }) => takesDamage(target),
});

const inBlast = (stage: StageView, target: Body, radius: number): Body[] =>
  bodiesOn(stage).filter((one) => {
    const height = altitudeOf(stage, one) - altitudeOf(stage, target);
    return one.name === target.name || Math.hypot(stage.distance(target, one) ?? Infinity, height) <= radius;
  });

function blastMarks(stage: StageView, target: Body | undefined, radius: number): Mark[] {
  const centre = stage.placeOf(target);
  if (!target || !centre || radius === 0) return [];
  const touches = inBlast(stage, target, radius).map(nameOf);
  return [{ shape: "circle", centre, radius, label: words.blast, tone: "danger", touches }];
}

const bombBinding = bind(bomb, {
  actor: [character],
  target: BODIES,
  overt: true,
  options: { damageDice: damageDiceField.labelled(t("Bomb's damage", "Dégâts de la bombe")).optional() },
  inputs: {
    ...RANGE,
    trait: {
      about: t(
        "The actor's throwin' or artillery, by the method",
        "Le lancer ou l'artillerie de l'acteur, selon la technique",
      ),
      value: ({ actor, given: { method = "thrown" } }) =>
        bomb.input.method.reader.fromText(method) === "thrown" ? actor?.throwing : actor?.artillery,
    },
  },
  writes: t(
    "The blast, on the map. Damage follows for each vehicle in it, and each character on foot.",
    "Le souffle, sur la carte. Les dégâts suivent pour chaque véhicule atteint, et chaque personnage à pied.",
  ),
  preview: ({ target, given: { blast = 0, underwater = false }, stage }) =>
    blastMarks(stage, target, blastOf(blast, underwater)),
  apply({ target, options: { damageDice }, outcome }, stage) {
    if (!target || !outcome.success) return;
    for (const mark of blastMarks(stage, target, outcome.blast)) stage.draw(mark);
    const damage = { input: { damageDice: damageDice && diceText(damageDice) }, text: words.caught };
    for (const body of inBlast(stage, target, outcome.blast)) {
      const rule = takesDamage(body) ? vehicleDamage : body.kind === "character" ? wounds : undefined;
      const stop = rule && wallInTheWay(stage, target, stage.placeOf(body), body);
      if (stop) stage.tell(say.between({ wall: stop.sheet, name: body }), { overt: true });
      if (rule) stage.raise({ ...damage, rule: rule.id, target: body.name, optional: stop && true });
    }
  },
});

export const shotBindings = [shotBinding, bombBinding];

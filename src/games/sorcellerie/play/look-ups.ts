// The rules that read the sheets and change nothing.
import { type AnySheet, aimedAt, bind, from, type StageView, t } from "../../../engine/index.ts";
import { encumbrance } from "../encumbrance.ts";
import { object } from "../object.ts";
import { range } from "../range.ts";
import { test } from "../test.ts";
import { weaponInUse, weaponSource } from "./arms.ts";
import { distanceFrom, rangeRings } from "./marks.ts";
import { character, thing } from "./sheets.ts";

interface Pair {
  readonly actor: AnySheet | undefined;
  readonly target: AnySheet | undefined;
  readonly given: object;
  readonly stage: StageView;
}

export const distanceSource = {
  about: t("From the actor to the target", "De l'acteur à la cible"),
  measured: true,
  value: ({ actor, target, given, stage }: Pair) =>
    distanceFrom(stage, stage.placeOf(actor), target, aimedAt(stage, actor, target, given)),
};

export const objectSources = {
  object: from("target", "object"),
  grade: from("target", "grade"),
  thickness: from("target", "thickness"),
};

export const testBinding = bind(test, { actor: [character], overt: true, inputs: { base: from("actor", "base") } });

export const rangeBinding = bind(range, {
  actor: [character],
  target: [character, thing],
  overt: true,
  inputs: { weapon: weaponSource, distance: distanceSource },
  suits: (situation) => weaponInUse(situation)?.ranges !== undefined,
  preview: (situation) =>
    rangeRings(situation.stage, situation.actor, weaponInUse(situation), situation.given.distance),
});

export const encumbranceBinding = bind(encumbrance, {
  actor: [character],
  inputs: {
    armour: {
      about: t("The actor's armour", "L'armure de l'acteur"),
      value: ({ actor }) => actor?.armour ?? actor?.underArmour,
    },
    underArmour: {
      about: t("The actor's second layer", "La seconde couche de l'acteur"),
      value: ({ actor, given }) => ((given.armour ?? actor?.armour) === undefined ? undefined : actor?.underArmour),
    },
    strength: from("actor", "strength"),
  },
  suits: ({ actor }) => (actor?.armour ?? actor?.underArmour) !== undefined,
});

export const objectBinding = bind(object, {
  target: [thing],
  inputs: objectSources,
  suits: ({ target }) => target?.object !== undefined,
});

// The gizmos that are carried about, and have no place of their own.
import { defineKind, field, owner, type Sheet, type StageView, t } from "../../../engine/index.ts";
import { damageDiceField } from "../basics/damage.ts";
import { rangeIncrementField } from "../shooting/range.ts";
import { smallCalibreField } from "../shooting/vehicle-damage.ts";
import { FRAME, faultsOf, MECHANISM, unusable, WEAR } from "./mechanism.ts";
import type { Character } from "./people.ts";

export const weapon = defineKind({
  id: "weapon",
  title: t("Weapon", "Arme"),
  fields: {
    owner: owner.prominent(),
    damageDice: damageDiceField.optional().prominent(),
    rangeIncrement: rangeIncrementField.optional().prominent(),
    smallCalibre: smallCalibreField,
    inHand: field
      .flag(t("In hand", "En main"))
      .explained(
        t(
          "Its owner shoots with it, and not with the weapon on their own sheet.",
          "Son propriétaire tire avec elle, et non avec l'arme de sa propre fiche.",
        ),
      ),
    ...MECHANISM,
    ...FRAME,
  },
  gauges: [WEAR],
  conditions: faultsOf,
});

export const gizmo = defineKind({
  id: "gizmo",
  title: t("Gizmo", "Gadget"),
  fields: { owner: owner.prominent(), ...MECHANISM, ...FRAME },
  gauges: [WEAR],
  conditions: faultsOf,
});

export type Weapon = Sheet<typeof weapon>;

export const weaponInHand = (stage: StageView, person: Character | undefined): Weapon | undefined =>
  person && stage.naming(person, weapon, "owner").findLast(({ inHand }) => inHand);

/** The sheet that has the figures of what someone shoots with. */
export const armOf = (stage: StageView, person: Character | undefined): Weapon | Character | undefined =>
  weaponInHand(stage, person) ?? person;

export interface Shooter {
  readonly actor: Character | undefined;
  readonly stage: StageView;
}

export const armsRange = {
  about: t(
    "That of the weapon in the actor's hand, or else on their sheet",
    "Celle de l'arme que l'acteur a en main, ou à défaut de sa fiche",
  ),
  value: ({ actor, stage }: Shooter) => armOf(stage, actor)?.rangeIncrement,
};

export const armWrecked = ({ actor, stage }: Shooter) => unusable(weaponInHand(stage, actor));

import { field, t } from "../../../engine/index.ts";
import { GUN, loaderTable } from "../artillery/guns.ts";
import { damageDiceField } from "../basics/damage.ts";
import { idChoice } from "../row-choice.ts";
import { rangeIncrementField } from "../shooting/range.ts";
import { sizeModifierField } from "../shooting/shoot-vehicle.ts";
import { smallCalibreField } from "../shooting/vehicle-damage.ts";
import { armourField, cruiseField, durabilityField, handlingField, stepField } from "../vehicles/fields.ts";
import { overspeedTnField } from "../vehicles/speed.ts";

export const makesField = field
  .choice(t("Makes", "Produit"), {
    vehicle: t("a vehicle", "un véhicule"),
    gun: t("a gun", "une pièce d'artillerie"),
    weapon: t("a weapon", "une arme"),
    device: t("another device", "un autre appareil"),
  })
  .optional()
  .prominent();

/** What a plan, an order or a catalogue's row says of the gizmo to come. Its sheet takes those that its kind has. */
export const DESIGN = {
  makes: makesField,
  durability: durabilityField.optional(),
  step: stepField.optional(),
  armour: armourField.optional(),
  cruise: cruiseField.optional(),
  handling: handlingField.optional(),
  overspeedTn: overspeedTnField.optional(),
  sizeModifier: sizeModifierField.optional(),
  damageDice: damageDiceField.optional(),
  canisterDice: GUN.canisterDice,
  loader: idChoice(GUN.loader.label, loaderTable).optional(),
  rangeIncrement: rangeIncrementField.optional(),
  smallCalibre: smallCalibreField.optional(),
};

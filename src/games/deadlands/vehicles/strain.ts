import { type Context, phrase, type Step, t, type Wording } from "../../../engine/index.ts";
import { ONE_D4, rollDamage } from "../basics/damage.ts";

const words = {
  apply: t("Take the damage off the vehicle's durability", "Retirer les dégâts de la durabilité du véhicule"),
  unharmed: phrase(
    "{@actor|The|#'s} pace is now {paceAfter}.",
    "L'allure{@actor|| de #} est maintenant de {paceAfter}.",
  ),
  harmed: phrase(
    "The pace is now {paceAfter}, and {@actor|the vehicle} takes {damage} damage.",
    "L'allure est maintenant de {paceAfter}, et {@actor|le véhicule} subit {damage|# dégât|# dégâts}.",
  ),
};

/** The d4 of damage that a vehicle takes when it is pushed too hard. */
export function rollStrain(cause: Step, context: Context, purpose?: Wording): number {
  context.tell(cause);
  return context.chance.only(["damage"], 0, () => rollDamage(ONE_D4, context, purpose));
}

/** `known` is what the rule knows of the vehicle. */
export function offerDamage(damage: number, { offer }: Context, known: { reliability?: number } = {}): void {
  if (damage > 0) offer({ rule: "deadlands.vehicle-damage", input: { damage, ...known }, text: words.apply });
}

export const paceHeadline = ({ paceAfter, damage }: { paceAfter: number; damage: number }): Wording =>
  (damage > 0 ? words.harmed : words.unharmed)({ paceAfter, damage });

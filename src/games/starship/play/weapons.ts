import { field, type Stored, t } from "../../../engine/index.ts";
import { attackBonus, weaponDamage } from "../fields.ts";

const SLOTS = ["", "2", "3", "4"] as const;

export const weaponNumber = field.integer(t("Weapon", "Arme"), { min: 1, max: SLOTS.length });

const range = field
  .integer(t("Range", "Portée"), { min: 1, max: 1000, unit: "squares" })
  .optional()
  .explained(t("Left empty, it has no limit.", "Laissez vide pour une portée sans limite."));

function slot(number: number) {
  const label = (en: string, fr: string) => t(`Weapon ${number}: ${en}`, `Arme ${number} : ${fr}`);
  return {
    attack: attackBonus
      .labelled(label("attack", "attaque"))
      .optional()
      .explained(t("The first weapon's, unless said.", "Par défaut, celle de la première arme.")),
    damage: weaponDamage.labelled(label("damage", "dommages")).optional(),
    range: range.labelled(label("range", "portée")),
  };
}

const [second, third, fourth] = [slot(2), slot(3), slot(4)];

export const WEAPONS = {
  weaponDamage: weaponDamage.optional().prominent(),
  range,
  attack2: second.attack,
  weaponDamage2: second.damage,
  range2: second.range,
  attack3: third.attack,
  weaponDamage3: third.damage,
  range3: third.range,
  attack4: fourth.attack,
  weaponDamage4: fourth.damage,
  range4: fourth.range,
  fired: field
    .list(t("Weapons fired this turn", "Armes qui ont tiré ce tour-ci"), weaponNumber, SLOTS.length)
    .optional()
    .fleeting(),
};

type Armed = Stored<typeof WEAPONS> & { readonly attack: number | undefined };

/** Every ship has a first weapon, and another for each slot that has a figure. */
export const weaponsOf = (sheet: Armed) =>
  SLOTS.flatMap((slot, index) => {
    const [attack, damage, range] = [sheet[`attack${slot}`], sheet[`weaponDamage${slot}`], sheet[`range${slot}`]];
    if (index > 0 && (attack ?? damage) === undefined) return [];
    const number = index + 1;
    return { number, attack: attack ?? sheet.attack, damage, range, hasFired: sheet.fired?.includes(number) ?? false };
  });

export type Weapon = ReturnType<typeof weaponsOf>[number];

export const reaches = ({ range = Infinity }: Weapon, distance = 0): boolean => distance <= range;

import { field, type StageView, type Stored, type Text, t } from "../../../engine/index.ts";
import { ammo, weapon } from "../fields.ts";
import type { Weapon } from "../tables/weapon.ts";
import { weapons } from "../tables/weapons.ts";
import { testInput } from "../test.ts";

export const MOST_ROUNDS = 10_000;

const SLOTS = ["", "2", "3"] as const;

/** The names of each slot's fields. */
const KEYS = SLOTS.map(
  (slot) =>
    ({
      slot,
      weapon: `weapon${slot}`,
      base: `base${slot}`,
      ammo: `ammo${slot}`,
      rounds: `rounds${slot}`,
      magazine: `magazine${slot}`,
    }) as const,
);

function weaponSlot(number: string) {
  const label = (en: string, fr: string) => t(`${en} ${number}`.trim(), `${fr} ${number}`.trim());
  const count = (name: Text, min: number) => field.integer(name, { min, max: MOST_ROUNDS }).optional();
  return {
    weapon: weapon.labelled(label("Weapon", "Arme")).optional(),
    base: testInput.base
      .labelled(label("Base", "Base"))
      .optional()
      .explained(t("Attribute + skill with that weapon.", "Attribut + compétence avec cette arme.")),
    ammo: ammo.labelled(label("Ammunition", "Munitions")),
    rounds: count(label("Rounds", "Cartouches"), 0).explained(
      t(
        "Left in the weapon. Leave it empty not to count.",
        "Ce qui reste dans l'arme. Laissez vide pour ne pas compter.",
      ),
    ),
    magazine: count(label("Magazine", "Chargeur"), 1).explained(
      t(
        "Rounds in a full load: the table's largest, unless said.",
        "Sa contenance : par défaut, la plus grande de la table.",
      ),
    ),
  };
}

const [first, second, third] = [weaponSlot(""), weaponSlot("2"), weaponSlot("3")];

/** A character's three weapons. */
export const ARMS = {
  ...first,
  weapon: first.weapon.prominent(),
  base: first.base.prominent(),
  rounds: first.rounds.prominent(),
  weapon2: second.weapon,
  base2: second.base,
  ammo2: second.ammo,
  rounds2: second.rounds,
  magazine2: second.magazine,
  weapon3: third.weapon,
  base3: third.base,
  ammo3: third.ammo,
  rounds3: third.rounds,
  magazine3: third.magazine,
};

type Armed = Stored<typeof ARMS>;

const runsOut = ({ ranges, capacity, type }: Weapon) =>
  ranges !== undefined || capacity !== undefined || type === "bullet";

/** The weapons on a sheet, each with its own figures. */
export function armsOf(sheet: Armed, stage: StageView) {
  return KEYS.filter((keys) => sheet[keys.weapon] !== undefined).map((keys) => {
    const held = stage.item(weapons, sheet[keys.weapon] ?? "");
    return {
      slot: keys.slot,
      weapon: held,
      base: sheet[keys.base],
      ammo: sheet[keys.ammo],
      rounds: runsOut(held) ? sheet[keys.rounds] : undefined,
      magazine: sheet[keys.magazine],
    };
  });
}

/** A load goes with its weapon. If rounds were counted, the one that takes its place comes full. */
export function loadsAfterSwap(sheet: Armed, before: Armed | undefined, stage: StageView): Partial<Armed> {
  const swapped = SLOTS.filter(
    (slot) => before?.[`weapon${slot}`] && before[`weapon${slot}`] !== sheet[`weapon${slot}`],
  );
  const loads = swapped.map((slot) => {
    const full = armsOf(sheet, stage).find((arm) => arm.slot === slot)?.weapon.capacity?.high;
    return {
      [`rounds${slot}`]: sheet[`rounds${slot}`] === undefined ? undefined : full,
      [`magazine${slot}`]: undefined,
      [`ammo${slot}`]: undefined,
    };
  });
  return Object.assign({}, ...loads);
}

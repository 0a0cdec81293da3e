import { defineTable, field, homebrewShape, type Item, nameKey, phrase, t } from "../../../engine/index.ts";
import { type ArmourRoll, armourBracket, writeArmour } from "../formulas.ts";
import { cell, readArmourRoll } from "./cells.ts";
import { named } from "./names.ts";

/** From the least cumbersome to the most. */
export const ENCUMBRANCES = {
  none: t("none", "aucun"),
  light: t("light", "léger"),
  medium: t("medium", "moyen"),
  heavy: t("heavy", "lourd"),
  "very-heavy": t("very heavy", "très lourd"),
};

export type Encumbrance = keyof typeof ENCUMBRANCES;

export const LEVELS = Object.keys(ENCUMBRANCES) as Encumbrance[];

export const PENALTIES: Readonly<Record<Encumbrance, number>> = {
  none: 0,
  light: -1,
  medium: -2,
  heavy: -3,
  "very-heavy": -5,
};

const KINDS = {
  ordinary: t("ordinary", "ordinaire"),
  ancient: t("ancient", "ancienne"),
  "light-kevlar": t("light Kevlar", "Kevlar léger"),
  kevlar: t("Kevlar", "Kevlar"),
};

export interface Armour extends Item {
  readonly roll: ArmourRoll;
  readonly encumbrance: Encumbrance;
  readonly kind: keyof typeof KINDS;
}

type Roll = [sides: number, times: number, plus: number];

const row = (item: Item, [sides, times, plus]: Roll, encumbrance: Encumbrance, kind: Armour["kind"]): Armour => ({
  ...item,
  roll: { sides, times, plus },
  encumbrance,
  kind,
});

const vest = (grade: string, roll: Roll, encumbrance: Encumbrance, kind: Armour["kind"] = "kevlar") =>
  row(
    named(
      `class-${grade.toLowerCase()}`,
      `Armure de classe ${grade}`,
      `Class ${grade} armour`,
      `Gilet pare-balles de classe ${grade}`,
      `Class ${grade} bulletproof vest`,
    ),
    roll,
    encumbrance,
    kind,
  );

const PADDED = named(
  "padded-clothing",
  "Vêtements rembourrés / Vêtements matelassés",
  "Padded clothing / Quilted clothing",
  "Vêtements rembourrés / matelassés",
);

const ROWS = [
  row(PADDED, [4, 1, -1], "none", "ordinary"),
  row(named("leather-jacket", "Veste en cuir", "Leather jacket"), [4, 1, 0], "none", "ordinary"),
  row(named("leather-armour", "Armure en cuir", "Leather armour"), [6, 1, 1], "light", "ancient"),
  row(named("chain-mail", "Cotte de mailles", "Chain mail"), [6, 1, 6], "medium", "ancient"),
  row(named("plate-and-mail", "Armure de plaques et de mailles", "Plate and mail"), [8, 2, 8], "heavy", "ancient"),
  row(named("plate-armour", "Armure de plaques", "Plate armour"), [8, 3, 8], "very-heavy", "ancient"),
  vest("I", [6, 1, 7], "none", "light-kevlar"),
  vest("IIa", [6, 2, 9], "none"),
  vest("II", [6, 2, 14], "light"),
  vest("IIIa", [8, 2, 17], "medium"),
  vest("III", [8, 3, 18], "medium"),
  vest("IV", [8, 5, 20], "medium"),
];

const labels = {
  armourValue: t("Armour value", "Valeur d'armure"),
  encumbrance: t("Encumbrance", "Encombrement"),
  kind: t("Kind", "Genre"),
};

/** The French table agrees them with "valeur". */
const AS_PRINTED = { none: "aucune", light: "légère", medium: "moyenne", heavy: "lourde", "very-heavy": "très lourde" };

function readEncumbrance(typed: string): Encumbrance | undefined {
  const [, word = "", penalty] = /^([^(]*)(?:\((-?\d)\))?$/.exec(typed) ?? [];
  const level = LEVELS.find((id) => [id, ENCUMBRANCES[id].fr, AS_PRINTED[id]].map(nameKey).includes(nameKey(word)));
  return level && (penalty === undefined || Number(penalty) === PENALTIES[level]) ? level : undefined;
}

const withPenalty = phrase("{level} ({penalty})", "{level} ({penalty})");

export const armours = defineTable<Armour>({
  name: "armours",
  title: t("Armour", "Armures"),
  note: t(
    "Ancient armour is rare outside re-enactments, and poor against bullets. Classes III and IV have steel plates: soldiers wear IV with a class III helmet, and assault teams III or IV from head to foot. Anything above IIIa is hard for a civilian to buy or to hide. A bracket stands in for the roll.",
    "Les armures anciennes, rares hors des reconstitutions, résistent mal aux balles. Les classes III et IV ont des plaques d'acier : les soldats portent la IV avec un casque de classe III, les groupes d'assaut la III ou la IV de la tête aux pieds. Au-delà de la IIIa, un civil aura du mal à l'acheter comme à la cacher. Le chiffre entre parenthèses peut remplacer le jet.",
  ),
  keywords: t("armor, protection, helmet", "protection, casque"),
  rows: ROWS,
  columns: {
    name: { label: t("Armour", "Armure"), cell: ({ name }) => name },
    armourValue: {
      label: labels.armourValue,
      cell: ({ roll }) => writeArmour(roll) + (roll.sides > 0 ? ` (${armourBracket(roll)})` : ""),
    },
    encumbrance: {
      label: labels.encumbrance,
      cell: ({ encumbrance: id }) =>
        id === "none" ? ENCUMBRANCES.none : withPenalty({ level: ENCUMBRANCES[id], penalty: PENALTIES[id] }),
    },
    kind: { label: labels.kind, cell: ({ kind }) => KINDS[kind] },
  },
  homebrew: homebrewShape(
    {
      armourValue: cell(labels.armourValue, t("D6 + 1 or (D8 x 2) + 8", "D6 + 1 ou (D8 x 2) + 8"), readArmourRoll),
      encumbrance: cell(
        labels.encumbrance,
        t("none, light or medium (-2)", "aucune, légère ou moyenne (-2)"),
        readEncumbrance,
      ).default("none"),
      kind: field.choice(labels.kind, KINDS).default("ordinary"),
    },
    ({ armourValue, encumbrance, kind }, item) => ({ ...item, roll: armourValue, encumbrance, kind }),
  ),
});

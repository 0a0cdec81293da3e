import { defineTable, field, homebrewShape, LANGUAGES, nameKey, phrase, render, t } from "../../../engine/index.ts";
import { writeDamage } from "../formulas.ts";
import { AMMO_NAMES } from "./ammo.ts";
import { cell, orEmpty, readDamage, readSpan, rises, writeSpan } from "./cells.ts";
import { MELEE } from "./melee.ts";
import { RANGED } from "./ranged.ts";
import { CONCEALMENTS, DAMAGE_TYPES, type DamageType, type Weapon } from "./weapon.ts";

const labels = {
  damage: t("Damage", "Dégâts"),
  type: t("Type", "Type"),
  encumbrance: t("EV", "VE"),
  cost: t("Cost", "Coût"),
  concealment: t("Concealment", "Dissimulation"),
  ranges: t("Ranges (m)", "Portée (m)"),
  capacity: t("Capacity", "Capacité"),
};

const GRIPS = {
  "&": phrase("{type}, one or two hands", "{type}, à une ou deux mains"),
  "2": phrase("{type}, two hands", "{type}, à deux mains"),
};
const dollars = phrase("{cost:dollars}", "{cost:dollars}");

const TYPE_LETTERS: Partial<Record<DamageType, string>> = { blunt: "c", slashing: "t" };

const MARKS = ["&", "2"] as const;

const writeType = ({ type, grip }: Pick<Weapon, "type" | "grip">) =>
  grip ? GRIPS[grip]({ type: DAMAGE_TYPES[type] }) : DAMAGE_TYPES[type];

/** As the table shows it, or with the printed mark. */
function readType(typed: string): Pick<Weapon, "type" | "grip"> | undefined {
  const types = Object.keys(DAMAGE_TYPES) as DamageType[];
  const shown = types
    .flatMap((type) => MARKS.map((grip) => ({ type, grip })))
    .find((kind) => LANGUAGES.some((lang) => nameKey(render(writeType(kind), lang)) === nameKey(typed)));
  if (shown) return shown;
  const grip = MARKS.find((mark) => typed.endsWith(mark)) ?? "";
  const word = nameKey(typed.slice(0, typed.length - grip.length));
  const type = types.find((id) => [id, DAMAGE_TYPES[id].fr, TYPE_LETTERS[id]].includes(word));
  return type && { type, grip };
}

function readRanges(typed: string): number[] | undefined {
  const limits = /^\d{1,5}(?: *\/ *\d{1,5}){4}$/.test(typed) ? typed.split("/").map(Number) : undefined;
  return limits && rises(limits) ? limits : undefined;
}

const homebrew = homebrewShape(
  {
    damage: cell(labels.damage, t("D8 x 4 or D6 x (Str + 1)", "D8 x 4 ou D6 x (For + 1)"), readDamage),
    type: cell(
      labels.type,
      t(
        "blunt, bullet, C& (one or two hands) or T2 (two hands)",
        "contondant, balle, C& (à une ou deux mains) ou T2 (à deux mains)",
      ),
      readType,
    ),
    encumbrance: field.number(labels.encumbrance, { max: 1000 }).optional(),
    cost: field.number(labels.cost, { max: 1e9, unit: "dollars" }).optional(),
    concealment: field.choice(labels.concealment, CONCEALMENTS).optional(),
    ranges: cell(labels.ranges, t("3/10/20/60/120", "3/10/20/60/120"), orEmpty(readRanges)).optional(),
    capacity: cell(labels.capacity, t("6 or 7-10", "6 ou 7-10"), orEmpty(readSpan)).optional(),
    ammo: field.choice(t("Ammunition", "Munitions"), AMMO_NAMES).optional(),
  },
  ({ type, ranges, capacity, ...cells }, item): Weapon => ({
    ...cells,
    ...type,
    ...item,
    ranges: ranges ?? undefined,
    capacity: capacity ?? undefined,
  }),
);

export const weapons = defineTable<Weapon>({
  name: "weapons",
  title: t("Melee and ranged weapons", "Armes de corps à corps et à distance"),
  note: t(
    "The damage of a weapon that needs two hands allows for them. EV is the encumbrance value. Ranges are the limits of point-blank, short, medium, long and extreme range. Ranged figures are approximate, and for the usual ammunition. Capacity runs from the smallest magazine to the largest. Assault rifles are fully automatic. A bracket stands in for the roll. The types of thrown weapons and bows are ours.",
    "Les dégâts d'une arme à deux mains tiennent déjà compte de cette prise. VE : valeur d'encombrement. Portées : limites du bout portant et des portées courte, moyenne, longue et extrême. Les chiffres des armes à distance sont approximatifs, et valent pour la munition courante. La capacité va du plus petit chargeur au plus grand. Les fusils d'assaut sont totalement automatiques. Le chiffre entre parenthèses peut remplacer le jet. Le type des armes de jet et des arcs est de notre fait.",
  ),
  keywords: t("gun, firearm, revolver, blade", "arme à feu, revolver, flingue, lame"),
  rows: [...MELEE, ...RANGED],
  columns: {
    name: { label: t("Weapon", "Arme"), cell: ({ name }) => name },
    damage: { label: labels.damage, cell: ({ damage }) => writeDamage(damage, true) },
    type: { label: labels.type, cell: writeType },
    encumbrance: { label: labels.encumbrance, cell: ({ encumbrance }) => encumbrance ?? null },
    cost: { label: labels.cost, cell: ({ cost }) => (cost === undefined ? null : dollars({ cost })) },
    concealment: {
      label: labels.concealment,
      cell: ({ concealment }) => (concealment ? CONCEALMENTS[concealment] : null),
    },
    ranges: { label: labels.ranges, cell: ({ ranges }) => ranges?.join("/") ?? null },
    capacity: { label: labels.capacity, cell: ({ capacity }) => (capacity ? writeSpan(capacity) : null) },
  },
  homebrew,
});

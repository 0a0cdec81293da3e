import { badInput, defineTable, field, homebrewShape, type Item, type Text, t } from "../../../engine/index.ts";
import { type Damage, dieTimes, writeDamage } from "../formulas.ts";
import { cell, readDamage, rises } from "./cells.ts";
import { named } from "./names.ts";

export const ZONES = {
  "ground-zero": t("ground zero", "épicentre"),
  general: t("general effect", "effet général"),
  maximum: t("maximum range", "portée maximale"),
  outside: t("outside", "hors zone"),
};

export interface Zone {
  readonly id: Exclude<keyof typeof ZONES, "outside">;
  readonly upTo: number;
  readonly damage: Damage;
}

type Three<T> = readonly [T, T, T];

export interface Explosive extends Item {
  readonly zones: Three<Zone>;
}

const row = (item: Item, radii: Three<number>, damages: Three<Damage>): Explosive => ({
  ...item,
  zones: [
    { id: "ground-zero", upTo: radii[0], damage: damages[0] },
    { id: "general", upTo: radii[1], damage: damages[1] },
    { id: "maximum", upTo: radii[2], damage: damages[2] },
  ],
});

const printedRow = (item: Item, radii: Three<number>, sides: number, [near, middle, far]: Three<number>) =>
  row(item, radii, [dieTimes(sides, near), dieTimes(sides, middle), dieTimes(sides, far)]);

const ROWS = [
  printedRow(named("offensive-grenade", "Grenade offensive", "Offensive grenade"), [1, 3, 5], 6, [8, 6, 2]),
  printedRow(named("defensive-grenade", "Grenade défensive", "Defensive grenade"), [2, 6, 10], 6, [10, 8, 3]),
  printedRow(named("40mm-grenade", "Grenade de 40mm", "40mm grenade"), [2, 6, 10], 6, [12, 10, 4]),
  printedRow(named("mortar-shell", "Munition de mortier", "Mortar shell"), [3, 8, 15], 8, [10, 8, 4]),
];

const labels = {
  groundZeroRadius: t("Ground zero (m)", "Épicentre (m)"),
  generalRadius: t("General effect (m)", "Effet général (m)"),
  maximumRadius: t("Maximum range (m)", "Portée maximale (m)"),
  groundZero: t("Ground zero damage", "Dégâts à l'épicentre"),
  general: t("General damage", "Dégâts d'effet général"),
  maximum: t("Maximum range damage", "Dégâts à portée maximale"),
};

const mustWiden = t(
  "each zone must be wider than the one before.",
  "chaque zone doit être plus large que la précédente.",
);

function readBlast(typed: string): Damage | undefined {
  const damage = readDamage(typed);
  return damage?.byStrength ? undefined : damage;
}

const radius = (label: Text) => field.number(label, { min: 0.01, max: 10_000, unit: "m" });
const blast = (label: Text) => cell(label, t("D6 x 8", "D6 x 8"), readBlast);

const homebrew = homebrewShape(
  {
    groundZeroRadius: radius(labels.groundZeroRadius),
    generalRadius: radius(labels.generalRadius),
    maximumRadius: radius(labels.maximumRadius),
    groundZero: blast(labels.groundZero),
    general: blast(labels.general),
    maximum: blast(labels.maximum),
  },
  (cells, item) => {
    const radii = [cells.groundZeroRadius, cells.generalRadius, cells.maximumRadius] as const;
    if (!rises(radii)) throw badInput(radii[1] > radii[0] ? "maximumRadius" : "generalRadius", mustWiden);
    return row(item, radii, [cells.groundZero, cells.general, cells.maximum]);
  },
);

/** The text lets grenades be dodged, and says nothing of the rest. */
export const isGrenade = ({ id, homebrew }: Explosive): boolean => !homebrew && id.endsWith("-grenade");

export const explosives = defineTable<Explosive>({
  name: "explosives",
  title: t("Explosives", "Explosifs"),
  note: t(
    "Each zone is a radius. An offensive grenade is the weaker, so that troops in the open can use it; a defensive one is thrown from behind cover. A bracket stands in for the roll.",
    "Chaque zone est un rayon. La grenade offensive est la plus faible, pour servir à découvert ; la défensive se lance depuis un abri. Le chiffre entre parenthèses peut remplacer le jet.",
  ),
  rows: ROWS,
  columns: {
    name: { label: t("Explosive", "Explosif"), cell: ({ name }) => name },
    groundZeroRadius: { label: labels.groundZeroRadius, cell: ({ zones }) => zones[0].upTo },
    generalRadius: { label: labels.generalRadius, cell: ({ zones }) => zones[1].upTo },
    maximumRadius: { label: labels.maximumRadius, cell: ({ zones }) => zones[2].upTo },
    groundZero: { label: labels.groundZero, cell: ({ zones }) => writeDamage(zones[0].damage, true) },
    general: { label: labels.general, cell: ({ zones }) => writeDamage(zones[1].damage, true) },
    maximum: { label: labels.maximum, cell: ({ zones }) => writeDamage(zones[2].damage, true) },
  },
  homebrew,
});

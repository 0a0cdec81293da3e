import { bands, defineTable, phrase, t } from "../../engine/index.ts";

export interface TyreDie {
  readonly sides: number;
  readonly plus: number;
}

export interface AccidentRow {
  readonly id: string;
  readonly upTo: number;
  readonly skid: number;
  readonly takeOff: number;
  /** A percentage. */
  readonly spin: number;
  readonly rollovers: number;
  readonly tyres: TyreDie | null;
  readonly stall: boolean;
}

const d = (sides: number, plus: number): TyreDie => ({ sides, plus });

export const ACCIDENTS = bands<AccidentRow>([
  { id: "1", upTo: 0.5, skid: 1, takeOff: 0, spin: 0, rollovers: 0, tyres: null, stall: false },
  { id: "2", upTo: 0.75, skid: 2.5, takeOff: 0, spin: 0, rollovers: 0, tyres: d(3, -1), stall: false },
  { id: "3", upTo: 1, skid: 5, takeOff: 0, spin: 0, rollovers: 0, tyres: d(6, -1), stall: false },
  { id: "4", upTo: 1.25, skid: 10, takeOff: 0, spin: 30, rollovers: 0, tyres: d(6, 0), stall: false },
  { id: "5", upTo: 1.5, skid: 15, takeOff: 0, spin: 60, rollovers: 0, tyres: d(6, 5), stall: true },
  { id: "6", upTo: 2, skid: 5, takeOff: 0, spin: 0, rollovers: 2, tyres: d(6, 10), stall: true },
  { id: "7", upTo: 3, skid: 5, takeOff: 0, spin: 0, rollovers: 5, tyres: d(6, 15), stall: true },
  { id: "8", upTo: Infinity, skid: 0, takeOff: 5, spin: 0, rollovers: 10, tyres: d(6, 20), stall: true },
]);

const upTo = phrase("up to {limit}", "jusqu'à {limit}");
const over = phrase("over {limit}", "plus de {limit}");
const yes = t("yes", "oui");

export const rangeOf = (row: AccidentRow) =>
  row.upTo < Infinity ? upTo({ limit: row.upTo }) : over({ limit: ACCIDENTS.at(-2)?.upTo ?? 0 });

export const formulaOf = ({ sides, plus }: TyreDie): string => `1d${sides}${plus > 0 ? "+" : ""}${plus || ""}`;

/** A family car, and a ratio for the row that has no limit. */
const TYPICAL = { spaces: 60, ratio: 3.5 };

export const accidentTable = defineTable({
  name: "loss-of-control",
  title: t("Loss of control", "Pertes de contrôle"),
  note: t(
    "Ratio = (speed + 2 × grip penalty) ÷ spaces. A flying vehicle suffers only the stall, and only in a turn.",
    "Ratio = (vitesse + 2 × malus d'adhérence) ÷ espaces. Un véhicule volant ne subit que le décrochage, et seulement en virage.",
  ),
  rows: ACCIDENTS,
  columns: {
    row: { label: t("Row", "Ligne"), cell: ({ id }) => Number(id) },
    ratio: { label: t("Ratio", "Ratio"), cell: rangeOf },
    skid: { label: t("Skid (m)", "Dérapage (m)"), cell: ({ skid }) => skid || null },
    takeOff: { label: t("Take-off (m)", "Décollage (m)"), cell: ({ takeOff }) => takeOff || null },
    spin: { label: t("Spin (%)", "Tête-à-queue (%)"), cell: ({ spin }) => spin || null },
    rollovers: { label: t("Rollovers", "Tonneaux"), cell: ({ rollovers }) => rollovers || null },
    tyreDamage: { label: t("Tyre damage", "Dommages aux garnitures"), cell: ({ tyres }) => tyres && formulaOf(tyres) },
    stall: { label: t("Stall", "Décrochage"), cell: ({ stall }) => (stall ? yes : null) },
  },
  usedBy: ({ upTo }) => ({
    "avenir.loss-of-control": { speed: Math.min(upTo, TYPICAL.ratio) * TYPICAL.spaces, spaces: TYPICAL.spaces },
  }),
});

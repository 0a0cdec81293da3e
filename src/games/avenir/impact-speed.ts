import {
  type Context,
  cosine,
  defineRuling,
  defineTable,
  printed,
  reading,
  roundHalfAway,
  steps,
  t,
} from "../../engine/index.ts";

const STEP = 15;

/** From 0° to 180°. */
const PERCENTAGES = [-100, -95, -85, -70, -50, -25, 0, 25, 50, 70, 85, 95, 100];

const NAMES = new Map([
  [0, t("from behind", "collision arrière")],
  [45, t("rear quarter", "collision de trois-quarts arrière")],
  [90, t("side-on", "collision latérale")],
  [135, t("front quarter", "collision de trois-quarts avant")],
  [180, t("head-on", "collision frontale")],
]);

const ROWS = PERCENTAGES.map((percent, index) => ({ id: String(index * STEP), angle: index * STEP, percent }));

export const angleTable = defineTable({
  name: "angles",
  title: t("Angles of impact", "Angles d'impact"),
  note: t(
    "Add this share of the struck vehicle's speed to that of the vehicle that strikes it.",
    "Ajoutez cette part de la vitesse du véhicule percuté à celle du véhicule percutant.",
  ),
  rows: ROWS,
  columns: {
    angle: { label: t("Angle (°)", "Angle (°)"), cell: ({ angle }) => angle },
    percent: {
      label: t("Transmission (%)", "Transmission (%)"),
      cell: ({ percent }) => percent,
    },
    name: { label: t("Collision", "Collision"), cell: ({ angle }) => NAMES.get(angle) ?? null },
  },
  usedBy: ({ angle }) => ({ "avenir.collision": { angle } }),
});

export const angleRuling = defineRuling({
  id: "avenir.angle",
  question: t(
    "Is the speed of an oblique impact taken from the formula, or from the table?",
    "La vitesse d'un impact oblique vient-elle de la formule, ou du tableau ?",
  ),
  values: {
    cosine: t("The formula, with its cosine", "La formule, avec son cosinus"),
    table: t("The table, at the nearest 15°", "Le tableau, à 15° près"),
  },
  why: t(
    "Both are printed; the table is there for those without a calculator.",
    "Le texte donne les deux ; le tableau est destiné à qui n'a pas de calculatrice.",
  ),
});

const say = steps("avenir.collision", {
  behind: printed(
    "From behind, {@target|B}'s speed comes off {@actor|A}'s: {speedA} − {speedB} = {relative} km/h.",
    "En collision arrière, la vitesse de {@target|B} se retranche de celle de {@actor|A} : {speedA} − {speedB} = {relative} km/h.",
  ),
  side: printed(
    "Side-on, the impact is at {@actor|A}'s own speed: {relative} km/h.",
    "En collision latérale, l'impact se fait à la vitesse de {@actor|A} : {relative} km/h.",
  ),
  headOn: printed(
    "Head-on, the speeds add up: {speedA} + {speedB} = {relative} km/h.",
    "En collision frontale, les vitesses s'ajoutent : {speedA} + {speedB} = {relative} km/h.",
  ),
  oblique: printed(
    "The relative speed of impact is {speedA} − {speedB} × cos {angle}° = {relative} km/h.",
    "La vitesse relative d'impact vaut {speedA} − {speedB} × cos {angle}° = {relative} km/h.",
    angleRuling,
  ),
  nearest: reading(
    "The table's nearest angle to {angle}° is {nearest}°.",
    "Dans le tableau, l'angle le plus proche de {angle}° est {nearest}°.",
    angleRuling,
  ),
  table: printed(
    "At {angle}°, the table passes on {percent:signed}% of {@target|B}'s {speedB} km/h; with {@actor|A}'s {speedA} km/h, the impact is at {relative} km/h.",
    "À {angle}°, le tableau transmet {percent:signed} % des {speedB} km/h de {@target|B} ; avec les {speedA} km/h de {@actor|A}, l'impact se fait à {relative} km/h.",
    angleRuling,
  ),
  pullingAway: reading(
    "{@target|B} is pulling away from {@actor|A}, so the impact counts as 0 km/h.",
    "{@target|B} s'éloigne de {@actor|A} : l'impact compte pour 0 km/h.",
  ),
});

interface Approach {
  readonly speedA: number;
  readonly speedB: number;
  /** From 0 to 180. */
  readonly angle: number;
}

function byFormula({ speedA, speedB, angle }: Approach, { tell }: Context): number {
  const relative = speedA - speedB * cosine(angle);
  const sentence = { 0: say.behind, 90: say.side, 180: say.headOn }[angle] ?? say.oblique;
  const figures = { speedA, speedB, angle, relative };
  tell(sentence(figures));
  return relative;
}

function byTable({ speedA, speedB, angle }: Approach, { tell, cite }: Context): number {
  const row = ROWS[roundHalfAway(angle / STEP)];
  if (!row) throw new Error(`No row holds ${angle}°`);
  cite(angleTable, row);
  if (row.angle !== angle) tell(say.nearest({ angle, nearest: row.angle }));
  const relative = speedA + (speedB * row.percent) / 100;
  tell(say.table({ ...row, speedA, speedB, relative }));
  return relative;
}

export function impactSpeedOf(approach: Approach, context: Context): number {
  const relative = (context.ruling(angleRuling) === "table" ? byTable : byFormula)(approach, context);
  if (relative < 0) context.tell(say.pullingAway());
  return Math.max(0, relative);
}

import { bands, defineTable, facesOf, t } from "../../engine/index.ts";

export const EFFECTS = {
  "minor-skid": t("minor skid", "dérapage mineur"),
  skid: t("skid", "dérapage"),
  "major-skid": t("major skid", "dérapage majeur"),
  rollover: t("rollover", "tonneau"),
  "violent-rollover": t("violent rollover", "tonneau violent"),
  toon: t("cartoon crash", "accident toonesque"),
};

export const SKIDS = bands([
  { upTo: 2, id: "minor-skid", percentLost: 25, reach: 5 },
  { upTo: 4, id: "skid", percentLost: 50, reach: 10 },
  { upTo: 6, id: "major-skid", percentLost: 75, reach: 25 },
]);

/** `d4s` is how many are rolled for the number of rollovers. */
export const CRITICALS = bands([
  { upTo: 2, id: "rollover", d4s: 1, damageEach: 10, mayBurn: false, fatePoints: 0 },
  { upTo: 4, id: "violent-rollover", d4s: 3, damageEach: 15, mayBurn: true, fatePoints: 0 },
  { upTo: 6, id: "toon", d4s: 0, damageEach: 0, mayBurn: false, fatePoints: 1 },
]);

export type Critical = (typeof CRITICALS)[number];

export const labels = {
  d6: t("d6", "d6"),
  effect: t("Effect", "Effet"),
  rollovers: t("Rollovers", "Tonneaux"),
  fire: t("Fire", "Incendie"),
  fatePoints: t("Fate points, each occupant", "Points de destin, par occupant"),
};

const onAOne = t("1 on a d4", "1 sur 1d4");

export const failureTable = defineTable({
  name: "failures",
  title: t("Failures", "Échecs"),
  note: t(
    "A vehicle that rolls or floats hits any obstacle ahead that is nearer than the reach.",
    "Un véhicule roulant ou flottant percute tout obstacle situé devant lui, en deçà de la portée.",
  ),
  rows: SKIDS,
  columns: {
    d6: { label: labels.d6, cell: (row) => facesOf(SKIDS, row) },
    effect: { label: labels.effect, cell: ({ id }) => EFFECTS[id] },
    speedLost: { label: t("Speed lost (%)", "Vitesse perdue (%)"), cell: ({ percentLost }) => percentLost },
    reach: { label: t("Reach (m)", "Portée (m)"), cell: ({ reach }) => reach },
  },
  usedBy: () => ({ "kindust.failure": {} }),
});

export const criticalTable = defineTable({
  name: "critical-failures",
  title: t("Critical failures", "Échecs critiques"),
  note: t(
    "Rollovers ignore armour. Occupants take half the damage, or a quarter when belted. An odd die leaves the vehicle on its roof.",
    "Les tonneaux sont perce-armure. Les occupants subissent la moitié des dégâts, ou le quart avec une ceinture. Un dé impair laisse le véhicule sur le toit.",
  ),
  rows: CRITICALS,
  columns: {
    d6: { label: labels.d6, cell: (row) => facesOf(CRITICALS, row) },
    effect: { label: labels.effect, cell: ({ id }) => EFFECTS[id] },
    rollovers: { label: labels.rollovers, cell: ({ d4s }) => (d4s > 0 ? `${d4s}d4` : null) },
    damage: { label: t("Damage each", "Dégâts par tonneau"), cell: ({ damageEach }) => damageEach || null },
    fire: { label: labels.fire, cell: ({ mayBurn }) => (mayBurn ? onAOne : null) },
    fatePoints: { label: labels.fatePoints, cell: ({ fatePoints }) => fatePoints || null },
  },
  usedBy: () => ({ "kindust.failure": { critical: true } }),
});

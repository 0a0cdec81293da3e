import { defineRuling, defineTable, note, phrase, printed, reading, steps, t } from "../../engine/index.ts";

export const KINDS = {
  side: t("side", "latérale"),
  "same-direction": t("same direction", "dans le même sens"),
  "head-on": t("head-on", "frontale"),
};

const regain = t("a hard roll to regain control", "un jet difficile pour reprendre le contrôle");

export const ROWS = {
  side: { id: "side", damage: t("1d3 + 3", "1d3 + 3"), after: regain },
  "same-direction": {
    id: "same-direction",
    damage: t("1d6, + 3 for each 10 km/h of difference", "1d6, + 3 par tranche de 10 km/h d'écart"),
    after: regain,
  },
  "head-on": {
    id: "head-on",
    damage: t(
      "1d6, + 3 for each 10 km/h of the two speeds together",
      "1d6, + 3 par tranche de 10 km/h des deux vitesses cumulées",
    ),
    after: t("stopped, and thrown back 1 m for each 10 km/h", "arrêt, et recul de 1 m pour 10 km/h"),
  },
} as const;

export const collisionTable = defineTable({
  name: "collisions",
  title: t("Collisions", "Collisions"),
  note: t(
    "Occupants take a quarter of the structure lost, and half of the damage once there is none left.",
    "Les occupants subissent le quart des dégâts de structure, puis la moitié des dégâts une fois celle-ci détruite.",
  ),
  rows: Object.values(ROWS),
  columns: {
    kind: { label: t("Collision", "Collision"), cell: ({ id }) => KINDS[id] },
    damage: { label: t("Damage", "Dégâts"), cell: ({ damage }) => damage },
    after: { label: t("Then", "Ensuite"), cell: ({ after }) => after },
  },
});

export const speedStepsRuling = defineRuling({
  id: "kindust.speed-steps",
  question: t(
    "A collision does 3 damage for each 10 km/h. Does a step that is only begun count?",
    "Une collision fait 3 dégâts par tranche de 10 km/h. Une tranche entamée compte-t-elle ?",
  ),
  values: {
    full: t("Only full steps count", "Seules les tranches entières comptent"),
    started: t("A step counts once begun", "Toute tranche entamée compte"),
  },
  why: t("The text says nothing of steps begun.", "Le texte ne parle pas de tranches entamées."),
});

export const say = steps("kindust.collision", {
  side: printed(
    "A side collision does {die} on the d3 + 3 = {damage} damage {side}.",
    "Une collision latérale inflige {die} au d3 + 3 = {damage} points de dégâts {side}.",
  ),
  difference: reading(
    "The speeds, {speed} and {otherSpeed} km/h, differ by {impact} km/h: {steps|# step|# steps} of 10.",
    "Entre {speed} et {otherSpeed} km/h, l'écart est de {impact} km/h, soit {steps|# tranche|# tranches} de 10.",
    speedStepsRuling,
  ),
  sum: reading(
    "The speeds, {speed} and {otherSpeed} km/h, add up to {impact} km/h: {steps|# step|# steps} of 10.",
    "Les vitesses, {speed} et {otherSpeed} km/h, totalisent {impact} km/h, soit {steps|# tranche|# tranches} de 10.",
    speedStepsRuling,
  ),
  damage: printed(
    "The collision does {die} on the d6 + 3 × {steps} = {damage} damage {side}.",
    "La collision inflige {die} au d6 + 3 × {steps} = {damage|# point|# points} de dégâts {side}.",
  ),
  armour: reading(
    "The armour stops {stopped}, which leaves {through}.",
    "Le blindage en arrête {stopped} : il en reste {through}.",
  ),
  structure: printed(
    "The structure loses {structureLost|# point|# points}.",
    "La structure perd {structureLost|# point|# points}.",
  ),
  structureLeft: printed(
    "The structure loses {structureLost|# point|# points}, and is down to {structureLeft}.",
    "La structure perd {structureLost|# point|# points}, et tombe à {structureLeft}.",
  ),
  occupants: reading(
    "Each occupant takes a quarter of that, rounded down: {occupantDamage}.",
    "Chaque occupant en subit le quart, arrondi à l'inférieur : {occupantDamage}.",
  ),
  exposed: reading(
    "Each occupant takes a quarter of the {structureLost} structure lost, and half of the {excess} that it couldn't take: {occupantDamage}, rounded down.",
    "Chaque occupant subit le quart de la structure perdue ({structureLost}) et la moitié de l'excédent ({excess}), soit {occupantDamage} en arrondissant à l'inférieur.",
  ),
  pushedBack: printed(
    "The vehicle is stopped, and thrown back {pushedBack} m, a tenth of the two speeds together.",
    "Le véhicule est stoppé, puis repoussé de {pushedBack} m, le dixième des vitesses cumulées.",
  ),
  regain: printed(
    "Regaining control takes a hard roll, as the driver's next action.",
    "Reprendre le contrôle demande un jet difficile, à la prochaine action du conducteur.",
  ),
});

export const words = {
  roll: t("collision damage", "dégâts de la collision"),
  flank: t("to its side", "sur le flanc"),
  struck: t("where it is hit", "à la localisation touchée"),
  other: t("Resolve the collision for the other vehicle", "Résoudre la collision pour l'autre véhicule"),
  regain: t("Roll to regain control", "Tenter de reprendre le contrôle"),
  headline: phrase(
    "The vehicle takes {damage} damage and loses {structureLost} structure; each occupant takes {occupantDamage}.",
    "Le véhicule subit {damage|# point|# points} de dégâts et en perd {structureLost} de structure ; chaque occupant en subit {occupantDamage}.",
  ),
  held: phrase(
    "The vehicle takes {damage} damage, and its armour stops it all.",
    "Le véhicule subit {damage|# point|# points} de dégâts, et son blindage arrête tout.",
  ),
};

export const notes = [
  note("reading", "Armour comes off the damage first.", "Le blindage se déduit d'abord des dégâts."),
  note(
    "reading",
    "Occupants take a quarter of what the structure takes and half of the rest, rounded down together.",
    "Les occupants subissent le quart de ce qu'encaisse la structure et la moitié du reste, le tout arrondi à l'inférieur.",
  ),
  note(
    "reading",
    "The other vehicle suffers the same kind of collision, with a roll of its own.",
    "L'autre véhicule subit une collision du même type, avec son propre jet.",
  ),
];

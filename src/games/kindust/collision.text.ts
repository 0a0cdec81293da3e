import { defineRuling, note, phrase, printed, reading, steps, t } from "../../engine/index.ts";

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
    "A side collision does {damage} damage {side}: {die} on the d3, plus 3.",
    "Une collision latérale inflige {damage} points de dégâts {side} : {die} au d3, plus 3.",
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
    "The collision does {damage} damage {side}: {die} on the d6, plus 3 × {steps}.",
    "La collision inflige {damage|# point|# points} de dégâts {side} : {die} au d6, plus 3 × {steps}.",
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
  regainAfterShunt: printed("Regaining control takes a hard roll.", "Reprendre le contrôle demande un jet difficile."),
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
    "{@subject|The vehicle} takes {damage} damage and loses {structureLost} structure; each occupant takes {occupantDamage}.",
    "{@subject|Le véhicule} subit {damage|# point|# points} de dégâts, dont {structureLost} en structure ; chaque occupant en subit {occupantDamage}.",
  ),
  held: phrase(
    "{@subject|The vehicle} takes {damage} damage, and its armour stops it all.",
    "{@subject|Le véhicule} subit {damage|# point|# points} de dégâts, et son blindage arrête tout.",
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

import { defineRuling, house, naming, note, phrase, printed, reading, steps, t } from "../../engine/index.ts";
import { spacesNote } from "./fields.ts";

export const rolloverSidesRuling = defineRuling({
  id: "avenir.rollover-sides",
  question: t(
    "Each rollover strikes a side at random. Which sides can it be?",
    "Chaque tonneau frappe un côté au hasard. Lesquels sont possibles ?",
  ),
  values: {
    six: t(
      "Any of six, by a d6 in this order: front, rear, right, left, top, bottom",
      "Les six (d6) : avant, arrière, droite, gauche, dessus, dessous",
    ),
    four: t(
      "The four it rolls on (d4): right, top, left, bottom",
      "Les quatre sur lesquels il roule (d4) : droite, dessus, gauche, dessous",
    ),
  },
  why: t("The text lists six places where damage falls.", "Le texte énumère six localisations pour les dommages."),
});

export const say = steps("avenir.loss-of-control", {
  noGrip: printed(
    "Grip plays no part for a vehicle that hovers or flies.",
    "L'adhérence ne compte pas pour un véhicule volant ou à effet de sol.",
  ),
  ratio: printed(
    "The ratio is {speed} km/h ÷ {spaces|# space|# spaces} = {ratio:precise}: row {row} of the table ({range}).",
    "Le ratio vaut {speed} km/h ÷ {spaces|# espace|# espaces} = {ratio:precise} : ligne {row} de la table ({range}).",
  ),
  ratioWithGrip: printed(
    "The ratio is ({speed} km/h + 2 × {grip} for grip) ÷ {spaces|# space|# spaces} = {ratio:precise}: row {row} of the table ({range}).",
    "Le ratio vaut ({speed} km/h + 2 × {grip} d'adhérence) ÷ {spaces|# espace|# espaces} = {ratio:precise} : ligne {row} de la table ({range}).",
  ),
  stall: printed(
    "The turn was too tight: the aircraft stalls, slows by half to {speedAfter} km/h, and falls until its pilot recovers.",
    "Le virage était trop serré : l'appareil décroche, sa vitesse tombe de moitié, à {speedAfter} km/h, et il chute tant que le pilote ne l'a pas rétabli.",
  ),
  noStall: printed(
    "An aircraft risks only a stall, and there is none on this row.",
    "Un appareil volant ne risque que le décrochage, et cette ligne n'en prévoit pas.",
  ),
  noTurn: printed(
    "An aircraft risks only a stall, and only in a turn.",
    "Un appareil volant ne risque que le décrochage, et seulement en virage.",
  ),
  skid: printed(
    "The vehicle skids {skid} m along the accident path, still pointing the same way.",
    "Le véhicule dérape de {skid} m sur la trajectoire d'accident, sans changer de direction.",
  ),
  takeOff: printed(
    "The vehicle leaves the ground for {takeOff} m, and lands at full speed: an attack of level {level}.",
    "Le véhicule décolle sur {takeOff} m et retombe à pleine vitesse : une attaque de niveau {level}.",
  ),
  noSpin: printed(
    "It has a {percent}% chance of spinning; with {die} on the d100, it doesn't.",
    "Il a {percent} % de risques de tête-à-queue ; avec {die} au d100, il y échappe.",
  ),
  spin: printed(
    "It has a {percent}% chance of spinning; with {die} on the d100, it turns through ({face} + 3) × 30° = {angle}°.",
    "Il a {percent} % de risques de tête-à-queue ; avec {die} au d100, il pivote de ({face} + 3) × 30° = {angle}°.",
  ),
  ground: house(
    "The ground is taken to send back {percent}% of each impact.",
    "On considère que le sol renvoie {percent} % de chaque choc.",
  ),
  rollovers: printed(
    "It swings sideways and rolls over {count} times, {each} m at a time, for {distance} m in all.",
    "Il se met en travers et fait {count} tonneaux de {each} m chacun, soit {distance} m en tout.",
  ),
  rollover: reading(
    "Rollover {number} starts at {speed} km/h and strikes {side}, at half that: level {level}.",
    "Le tonneau {number} commence à {speed} km/h ; le véhicule est touché {side}, à demi-vitesse : niveau {level}.",
    rolloverSidesRuling,
  ),
  standstill: reading("The last rollover leaves it at a standstill.", "Le dernier tonneau le laisse à l'arrêt."),
  tyres: reading(
    "Each tyre or skirt takes {damage} damage ({formula}, rolled once for all).",
    "Chaque garniture (pneu, jupe) subit {damage|# dommage|# dommages} ({formula}, un seul jet pour toutes).",
  ),
});

export const words = {
  spinRoll: t("chance of a spin", "risque de tête-à-queue"),
  spinAngle: t("angle of the spin", "angle du tête-à-queue"),
  sides: t("side struck by each rollover", "côté touché à chaque tonneau"),
  tyres: t("tyre damage", "dommages aux garnitures"),
  landingDamage: t("Resolve the damage of the landing", "Résoudre les dommages de la retombée"),
  rolloverDamage: phrase(
    "Resolve the damage of rollover {number}, {side}",
    "Résoudre les dommages du tonneau {number}, {side}",
  ),
  recover: t("Roll to pull out of the stall", "Tenter de sortir du décrochage"),
};

export const headlines = {
  unharmed: naming(
    "{@subject|The aircraft} flies on unharmed.",
    "{@subject|L'appareil} poursuit son vol sans dommage.",
  ),
  stall: phrase(
    "{@subject|The aircraft} stalls and falls, at {speedAfter} km/h.",
    "{@subject|L'appareil} décroche et tombe en chute libre, à {speedAfter} km/h.",
  ),
  accident: phrase("{@subject|The vehicle} {events}.", "{@subject|Le véhicule} {events}."),
  withTyres: phrase(
    "{@subject|The vehicle} {events}; each tyre or skirt takes {damage} damage.",
    "{@subject|Le véhicule} {events} ; chaque garniture subit {damage|# dommage|# dommages}.",
  ),
  skid: phrase("skids {skid} m", "dérape de {skid} m"),
  takeOff: phrase("takes off for {takeOff} m", "décolle sur {takeOff} m"),
  spin: phrase("spins through {spinAngle}°", "fait un tête-à-queue de {spinAngle}°"),
  rollovers: phrase("rolls over {rollovers} times", "fait {rollovers} tonneaux"),
};

export const notes = [
  note("reading", "The speed in the ratio is in km/h.", "La vitesse du ratio s'exprime en km/h."),
  note(
    "reading",
    "Every tyre or skirt takes the same damage, from a single roll.",
    "Les dommages aux garnitures sont tirés une seule fois, et infligés à chacune.",
  ),
  note(
    "reading",
    "Speed falls by equal steps to 0 over the rollovers; each strikes at half the speed at which it starts.",
    "La vitesse tombe à 0 par paliers égaux au fil des tonneaux ; chacun frappe à la moitié de sa vitesse de départ.",
  ),
  note(
    "reading",
    "A vehicle that takes off lands on its underside, unless you say otherwise.",
    "Un véhicule qui décolle retombe sur le dessous, sauf avis contraire.",
  ),
  note(
    "house",
    "The ground sends back all of an impact, unless you give it another reflectivity.",
    "Le sol renvoie la totalité d'un choc, sauf si vous lui donnez une autre réflectivité.",
  ),
  spacesNote,
];

import { defineRuling, naming, note, phrase, printed, reading, steps, t } from "../../../engine/index.ts";

export const armourRuling = defineRuling({
  id: "deadlands.crash-armour",
  question: t(
    "Against another vehicle, does armour count as well as the difference in armour?",
    "Contre un autre véhicule, le blindage compte-t-il en plus de la différence de blindage ?",
  ),
  values: {
    both: t("Armour, then the difference", "Le blindage, puis la différence"),
    difference: t("Only the difference", "La différence seulement"),
  },
  why: t(
    "The text gives the two rules one after the other, and neither sets the other aside.",
    "Le texte donne les deux règles à la suite, sans que l'une écarte l'autre.",
  ),
});

export const say = steps("deadlands.crash", {
  full: reading(
    "One d6 for every full 10 of pace: {pace} gives {fullDice}d6.",
    "Un d6 par tranche entière de 10 d'allure : {pace} donne {fullDice}d6.",
  ),
  tooSlow: reading(
    "Below a pace of 10, a crash does no damage.",
    "En dessous de 10 d'allure, un accident ne fait aucun dégât.",
  ),
  armour: reading("Armour {armour} removes {armour}d6.", "Le blindage de {armour} retire {armour}d6.", armourRuling),
  armourAside: reading(
    "Against another vehicle, only the difference in armour counts.",
    "Contre un autre véhicule, seule compte la différence de blindage.",
    armourRuling,
  ),
  heavier: printed(
    "The vehicle is the better armoured by {difference}, which removes {difference}d6.",
    "Le véhicule a {difference} de blindage de plus que l'autre, ce qui retire {difference}d6.",
  ),
  lighter: printed(
    "The other vehicle is the better armoured by {difference}, which adds {difference}d6.",
    "L'autre véhicule a {difference} de blindage de plus, ce qui ajoute {difference}d6.",
  ),
});

export const words = {
  shielded: phrase("Each occupant takes {count}d6", "Chaque occupant subit {count}d6"),
  exposed: phrase(
    "Open to the sky, each occupant takes the full {count}d6",
    "À ciel ouvert, chaque occupant subit la totalité des {count}d6",
  ),
  other: t("Resolve the crash for the other vehicle", "Résoudre l'accident pour l'autre véhicule"),
  unharmed: naming("{@subject|The vehicle} is unharmed.", "{@subject|Le véhicule} est indemne."),
  harmed: phrase(
    "{@subject|The vehicle} takes {damage} damage, from {dice}d6.",
    "{@subject|Le véhicule} subit {damage|# dégât|# dégâts}, sur {dice}d6.",
  ),
};

export const notes = [
  note(
    "reading",
    "The dice, a tenth of the pace, are rounded down.",
    "Le nombre de dés, un dixième de l'allure, est arrondi à l'inférieur.",
  ),
  note("reading", "Each point of armour removes a whole die.", "Chaque point de blindage retire un dé entier."),
  note(
    "reading",
    "Those in a closed vehicle take the dice left after its armour.",
    "Les occupants d'un véhicule fermé subissent les dés qui restent après le blindage.",
  ),
];

import { baseGame, defineRuling, note, phrase, printed, reading, steps, t } from "../../../engine/index.ts";
import { thresholdRuling } from "./threshold.ts";

export const penaltyRuling = defineRuling({
  id: "deadlands.check-penalty",
  question: t(
    "Each reliability check after the first is at +1. Does that add up?",
    "Chaque jet de fiabilité après le premier subit un malus de +1. Se cumule-t-il ?",
  ),
  values: {
    cumulative: t(
      "+1 for the second check, +2 for the third, and so on",
      "+1 au deuxième jet, +2 au troisième, et ainsi de suite",
    ),
    flat: t("+1 for every check after the first", "+1 pour tous les jets après le premier"),
  },
  why: t(
    "A machine should fail more readily the more battered it is.",
    "Plus une machine est abîmée, plus elle devrait casser facilement.",
  ),
});

export const say = steps("deadlands.vehicle-damage", {
  lowered: printed(
    "Armour {armour} lowers the die type once a point, to 1d4 at the least: {before} becomes {after}.",
    "Un blindage de {armour} abaisse le type de dé d'un cran par point, jusqu'à 1d4 au plus bas : {before} devient {after}.",
  ),
  removed: baseGame(
    "Armour {armour} lowers the die type to d4, then removes a die a point, down to 1d4: {before} becomes {after}.",
    "Un blindage de {armour} abaisse le type de dé jusqu'au d4, puis retire un dé par point, jusqu'à 1d4 : {before} devient {after}.",
  ),
  smallCalibre: printed(
    "A small calibre does a tenth, rounded down: {full} becomes {damage}.",
    "Un petit calibre n'inflige qu'un dixième, arrondi à l'inférieur : {full} devient {damage}.",
  ),
  lost: printed(
    "The durability lost goes from {before} to {lost}, out of {durability}.",
    "La durabilité perdue passe de {before} à {lost}, sur {durability}.",
  ),
  check: reading(
    "The damage reaches {reached}, a multiple of {threshold}: a reliability check.",
    "Les dégâts atteignent {reached}, un multiple de {threshold} : jet de fiabilité.",
    thresholdRuling,
  ),
  penalty: reading(
    "It is the vehicle's check number {multiple}, at {penalty:signed}.",
    "C'est le jet numéro {multiple} du véhicule, avec un malus de {penalty:signed}.",
    penaltyRuling,
  ),
});

export const words = {
  destroyed: phrase(
    "{@target|The vehicle} takes {damage} damage, and is destroyed.",
    "{@target|Le véhicule} subit {damage|# dégât|# dégâts} : {@target|il est détruit|il n'en reste qu'une épave}.",
  ),
  holds: phrase(
    "{@target|The vehicle} takes {damage} damage, and has {left} durability left.",
    "{@target|Le véhicule} subit {damage|# dégât|# dégâts} ; il lui reste {left} de durabilité.",
  ),
  breaks: phrase(
    "{@target|The vehicle} takes {damage} damage, and has {left} durability left. Breakage: {severities:commas}.",
    "{@target|Le véhicule} subit {damage|# dégât|# dégâts} ; il lui reste {left} de durabilité. Avaries : {severities:commas}.",
  ),
};

export const armourNote = note(
  "base-game",
  "Once the dice are d4, each further point of armour removes one.",
  "Une fois au d4, chaque point de blindage supplémentaire retire un dé.",
);

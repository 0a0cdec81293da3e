import { defineRuling, naming, phrase, printed, reading, steps, t } from "../../engine/index.ts";

export const EFFECTS = {
  avoided: t("avoided", "évitement"),
  graze: t("graze", "accrochage"),
  crash: t("crash", "crash monumental"),
};

export const fightersRuling = defineRuling({
  id: "starship.fighters",
  question: t(
    "Class 4 ships collide only on a 20. Must both ships be class 4?",
    "Les classe 4 ne se percutent que sur un 20. Faut-il que les deux vaisseaux soient de classe 4 ?",
  ),
  values: {
    both: t("Only when both are class 4", "Seulement si les deux sont de classe 4"),
    either: t("Whenever one is class 4", "Dès que l'un est de classe 4"),
  },
  why: t(
    "The text speaks of class 4 ships running into each other.",
    "Le texte parle de vaisseaux de classe 4 qui se percutent entre eux.",
  ),
});

export const say = steps("starship.collision", {
  row: printed(
    "On the collision table, {die} reads: {effect}.",
    "Sur la table des collisions, {die} donne : {effect}.",
  ),
  nimble: reading(
    "A class 4 ship collides only on a 20, so the graze is avoided.",
    "Un vaisseau de classe 4 ne percute que sur un 20 : l'accrochage est évité.",
    fightersRuling,
  ),
  beyond: printed(
    "{@actor|Ship A} is put one square beyond {@target|ship B}.",
    "{@actor|Le vaisseau A est placé|# passe} une case au-delà {@target|du vaisseau B|de #}.",
  ),
  grazeAlike: printed(
    "They are of one class, and take {each} damage each.",
    "De même classe, ils subissent {each} dommages chacun.",
  ),
  grazeUnlike: printed(
    "The smaller ship takes {smaller} damage, and the larger {larger}.",
    "Le plus petit subit {smaller} dommages, et le plus gros {larger}.",
  ),
  crashAlike: reading(
    "They are of one class, and each takes the second d20 as damage: {each}.",
    "Ils sont de même classe : le second d20 inflige {each|# dommage|# dommages} à chacun.",
  ),
  crashUnlike: printed(
    "The smaller ship takes the second d20, {smaller}, and the larger half of it, rounded down: {larger}.",
    "Le second d20 inflige {smaller|# dommage|# dommages} au plus petit ; le plus gros en subit moitié moins, soit {larger} en arrondissant à l'inférieur.",
  ),
  later: printed(
    "This damage counts only in the damage phase, at the end of which destroyed ships are removed.",
    "Ces dommages ne comptent qu'à la phase de dommages, au terme de laquelle on retire les vaisseaux détruits.",
  ),
});

export const words = {
  tableRoll: t("collision table", "table des collisions"),
  crashRoll: t("crash damage", "dommages du crash"),
  damageForA: naming(
    "Roll on the damage table for {@actor|ship A}",
    "Lancer sur la table des dommages pour {@actor|le vaisseau A}",
  ),
  damageForB: naming(
    "Roll on the damage table for {@target|ship B}",
    "Lancer sur la table des dommages pour {@target|le vaisseau B}",
  ),
  avoided: naming(
    "{@actor|The ships}{@target|| and #} avoid each other.",
    "{@actor|Les vaisseaux}{@target|| et #} s'évitent.",
  ),
  collided: phrase(
    "It is a {effect}: {damageA} damage to {@actor|ship A} and {damageB} to {@target|ship B}.",
    "C'est un {effect} : {damageA|# dommage|# dommages} pour {@actor|le vaisseau A} et {damageB} pour {@target|le vaisseau B}.",
  ),
  effect: t("Effect", "Effet"),
};

import { naming, note, phrase, printed, reading, steps, t } from "../../engine/index.ts";

export const say = steps("sorcellerie.break", {
  given: printed(
    "The figures in play are an armour value of {armourValue} and a capacity of {capacity}.",
    "On retient une valeur d'armure de {armourValue} et une capacité de {capacity}.",
  ),
  dent: printed(
    "Blow {blow}: {raw} less {armourValue} for armour is {dealt}, and the capacity falls to {left}.",
    "Coup {blow} : {raw} moins {armourValue} d'armure font {dealt}, et la capacité tombe à {left}.",
  ),
  absorbed: printed(
    "Blow {blow}: the armour value of {armourValue} absorbs it all.",
    "Coup {blow} : la valeur d'armure de {armourValue} absorbe tout.",
  ),
  hole: printed("The wall now has a hole a metre in radius.", "Le mur est percé d'un trou d'un mètre de rayon."),
  backlash: reading(
    "A fist or a foot has failed against an armour value of {hard} or more: the game master may turn the blow on the attacker.",
    "Un poing ou un pied a buté sur une valeur d'armure de {hard} ou plus : le meneur de jeu peut retourner le coup contre l'attaquant.",
  ),
});

export const words = {
  blow: phrase("damage of blow {number}", "dégâts du coup {number}"),
  needed: t(
    "give an object, or else both an armour value and a capacity.",
    "donnez un objet, ou bien une valeur d'armure et une capacité.",
  ),
  overrides: t("Wins over the object's own figure.", "L'emporte sur la valeur de l'objet."),
  backlash: phrase(
    "Turn the blow on {@actor|the attacker}: {raw} damage",
    "Retourner le coup contre {@actor|l'attaquant} : {raw|# point|# points} de dégâts",
  ),
  alreadyBroken: naming("{@target|It} is already broken.", "{@target|L'objet est déjà brisé|# a déjà cédé}."),
  broken: phrase(
    "{@target|It} breaks {blows|at the first blow|after # blows}.",
    "{@target|L'objet} cède {blows|au premier coup|en # coups}.",
  ),
  holds: phrase(
    "{@target|It} holds after {blows|# blow|# blows}, with {left} capacity left.",
    "{@target|L'objet} tient bon après {blows|# coup|# coups} : il lui reste {left|# point|# points} de capacité.",
  ),
};

export const backlashNote = note(
  "reading",
  "The text lets a kick at a reinforced lock hurt the kicker. We offer that whenever a fist or a foot fails against an armour value of 20 or more.",
  "Le texte permet qu'un coup de pied dans une serrure renforcée blesse son auteur. Nous le proposons dès qu'un poing ou un pied échoue contre une valeur d'armure de 20 ou plus.",
);

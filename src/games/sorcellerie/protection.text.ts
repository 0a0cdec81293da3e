import { baseGame, defineRuling, naming, note, phrase, printed, reading, steps, t } from "../../engine/index.ts";

export const barrierAmmoRuling = defineRuling({
  id: "sorcellerie.barrier-ammo",
  question: t(
    "Does the kind of ammunition change a barrier, as it does armour?",
    "Le type de munition modifie-t-il une barrière, comme il modifie une armure ?",
  ),
  values: {
    off: t("No: a barrier is the same for every bullet", "Non : la barrière est la même pour toutes les balles"),
    on: t("Yes: as for modern armour, rounded down", "Oui : comme une armure moderne, en arrondissant à l'inférieur"),
  },
  why: t(
    "The text likens a barrier to armour, but speaks of ammunition only against armour that is worn.",
    "Le texte compare la barrière à une armure, mais ne parle des munitions que face aux armures portées.",
  ),
});

const AGAINST_ARMOUR = [
  "{name} against {ammo}: {part} {factor} = {changed}.",
  "{name} contre {ammo} : {part} {factor} = {changed}.",
] as const;

export const say = steps("sorcellerie.protection", {
  barrierAmmo: reading(
    "Against {ammo}, the barrier of {barrier} counts as {changed}.",
    "Contre {ammo}, la barrière de {barrier} compte pour {changed}.",
    barrierAmmoRuling,
  ),
  through: printed(
    "The barrier stops {barrier}, and {left} gets through.",
    "La barrière en arrête {barrier} : il en passe {left}.",
  ),
  stopped: printed("The barrier of {barrier} stops it all.", "La barrière de {barrier} arrête tout."),
  ricochet: reading(
    "The bullet may ricochet, perhaps back at whoever fired it.",
    "La balle peut ricocher, et même revenir sur le tireur.",
  ),
  stronger: reading(
    "Only the layer with the better average is rolled.",
    "On ne lance le dé que pour la couche qui a la meilleure moyenne.",
  ),
  armour: printed(
    "{name}, {formula}: {die}, for an armour value of {value}.",
    "{name}, {formula} : {die}, soit une valeur d'armure de {value}.",
  ),
  fixedArmour: printed("{name}: the armour value is {value}.", "{name} : la valeur d'armure est de {value}."),
  secondLayer: printed(
    "{name}: this layer adds half of its average of {bracket}, which is {value}.",
    "{name} : cette couche ajoute la moitié de sa moyenne de {bracket}, soit {value}.",
  ),
  roundedLayer: reading(
    "{name}: this layer adds half of its average of {bracket}, rounded down: {value}.",
    "{name} : cette couche ajoute la moitié de sa moyenne de {bracket}, arrondie à l'inférieur : {value}.",
  ),
  rounded: reading(
    "An armour value of {exact} is rounded down, to {armourValue}.",
    "Une valeur d'armure de {exact} est arrondie à l'inférieur : {armourValue}.",
  ),
  ammoPrinted: printed(...AGAINST_ARMOUR),
  ammoReading: reading(...AGAINST_ARMOUR),
  ammoBaseGame: baseGame(...AGAINST_ARMOUR),
  pierced: printed(
    "The armour stops {armourValue}, and {left} gets through.",
    "L'armure en arrête {armourValue} : il en passe {left}.",
  ),
  held: printed(
    "With a value of {armourValue}, the armour stops it all.",
    "Avec une valeur de {armourValue}, l'armure arrête tout.",
  ),
});

/** Each as it follows "against". */
export const A_ROUND_OF = {
  standard: t("a bullet", "une balle"),
  hollow: t("a hollow point", "une balle à pointe creuse"),
  piercing: t("an armour-piercing bullet", "une balle perforante"),
  shot: t("shot", "des plombs"),
  slug: t("a slug", "une balle de chasse"),
};

export const words = {
  purpose: t("armour", "armure"),
  ricochet: phrase(
    "Send the ricochet back at {@actor|the shooter}: {raw} damage",
    "Renvoyer le ricochet sur {@actor|le tireur} : {raw|# point|# points} de dégâts",
  ),
  twoVests: naming(
    "{@target|Two Kevlar vests can be worn|# can wear two Kevlar vests} together only if one of them is class I.",
    "{@target|On} ne peut superposer deux gilets de Kevlar que si l'un d'eux est de classe I.",
  ),
};

export const layersNotes = [
  note(
    "reading",
    "When armour is layered, only the layer with the better average is rolled; the outer one on a tie.",
    "De deux couches d'armure, on tire celle dont la moyenne est la plus haute ; celle du dessus à égalité.",
  ),
  note(
    "reading",
    "An armour value that is divided is rounded down.",
    "Une valeur d'armure divisée est arrondie à l'inférieur.",
  ),
];

export const ricochetNote = note(
  "reading",
  "The text has a bullet ricochet off a steel door. We offer that, with its full damage, off any barrier that stops it.",
  "Le texte fait ricocher une balle sur une porte d'acier. Nous le proposons, à pleins dégâts, pour toute barrière qui l'arrête.",
);

import { defineRuling, house, note, phrase, printed, reading, steps, t } from "../../engine/index.ts";
import { manoeuvrabilityNote } from "./handling.ts";
import { levelsNote } from "./stand-in.ts";

export const boosterSpeedRuling = defineRuling({
  id: "kindust.booster-speed",
  question: t(
    "On a straight line with a booster running, do speed bands add to the difficulty?",
    "En ligne droite, booster enclenché, les tranches de vitesse s'ajoutent-elles à la difficulté ?",
  ),
  values: {
    off: t("No, only the booster counts", "Non, seul le booster compte"),
    on: t("Yes, as in a manoeuvre", "Oui, comme pour une manœuvre"),
  },
  why: t(
    "The paragraph on boosters asks one level for each of theirs, and adds only a manoeuvre's penalty.",
    "Le paragraphe sur le booster demande un niveau par niveau de booster, et n'y ajoute que le malus d'une manœuvre.",
  ),
});

export const say = steps("kindust.difficulty", {
  noRoll: printed(
    "On a straight line with no booster, any speed is free of penalty, and there is no roll.",
    "En ligne droite et sans booster, on roule à n'importe quelle vitesse sans malus ni jet.",
  ),
  ordinary: printed("{name}: an ordinary roll.", "{name} : jet de difficulté moyenne."),
  hard: reading("{name}: a hard roll, {levels:signed} level.", "{name} : jet difficile, {levels:signed} niveau."),
  boosterOnly: reading(
    "On a straight line, speed adds nothing to the booster.",
    "En ligne droite, la vitesse ne s'ajoute pas au booster.",
    boosterSpeedRuling,
  ),
  boosterAndSpeed: reading(
    "With a booster running, speed counts even on a straight line.",
    "Booster enclenché, la vitesse compte même en ligne droite.",
    boosterSpeedRuling,
  ),
  over: reading(
    "{speed} km/h is in band {bands} above the manoeuvre speed: {levels:signed|# level|# levels}.",
    "À {speed} km/h, on est dans la tranche {bands} au-dessus de la vitesse de manœuvre : {levels:signed|# niveau|# niveaux}.",
  ),
  under: reading(
    "{speed} km/h is {bands|# full band|# full bands} below the manoeuvre speed: {levels:signed|# level|# levels}.",
    "À {speed} km/h, on est {bands|# tranche entière|# tranches entières} sous la vitesse de manœuvre : {levels:signed|# niveau|# niveaux}.",
  ),
  within: reading(
    "{speed} km/h is neither over the manoeuvre speed nor a full band under it: no change.",
    "À {speed} km/h, on n'est ni au-dessus de la vitesse de manœuvre, ni une tranche entière en dessous : aucun modificateur.",
  ),
  booster: printed(
    "The booster adds {booster|# level|# levels}, in each round that it runs.",
    "Le booster ajoute {booster|# niveau|# niveaux}, à chaque round où il est enclenché.",
  ),
  surface: printed(
    "{name}: the vehicle's penalty is {levels|# level|# levels}.",
    "{name} : le malus du véhicule est de {levels|# niveau|# niveaux}.",
  ),
  usualSurface: house(
    "{name}: the vehicle's penalty is taken as {levels|# level|# levels}.",
    "{name} : on retient un malus de {levels|# niveau|# niveaux} pour le véhicule.",
  ),
  total: printed(
    "In all, the driving roll is at {levels:signed|# level|# levels}.",
    "Au total, le jet de conduite se fait à {levels:signed|# niveau|# niveaux}.",
  ),
  observation: printed(
    "An observation roll comes first, and takes an action.",
    "Il faut d'abord un jet d'observation, qui compte pour une action.",
  ),
  squeezeObservation: reading(
    "An observation roll comes first. As before overtaking, it takes an action.",
    "Il faut d'abord un jet d'observation. Comme avant un dépassement, il compte pour une action.",
  ),
  murk: reading(
    "Poor visibility adds {levels|# level|# levels} to the observation.",
    "La mauvaise visibilité ajoute {levels|# niveau|# niveaux} à l'observation.",
  ),
});

export const headlines = {
  noRoll: t("No roll is needed.", "Aucun jet n'est nécessaire."),
  driving: phrase(
    "A driving roll at {levels:signed|# level|# levels}.",
    "Un jet de conduite à {levels:signed|# niveau|# niveaux}.",
  ),
  both: phrase(
    "An observation at {observationLevels:signed|# level|# levels}, then a driving roll at {levels:signed}.",
    "Un jet d'observation à {observationLevels:signed|# niveau|# niveaux}, puis un jet de conduite à {levels:signed}.",
  ),
};

export const difficultyNotes = [
  levelsNote,
  manoeuvrabilityNote,
  note(
    "reading",
    "The observation before a squeeze takes an action, like the one before overtaking.",
    "L'observation pour se faufiler compte pour une action, comme celle d'un dépassement.",
  ),
  note(
    "reading",
    "Each band begun above the manoeuvre speed adds a level, and each full band below it takes one off.",
    "Chaque tranche entamée au-dessus de la vitesse de manœuvre ajoute un niveau, et chaque tranche entière en dessous en retire un.",
  ),
  note(
    "reading",
    "Night, rain and fog bear on the observation, and on nothing else.",
    "La nuit, la pluie et le brouillard ne jouent que sur le jet d'observation.",
  ),
  note(
    "house",
    "Unless you give the vehicle's own, the track penalty is 1 level and the off-track penalty 2.",
    "Si vous ne donnez pas ceux du véhicule, le malus sur piste est de 1 niveau, et le malus hors piste de 2.",
  ),
];

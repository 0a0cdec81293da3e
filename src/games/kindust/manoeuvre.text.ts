import { defineRuling, house, naming, note, phrase, printed, reading, steps, t } from "../../engine/index.ts";
import { difficultyNotes } from "./difficulty.text.ts";
import { accelerationNote } from "./handling.ts";
import { standInNote } from "./stand-in.ts";

export const RESULTS = {
  success: t("success", "réussite"),
  failure: t("failure", "échec"),
  "critical-failure": t("critical failure", "échec critique"),
  rollover: t("rollover", "tonneau"),
  "hit-ahead": t("hits the vehicle ahead", "percute le véhicule de devant"),
  "hit-third": t("hits a third vehicle", "percute un troisième véhicule"),
  "side-collision": t("side collision", "collision latérale"),
  "head-on": t("head-on collision", "choc frontal"),
};

export type Result = keyof typeof RESULTS;

export const uTurnRuling = defineRuling({
  id: "kindust.u-turn",
  question: t(
    "Any failed U-turn is a rollover. Is a critical failure no worse than that?",
    "Tout demi-tour raté est un tonneau. Un échec critique n'est-il pas plus grave ?",
  ),
  values: {
    "always-rollover": t("It is a rollover like the others", "C'est un tonneau comme les autres"),
    "critical-table": t("It goes to the table of critical failures", "Il renvoie à la table des échecs critiques"),
  },
  why: t("The text makes no exception.", "Le texte ne fait aucune exception."),
});

export const squeezeRuling = defineRuling({
  id: "kindust.squeeze",
  question: t(
    "Squeezing through takes two rolls. Which one's failure is a collision?",
    "Se faufiler demande deux jets. Lequel provoque une collision s'il échoue ?",
  ),
  values: {
    either: t("Either of them", "L'un comme l'autre"),
    driving: t(
      "The driving roll; a failed observation adds a level to it",
      "Le jet de conduite ; une observation ratée lui ajoute un niveau",
    ),
  },
  why: t(
    "The text speaks of a failure after naming both rolls.",
    "Le texte parle d'échec après avoir cité les deux jets.",
  ),
});

export const say = steps("kindust.manoeuvre", {
  "hit-ahead": printed(
    "Failed by 3 or less: the driver misjudges the line, and runs into the vehicle ahead.",
    "Échec de 3 points ou moins : le conducteur calcule mal sa trajectoire et percute le véhicule qui le précède.",
  ),
  "hit-third": printed(
    "Failed by more than 3: the driver hasn't seen a third vehicle.",
    "Échec de plus de 3 points : le conducteur n'a pas vu un troisième véhicule.",
  ),
  "side-collision": printed(
    "Failed by 3 or less: the vehicle catches one side of the gap.",
    "Échec de 3 points ou moins : le véhicule accroche un des bords du passage.",
  ),
  "head-on": printed(
    "Failed by more than 3: the vehicle runs straight into one side of the gap.",
    "Échec de plus de 3 points : le véhicule heurte de face un des bords du passage.",
  ),
  onlyCollision: reading(
    "The failure is critical, but it brings only its collision, with no roll on the critical table: {result}.",
    "L'échec est critique, mais il n'entraîne que sa collision, sans jet sur la table des échecs critiques : {result}.",
  ),
  blindSqueeze: reading(
    "A failed observation is enough to cause the collision.",
    "Une observation ratée suffit à provoquer la collision.",
    squeezeRuling,
  ),
  harderSqueeze: house(
    "The failed observation adds a level to the driving roll, now at {levels:signed}.",
    "L'observation ratée ajoute un niveau au jet de conduite, qui passe à {levels:signed}.",
    squeezeRuling,
  ),
  rollover: printed("Any failed U-turn is a rollover.", "Tout demi-tour raté se solde par un tonneau."),
  stillRollover: reading(
    "A failed U-turn is a rollover, even when the failure is critical.",
    "Un demi-tour raté se solde par un tonneau, même sur un échec critique.",
    uTurnRuling,
  ),
  criticalUTurn: reading(
    "A U-turn that fails critically goes to the table of critical failures.",
    "Un demi-tour raté de façon critique renvoie à la table des échecs critiques.",
    uTurnRuling,
  ),
  braked: printed(
    "The vehicle goes from {speed} to {speedAfter} km/h.",
    "Le véhicule passe de {speed} à {speedAfter} km/h.",
  ),
});

export const words = {
  observation: t("observation roll", "jet d'observation"),
  driving: t("driving roll", "jet de conduite"),
  braked: phrase(
    "The braking holds: {@subject|the vehicle} is at {speedAfter} km/h.",
    "Le freinage réussit : {@subject|le véhicule} est à {speedAfter} km/h.",
  ),
  regained: naming("{@subject|The driver} regains control.", "{@subject|Le conducteur} reprend le contrôle."),
};

export const HEADLINES = {
  success: naming("{@actor|The manoeuvre|#'s manoeuvre} succeeds.", "{@actor|La manœuvre|La manœuvre de #} réussit."),
  failure: naming(
    "The manoeuvre fails, and {@subject|the vehicle} skids.",
    "La manœuvre échoue, et {@subject|le véhicule} dérape.",
  ),
  "critical-failure": naming(
    "{@actor|The manoeuvre|#'s manoeuvre} is a critical failure.",
    "{@actor|La manœuvre|La manœuvre de #} se solde par un échec critique.",
  ),
  rollover: naming(
    "The U-turn fails, and {@subject|the vehicle} rolls over.",
    "Le demi-tour échoue, et {@subject|le véhicule} part en tonneau.",
  ),
  "hit-ahead": naming(
    "{@subject|The vehicle} runs into {@target|the one ahead}.",
    "{@subject|Le véhicule} percute {@target|celui qui le précède}.",
  ),
  "hit-third": naming(
    "{@subject|The vehicle} runs into a third one.",
    "{@subject|Le véhicule} {@actor|en percute un troisième|percute un troisième véhicule}.",
  ),
  "side-collision": naming(
    "{@subject|The vehicle} hits {@target|the obstacle} with its side.",
    "{@subject|Le véhicule} heurte {@target|l'obstacle} de côté.",
  ),
  "head-on": naming(
    "{@subject|The vehicle} hits {@target|the obstacle} head-on.",
    "{@subject|Le véhicule} heurte {@target|l'obstacle} de plein fouet.",
  ),
};

export const OFFERS = {
  failure: t("Roll on the failure table", "Lancer sur la table des échecs"),
  "critical-failure": t("Roll on the table of critical failures", "Lancer sur la table des échecs critiques"),
  rollover: t("Resolve the rollover", "Résoudre le tonneau"),
  "hit-ahead": t("Resolve the collision with the vehicle ahead", "Résoudre la collision avec le véhicule de devant"),
  "hit-third": t(
    "Choose how the third vehicle is hit, and resolve the collision",
    "Choisir le type de collision avec le troisième véhicule, et la résoudre",
  ),
  "side-collision": t("Resolve the side collision", "Résoudre la collision latérale"),
  "head-on": t("Resolve the head-on collision", "Résoudre le choc frontal"),
};

export const notes = [
  standInNote,
  ...difficultyNotes,
  accelerationNote,
  note(
    "reading",
    "A squeeze, or an overtake's observation, that fails critically brings its collision and no roll on the critical table.",
    "Un échec critique pour se faufiler, ou pour observer avant un dépassement, entraîne sa collision, sans jet sur la table des échecs critiques.",
  ),
  note(
    "reading",
    "A critical failure with a margin of 0 or more counts as a failure by 3 or less.",
    "Un échec critique dont la marge est positive ou nulle compte comme un échec de 3 points ou moins.",
  ),
];

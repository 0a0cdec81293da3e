import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";

export const say = {
  empty: t("the expression is empty; type one such as 3d6+2.", "l'expression est vide ; tapez par exemple 3d6+2."),
  unexpected: phrase(
    "{rest} is out of place at character {place}; {expected} should come there.",
    "en position {place}, il faut {expected}, et non {rest}.",
  ),
  endsEarly: phrase(
    "the expression stops after character {place}; {expected} should follow.",
    "l'expression est incomplète ; il manque {expected} après la position {place}.",
  ),
  operand: t("a number, dice such as 2d6, or a bracket", "un nombre, des dés comme 2d6 ou une parenthèse"),
  operator: t("an operator (+, -, × or /)", "un opérateur (+, -, × ou /)"),
  operatorOrWords: t(
    "an operator (+, -, × or /), a [label] or a # comment",
    "un opérateur (+, -, × ou /), une [étiquette] ou un # commentaire",
  ),
  sides: t("the die's number of faces (as in 3d6)", "le nombre de faces du dé (comme dans 3d6)"),
  closingList: t("a comma or a closing bracket", "une virgule ou une parenthèse fermante"),
  closing: t("a closing bracket", "une parenthèse fermante"),
  closingBrace: t("a comma or a closing brace", "une virgule ou une accolade fermante"),
  closingLabel: t("the ] that closes the label", "le ] qui ferme l'étiquette"),
  number: t("a whole number", "un nombre entier"),
  noDice: phrase("{dice} has no die; roll one at least.", "{dice} ne compte aucun dé ; lancez-en au moins un."),
  noFaces: phrase(
    "{dice} has no faces; a die needs one at least.",
    "{dice} n'a aucune face ; il en faut au moins une.",
  ),
  endlessAces: phrase(
    "{dice} would roll again for ever, since every face that it can keep adds a roll.",
    "{dice} se relancerait sans fin, car chaque face qu'il peut garder ajoute un jet.",
  ),
  endlessReroll: phrase(
    "{dice} would roll again for ever, since every face is rerolled.",
    "{dice} se relancerait sans fin, car toutes ses faces sont relancées.",
  ),
  bareReroll: phrase(
    "in {dice}, r differs from tool to tool: type ro to reroll once, or rr to reroll until it is something else.",
    "dans {dice}, le r change de sens d'un outil à l'autre : tapez ro pour relancer une fois, ou rr pour relancer jusqu'à obtenir autre chose.",
  ),
  bareDrop: phrase(
    "in {dice}, the second d doesn't say which dice go: type dl to drop the lowest, dh to drop the highest, or + to add other dice.",
    "dans {dice}, le second d ne dit pas quels dés écarter : tapez dl pour les plus bas, dh pour les plus hauts, ou + pour ajouter d'autres dés.",
  ),
  twice: phrase(
    "{dice} says the same kind of thing twice; dice take one reroll, one ! and one keep or drop.",
    "{dice} donne deux consignes du même genre ; des dés n'admettent qu'une relance, un seul ! et un seul tri (k, dl ou dh).",
  ),
  comparesTotal: t(
    "a comparison counts the dice that pass, as in 10d10>=8, and can't test a total. For the chance of reaching a total, ask for the odds without it and read “at least”.",
    "une comparaison compte les dés qui réussissent, comme dans 10d10>=8, et ne peut pas porter sur un total. Pour la probabilité d'atteindre un total, retirez la comparaison, demandez les chances et lisez « au moins ».",
  ),
  alone: phrase(
    "{group} needs two things or more, separated by commas; the best die of a handful is written 4d6kh1.",
    "{group} demande au moins deux termes, séparés par des virgules ; le meilleur dé d'une poignée s'écrit 4d6kh1.",
  ),
  dropsTooMany: phrase(
    "{dice} must drop one die at least, and leave one at least.",
    "{dice} doit écarter au moins un dé, et en laisser au moins un.",
  ),
  keepsTooMany: phrase(
    "{dice} must keep from 1 to {count|# die|# dice}, as it rolls no more.",
    "{dice} doit garder de 1 à {count|# dé|# dés}, puisqu'il n'en lance pas plus.",
  ),
  tooLong: phrase("an expression has {limit} characters at most.", "une expression compte au plus {limit} caractères."),
  tooDeep: phrase("brackets nest {limit} deep at most.", "les parenthèses s'imbriquent sur {limit} niveaux au plus."),
  tooManyDice: phrase("an expression rolls {limit} dice at most.", "une expression lance au plus {limit} dés."),
  tooManyDraws: phrase(
    "an expression draws {limit} faces at most on average, with those rolled again.",
    "une expression tire en moyenne au plus {limit} faces, relances comprises.",
  ),
  tooManySides: phrase("a die has {limit} faces at most.", "un dé a au plus {limit} faces."),
  tooBig: phrase("a figure may not exceed {limit}.", "aucun nombre ne doit dépasser {limit}."),
};

/** For the working, where other tools read an accepted form otherwise. */
export const remark = {
  tensAndUnits: phrase(
    "d{sides} is one die of {sides} faces. For a d6 to each digit, type {tens}.",
    "d{sides} est un seul dé à {sides} faces. Pour un d6 par chiffre, tapez {tens}.",
  ),
  capitalK: phrase(
    "In {dice}, K keeps the highest dice, and no die explodes. For exploding dice, type {acing}.",
    "Dans {dice}, K garde les plus hauts dés, et aucun dé n'explose. Pour des dés explosifs, tapez {acing}.",
  ),
  times: phrase(
    "The x after {dice} multiplies: the dice are rolled once, and it makes none explode.",
    "Le x après {dice} est une multiplication : les dés ne sont lancés qu'une fois, et aucun n'explose.",
  ),
  nonePass: phrase(
    "{dice} compares each die, not the total, and no die can pass. For the chance of reaching a total, ask for the odds without the comparison and read “at least”.",
    "{dice} compare chaque dé, et non le total, or aucun dé ne peut réussir. Pour la probabilité d'atteindre un total, retirez la comparaison, demandez les chances et lisez « au moins ».",
  ),
};

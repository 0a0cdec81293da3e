import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";

export const say = {
  empty: t("the expression is empty; type one such as 3d6+2.", "l'expression est vide ; tapez par exemple 3d6+2."),
  unexpected: phrase(
    "{rest} is out of place at character {place}; {expected} should come there.",
    "{rest} n'a pas sa place au caractère {place} ; il faut là {expected}.",
  ),
  endsEarly: phrase(
    "the expression stops after character {place}; {expected} should follow.",
    "l'expression s'arrête après le caractère {place} ; il manque {expected}.",
  ),
  operand: t("a number, dice such as 2d6, or a bracket", "un nombre, des dés comme 2d6 ou une parenthèse"),
  operator: t("an operator (+, -, × or /)", "un opérateur (+, -, × ou /)"),
  closing: t("a closing bracket", "une parenthèse fermante"),
  noDice: phrase("{dice} has no die; roll one at least.", "{dice} ne compte aucun dé ; lancez-en au moins un."),
  noFaces: phrase(
    "{dice} has no faces; a die needs one at least.",
    "{dice} n'a aucune face ; il en faut au moins une.",
  ),
  endless: phrase(
    "{dice} would roll again for ever, since its only face is its highest.",
    "{dice} se relancerait sans fin, car sa seule face est sa plus haute.",
  ),
  keepsTooMany: phrase(
    "{dice} must keep from 1 to {count|# die|# dice}, as it rolls no more.",
    "{dice} doit garder de 1 à {count|# dé|# dés}, puisqu'il n'en lance pas plus.",
  ),
  zeroDivisor: phrase("the divisor {divisor} can be 0.", "le diviseur {divisor} peut valoir 0."),
  tooLong: phrase("an expression has {limit} characters at most.", "une expression compte au plus {limit} caractères."),
  tooDeep: phrase("brackets nest {limit} deep at most.", "les parenthèses s'imbriquent sur {limit} niveaux au plus."),
  tooManyDice: phrase("an expression rolls {limit} dice at most.", "une expression lance au plus {limit} dés."),
  tooManySides: phrase("a die has {limit} faces at most.", "un dé a au plus {limit} faces."),
  tooBig: phrase("a figure may not exceed {limit}.", "aucun nombre ne doit dépasser {limit}."),
};

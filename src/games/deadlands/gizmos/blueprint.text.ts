import { note, phrase, printed, reading, steps, t } from "../../../engine/index.ts";

export const say = steps("deadlands.blueprint", {
  lab: reading(
    "{lab}: {bonus:signed} to the chief's test, and to his alone.",
    "{lab} : {bonus:signed} au jet du chef de projet, et à lui seul.",
  ),
  dayLost: printed("The chief loses a day.", "Le chef de projet perd une journée."),
  chief: printed(
    "The chief draws five cards, and one for each raise: {count}.",
    "Le chef de projet tire cinq cartes, plus une par degré : {count}.",
  ),
  groupJoker: printed(
    "The chief has drawn a joker: the whole group gains a dementia.",
    "Un joker dans la main de base : tout le groupe écope d'une démence.",
  ),
  helps: printed(
    "Assistant {number} adds {count|# card|# cards}.",
    "L'assistant {number} apporte {count|# carte|# cartes}.",
  ),
  assistantJoker: printed(
    "Assistant {number} drew a joker, and alone gains a dementia.",
    "L'assistant {number} a tiré un joker : lui seul écope d'une démence.",
  ),
  hinders: printed(
    "Assistant {number} fails, which costs the chief a card at random: {lost}.",
    "L'assistant {number} échoue, ce qui coûte au chef une carte au hasard : {lost}.",
  ),
  noLab: printed(
    "With no equipment, a card is lost at random: {lost}.",
    "Faute d'équipement, une carte est perdue au hasard : {lost}.",
  ),
});

export const words = {
  chiefRoll: t("chief's science test", "jet de science du chef"),
  chiefCards: t("chief's cards", "cartes du chef"),
  assistantCards: phrase("cards of assistant {number}", "cartes de l'assistant {number}"),
  assistantDiscard: phrase(
    "card lost through assistant {number}, in the order drawn",
    "carte perdue par la faute de l'assistant {number}, dans l'ordre du tirage",
  ),
  labDiscard: t(
    "card lost for want of equipment, in the order drawn",
    "carte perdue faute d'équipement, dans l'ordre du tirage",
  ),
  noCard: t("he has none left", "il n'en a plus"),
  build: t("Build the gizmo", "Construire la machine"),
  dayLost: t("No idea comes, and a day is lost.", "Aucune idée ne vient : une journée est perdue."),
  short: phrase(
    "The plans don't work: the hand ({hand}) is too low.",
    "Les plans ne valent rien : la main ({hand}) est trop faible.",
  ),
  achieved: phrase(
    "The plans work ({hand}), with reliability {reliability}.",
    "Les plans sont bons ({hand}), avec une fiabilité de {reliability}.",
  ),
};

export const labNote = note(
  "reading",
  "A laboratory's bonus goes to the chief alone.",
  "Le bonus du laboratoire ne profite qu'au chef de projet.",
);

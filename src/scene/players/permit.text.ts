import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";

export const say = {
  mastersAlone: t("Only the game master can do that.", "Seul le MJ peut faire cela."),
  notTheirKey: phrase("Only the game master gives {key}.", "Seul le MJ peut indiquer {key}."),
  notTheirInput: phrase(
    "{input}: this comes from the sheets, or from the game master.",
    "{input} : cela vient des fiches, ou du MJ.",
  ),
  notTheirRule: phrase("{rule}: the game master calls for this roll.", "{rule} : c'est le MJ qui demande ce jet."),
  noOwnDice: t(
    "The table rolls for you, until the game master allows your own dice.",
    "Fracas lance les dés pour vous, tant que le MJ n'autorise pas les vôtres.",
  ),
  tooManyDice: phrase("A player rolls {limit} dice at most.", "Un joueur lance {limit} dés au plus."),
  byName: t("Give a name, and not a number.", "Indiquez un nom, et non un numéro."),
  whoActs: t("Say which of yours acts.", "Indiquez qui agit."),
  notTheirs: phrase("{name} is not yours to play.", "Ce n'est pas vous qui jouez {name}."),
  notAtControls: phrase("{name} is not at the controls.", "{name} n'est pas aux commandes."),
  notDue: t("You have no such roll to make.", "Vous n'avez pas ce jet à faire."),
  mustBeDone: t("Only the game master can set that aside.", "Seul le MJ peut écarter cela."),
  notMovable: phrase(
    "{name} moves by the rules, or is placed by the game master.",
    "{name} se déplace selon les règles, ou là où le MJ le décide.",
  ),
  down: phrase("{name} is out of action.", "{name} est hors de combat."),
  underWay: phrase("{name} can't get off a moving vehicle.", "{name} ne peut pas descendre en marche."),
  wontOpen: phrase("{name} won't open.", "{name} : impossible d'ouvrir."),
  tooFar: phrase("{name} is out of reach.", "{name} est hors d'atteinte."),
  toChoose: phrase("{input}: say which.", "{input} : à vous de choisir."),
  mastersFigure: phrase("{input}: the game master has to give this.", "{input} : c'est au MJ de l'indiquer."),
  notNow: t(
    "That can't be done as things stand. Ask the game master.",
    "C'est impossible pour l'instant. Demandez au MJ.",
  ),
  yourRoll: t("your roll", "votre jet"),
};

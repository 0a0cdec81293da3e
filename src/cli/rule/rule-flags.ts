import type { Field, Fields } from "../../engine/fields/field.ts";
import { t } from "../../text/language.ts";
import type { Value } from "../../text/phrase.ts";
import { type Flags, JSON_FLAG, PLACEHOLDERS } from "../flags.ts";

/** The flags that say where dice and cards come from. */
export const DRAW_FLAGS: Flags = {
  dice: {
    value: "FACES",
    about: t(
      "The faces of your own dice, in the order drawn, such as 3,5.",
      "Les faces de vos propres dés, dans l'ordre des jets, comme 3,5.",
    ),
  },
  cards: {
    value: PLACEHOLDERS.cards,
    about: t("Your own cards, such as AS,10H,RJ.", "Vos propres cartes, comme AS,10H,RJ ou « roi de cœur »."),
  },
  seed: {
    value: "N",
    about: t("The same seed gives the same draws.", "La même graine redonne les mêmes tirages."),
  },
  ask: {
    about: t(
      "Ask for missing inputs, and for each of your dice and cards.",
      "Demander les données manquantes, puis chacun de vos dés et de vos cartes.",
    ),
  },
};

/** What every rule takes, in a scene or out of one. */
export const REQUEST_FLAGS: Flags = {
  ...DRAW_FLAGS,
  cardsOut: {
    value: PLACEHOLDERS.cards,
    about: t("Cards that have already left the deck.", "Les cartes déjà sorties du paquet."),
  },
  odds: {
    value: t("[FIELDS]", "[CHAMPS]"),
    bare: true,
    about: t(
      "Chart the odds of these outcome fields, or of the main one.",
      "Tracer les probabilités de ces champs du résultat, ou du principal.",
    ),
  },
  simulate: {
    value: "N",
    about: t("Estimate the odds from N runs.", "Estimer les probabilités sur N essais."),
  },
  ruling: {
    value: PLACEHOLDERS.ruling,
    about: t("Switch a ruling; may be repeated.", "Changer un arbitrage ; peut être répété."),
  },
  ...JSON_FLAG,
};

export const RULE_FLAGS: Flags = {
  ...REQUEST_FLAGS,
  homebrew: {
    value: PLACEHOLDERS.file,
    about: t("A JSON file of your own rows, by table name.", "Un fichier JSON de vos ajouts maison, par nom de table."),
  },
};

const VALUE_NAMES: Record<Exclude<Field["shape"]["kind"], "flag">, Value> = {
  number: "N",
  choice: t("WORD", "MOT"),
  item: PLACEHOLDERS.name,
  dice: t("DICE", "DÉS"),
  text: PLACEHOLDERS.text,
  cards: PLACEHOLDERS.cards,
  list: "A,B…",
  point: t("POINT", "POINT"),
  points: t("POINTS", "POINTS"),
};

export const inputFlags = (fields: Fields): Flags =>
  Object.fromEntries(
    Object.entries(fields).map(([name, { shape, label }]) => [
      name,
      shape.kind === "flag" ? { about: label, negatable: true } : { about: label, value: VALUE_NAMES[shape.kind] },
    ]),
  );

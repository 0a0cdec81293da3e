import { t } from "../text/language.ts";
import type { Value } from "../text/phrase.ts";

export interface Flag {
  readonly about: Value;
  /** What its value is called in the help. A flag without one is a switch. */
  readonly value?: Value;
  /** The value may be left out, and is then empty. */
  readonly bare?: boolean;
  /** A switch that also has a `--no-` form. */
  readonly negatable?: boolean;
}

/** By name in camel case. */
export type Flags = Readonly<Record<string, Flag>>;

export const kebabCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

export const flagFor = (name: string): string => `--${kebabCase(name)}`;

export const PLACEHOLDERS = {
  file: t("FILE", "FICHIER"),
  command: t("COMMAND", "COMMANDE"),
  title: t("TITLE", "TITRE"),
  game: t("GAME", "JEU"),
  rule: t("RULE", "RÈGLE"),
  name: t("NAME", "NOM"),
  text: t("TEXT", "TEXTE"),
  cards: t("CARDS", "CARTES"),
  ruling: t("NAME=VALUE", "NOM=VALEUR"),
};

export const JSON_FLAG: Flags = {
  json: { about: t("Answer in JSON, for a program.", "Répondre en JSON, pour un programme.") },
};

/** Every command takes these. */
export const GLOBAL_FLAGS: Flags = {
  lang: {
    value: "en|fr",
    about: t("The language; that of your system by default.", "La langue ; par défaut, celle de votre système."),
  },
  help: { about: t("Show this help.", "Afficher cette aide.") },
};

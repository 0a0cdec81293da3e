import { type Text, t } from "../text/language.ts";
import { type Filler, type Phrase, type Placeholders, Template } from "../text/phrase.ts";
import type { Ruling } from "./ruling.ts";

/** What a step rests on. */
export const BASES = {
  printed: { name: t("printed", "texte"), meaning: t("Printed in the text.", "Écrit dans le texte.") },
  reading: {
    name: t("reading", "interprétation"),
    meaning: t("The text is unclear; this is our reading.", "Le texte est ambigu ; voici notre interprétation."),
  },
  "base-game": {
    name: t("base game", "jeu de base"),
    meaning: t(
      "Taken for granted by the text; it comes from the core book.",
      "Tiré des règles de base, que le texte suppose.",
    ),
  },
  house: {
    name: t("house rule", "règle maison"),
    meaning: t(
      "Not in the text: a stand-in of ours, or yours.",
      "Absent du texte : un ajout de notre fait, ou du vôtre.",
    ),
  },
};

export type Basis = keyof typeof BASES;

/** One sentence of the working. */
export interface Step extends Phrase {
  readonly key: string;
  readonly basis: Basis;
  readonly ruling: string | undefined;
}

interface Sentence<Names extends string> {
  readonly basis: Basis;
  readonly template: Template;
  readonly ruling: Ruling | undefined;
  /** Never set: it carries the placeholders' names to `steps`. */
  readonly names?: Names;
}

const sentenceOn =
  (basis: Basis) =>
  <const En extends string, const Fr extends string>(
    en: En,
    fr: Fr,
    ruling?: Ruling,
  ): Sentence<Placeholders<En> | Placeholders<Fr>> => ({ basis, template: new Template({ en, fr }), ruling });

export const printed = sentenceOn("printed");
export const reading = sentenceOn("reading");
export const baseGame = sentenceOn("base-game");
export const house = sentenceOn("house");

type Steps<Sentences> = {
  readonly [Name in keyof Sentences]: Sentences[Name] extends Sentence<infer Names> ? Filler<Names, Step> : never;
};

/** Names a rule's sentences. They take the placeholders of `phrase`. */
export function steps<Sentences extends Record<string, Sentence<string>>>(
  prefix: string,
  sentences: Sentences,
): Steps<Sentences> {
  const fillers = Object.entries(sentences).map(([name, { basis, template, ruling }]) => {
    const key = `${prefix}.${name}`;
    return [name, (values: Phrase["values"] = {}): Step => ({ key, basis, ruling: ruling?.id, template, values })];
  });
  return Object.fromEntries(fillers) as Steps<Sentences>;
}

/** For a step that quotes a catalog row: the figures of a homebrew row are not printed. */
export const quoting = (row: { readonly homebrew?: boolean }, step: Step): Step =>
  row.homebrew ? { ...step, basis: "house" } : step;

/** What a rule rests on that is not printed, for its help and the manual. */
export interface Note {
  readonly basis: Exclude<Basis, "printed">;
  readonly text: Text;
}

export const note = (basis: Note["basis"], en: string, fr: string): Note => ({ basis, text: t(en, fr) });

export const LANGUAGES = ["en", "fr"] as const;
export type Lang = (typeof LANGUAGES)[number];

/** A fixed text. Both languages are required, so a missing translation is a type error. */
export type Text = Readonly<Record<Lang, string>>;

export const isLang = (value: unknown): value is Lang => value === "en" || value === "fr";

/** Curls apostrophes and, in French, keeps double punctuation on the line of its word. */
export function typeset(source: string, lang: Lang): string {
  const curled = source.replaceAll("'", "’");
  return lang === "fr" ? curled.replace(/ ([:;!?%»])/g, "\u00a0$1").replaceAll("« ", "«\u00a0") : curled;
}

/** Typeset on first reading: a command reads a few of the many texts that loading the games declares. */
class TypesetText implements Text {
  readonly #source: Text;
  #en: string | undefined;
  #fr: string | undefined;

  constructor(source: Text) {
    this.#source = source;
  }

  get en(): string {
    this.#en ??= typeset(this.#source.en, "en");
    return this.#en;
  }

  get fr(): string {
    this.#fr ??= typeset(this.#source.fr, "fr");
    return this.#fr;
  }

  toJSON(): Text {
    return { en: this.en, fr: this.fr };
  }
}

/** A text of ours, typed with plain apostrophes and spaces. */
export const t = (en: string, fr: string): Text => new TypesetText({ en, fr });

/** A text kept to the letter, such as a printed name or what a user typed. */
export const verbatim = (en: string, fr: string = en): Text => ({ en, fr });

/** What to type for something that answers to its id and to its name: an id is English, so French gives the name. */
export const asTyped = (id: string, name: Text): Text => ({
  en: id,
  get fr() {
    return `«\u00a0${name.fr}\u00a0»`;
  },
});

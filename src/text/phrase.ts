import { formatDollars, formatList, formatMinutes, formatNumber, formatSigned, isPlural } from "./format.ts";
import { type Lang, type Text, typeset } from "./language.ts";

/** Anything that can be said in either language. */
export type Wording = Text | Phrase;

/** Someone or something that a sentence is about. It reads as its name. */
export interface Mention {
  readonly id: number;
  readonly name: string;
}

/** What fills a placeholder. A string is shown as it is; a list is joined with "and". */
export type Value = number | string | Wording | Mention | readonly Value[];

/** A sentence and its figures. It becomes text only when someone reads it. */
export interface Phrase {
  readonly template: Template;
  readonly values: Readonly<Record<string, Value>>;
}

type NameOf<Inside> = Inside extends `@${string}`
  ? never
  : Inside extends `${infer Name}|${string}`
    ? NameOf<Name>
    : Inside extends `${infer Name}:${string}`
      ? Name
      : Inside;

/** The placeholder names of a template, so that a missing figure is a type error. */
export type Placeholders<Source> = Source extends `${string}{${infer Inside}}${infer Rest}`
  ? (NameOf<Inside> & string) | Placeholders<Rest>
  : never;

export type Filler<Names extends string, Result = Phrase> = [Names] extends [never]
  ? () => Result
  : (values: Readonly<Record<Names, Value>>) => Result;

/** A placeholder, and the words that follow it. */
interface Part {
  readonly name: string;
  /** Left out when the value is simply rendered. */
  readonly format: ((value: Value, lang: Lang) => string) | undefined;
  readonly after: string;
}

const STYLES: Record<string, (value: Value, lang: Lang) => string> = {
  signed: (value, lang) => formatSigned(Number(value), lang),
  precise: (value, lang) => formatNumber(Number(value), lang, 4),
  dollars: (value, lang) => formatDollars(Number(value), lang),
  minutes: (value, lang) => formatMinutes(Number(value), lang),
  or: (value, lang) => formatList(renderEach(value, lang), lang, "or"),
  commas: (value, lang) => renderEach(value, lang).join(", "),
  sum: (value, lang) => renderEach(value, lang).join(" + "),
  spaced: (value, lang) => renderEach(value, lang).join(" "),
};

const ELIDED = /(?<=(?:^|[\s(])(?:[dD]|[qQ]u))e $/;
/** Words that end as `ELIDED` does, or are so short that this depends on what comes before them. */
const MAY_END_ELIDED = /(?:^|^ |^e |[dDu]e )$/;
const VOWEL = /^[aeiouàâæéèêëîïôœùû]\p{L}/iu;

/** French words are joined as they are said: « de Inès » is « d’Inès ». A lone letter stays apart. */
const joined = (before: string, word: string, lang: Lang): string =>
  (lang === "fr" && VOWEL.test(word) ? before.replace(ELIDED, "’") : before) + word;

function compileParty([name = "", unnamed = "", named = "#"]: readonly string[], after: string): Part {
  const { before, rest } = aroundFigure(named);
  const format = (party: Value, lang: Lang) =>
    party === "" ? unnamed : rest === undefined ? before : joined(before, render(party, lang), lang) + rest;
  return { name, format, after };
}

function compilePlaceholder(inside: string, after: string): Part {
  if (inside.startsWith("@")) return compileParty(inside.split("|"), after);
  const [head = "", singular, plural = ""] = inside.split("|");
  const [name = "", style] = head.split(":");
  const format = style === undefined ? undefined : STYLES[style];
  if (style !== undefined && !format) throw new Error(`Unknown style in {${inside}}`);
  if (singular === undefined) return { name, format, after };
  const [singulars, plurals] = [aroundFigure(singular), aroundFigure(plural)];
  const agreeing = (value: Value, lang: Lang) => {
    const count = Number(value);
    const { before, rest } = isPlural(count, lang) ? plurals : singulars;
    return rest === undefined ? before : before + (format ?? render)(count, lang) + rest;
  };
  return { name, format: agreeing, after };
}

function aroundFigure(form: string) {
  const [before = "", rest] = form.split(/#(.*)/s);
  return { before, rest };
}

const SMALL_FIGURES = 127;

/** Small figures, and parties left unnamed, fill most placeholders: each has a place where it is worded once. */
const placeOf = (value: Value): number | undefined =>
  value === "" ? 0 : typeof value === "number" && (value & SMALL_FIGURES) === value ? value + 1 : undefined;

function compile(source: string, lang: Lang) {
  const [opening = "", ...pieces] = source.split(/\{(.*?)\}/);
  const parts = pieces.flatMap((piece, index) => {
    if (index % 2 === 1) return [];
    const { name, format = render, after } = compilePlaceholder(piece, pieces[index + 1] ?? "");
    const mayElide =
      lang === "fr" && (index === 0 ? ELIDED.test(opening) : MAY_END_ELIDED.test(pieces[index - 1] ?? ""));
    return { name, format, after, mayElide, worded: [] as string[] };
  });
  return { opening, parts };
}

export class Template {
  readonly source: Text;
  readonly #compiled: Record<Lang, ReturnType<typeof compile> | undefined> = { en: undefined, fr: undefined };

  constructor(source: Text) {
    this.source = source;
  }

  fill(values: Phrase["values"], lang: Lang): string {
    let compiled = lang === "en" ? this.#compiled.en : this.#compiled.fr;
    if (!compiled) {
      compiled = compile(typeset(this.source[lang], lang), lang);
      this.#compiled[lang] = compiled;
    }
    let text = compiled.opening;
    for (const { name, format, after, mayElide, worded } of compiled.parts) {
      const value = values[name] ?? "";
      const place = placeOf(value);
      // Nothing is elided before a figure.
      if (mayElide && (format !== render || typeof value !== "number"))
        text = joined(text, format(value, lang), lang) + after;
      else if (place === undefined) text += format(value, lang) + after;
      else text += worded[place] ??= format(value, lang) + after;
    }
    return text;
  }
}

/**
 * Declares a sentence in both languages. `{speed}` is a value, formatted for the language; `{bonus:signed}` picks one
 * of `STYLES`; `{count|# die|# dice}` agrees with a number, which `#` shows. `{@actor|The shot|#'s shot}` is the
 * first form, or the second once a scene has named that party; the second is the bare name unless given.
 */
export function phrase<const En extends string, const Fr extends string>(
  en: En,
  fr: Fr,
): Filler<Placeholders<En> | Placeholders<Fr>> {
  const template = new Template({ en, fr });
  return (values: Phrase["values"] = {}) => ({ template, values });
}

/** A sentence with no figure, whose parties a scene may name. */
export const naming = (en: string, fr: string): Phrase => ({ template: new Template({ en, fr }), values: {} });

export const isList = (value: Value): value is readonly Value[] => Array.isArray(value);

const renderEach = (value: Value, lang: Lang): string[] =>
  (isList(value) ? value : [value]).map((item) => render(item, lang));

export function render(value: Value, lang: Lang): string {
  if (typeof value === "number") return formatNumber(value, lang);
  if (typeof value === "string") return value;
  const { template } = value as Partial<Phrase>;
  if (template) return template.fill((value as Phrase).values, lang);
  if (isList(value)) return formatList(renderEach(value, lang), lang);
  const { en, fr } = value as Partial<Text>;
  return (lang === "en" ? en : fr) ?? (value as Mention).name;
}

/** The ids of those that a wording is about. */
export function mentionsIn(value: Value): number[] {
  if (typeof value !== "object") return [];
  if (isList(value)) return value.flatMap(mentionsIn);
  if ("template" in value) return Object.values(value.values).flatMap(mentionsIn);
  return "en" in value ? [] : [value.id];
}

/** Plain text in both languages, fit to be stored. */
export const renderBoth = (value: Value): Text => ({ en: render(value, "en"), fr: render(value, "fr") });

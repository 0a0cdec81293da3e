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

type NameOf<Inside> = Inside extends `${infer Name}|${string}`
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

type Part = string | ((values: Phrase["values"]) => string);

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

function compilePlaceholder(inside: string, lang: Lang): Part {
  const [head = "", singular, plural = ""] = inside.split("|");
  const [name = "", style] = head.split(":");
  const format = style === undefined ? render : STYLES[style];
  if (!format) throw new Error(`Unknown style in {${inside}}`);
  if (singular === undefined) return (values) => format(values[name] ?? "", lang);
  return (values) => {
    const count = Number(values[name]);
    return (isPlural(count, lang) ? plural : singular).replace("#", format(count, lang));
  };
}

export class Template {
  readonly #source: Text;
  readonly #parts: Partial<Record<Lang, Part[]>> = {};

  constructor(source: Text) {
    this.#source = source;
  }

  fill(values: Phrase["values"], lang: Lang): string {
    this.#parts[lang] ??= typeset(this.#source[lang], lang)
      .split(/\{(.*?)\}/)
      .map((piece, index) => (index % 2 === 0 ? piece : compilePlaceholder(piece, lang)));
    let text = "";
    for (const part of this.#parts[lang]) text += typeof part === "string" ? part : part(values);
    return text;
  }
}

/**
 * Declares a sentence in both languages. `{speed}` is a value, formatted for the language; `{bonus:signed}` picks one
 * of `STYLES`; `{count|# die|# dice}` agrees with a number, which `#` shows.
 */
export function phrase<const En extends string, const Fr extends string>(
  en: En,
  fr: Fr,
): Filler<Placeholders<En> | Placeholders<Fr>> {
  const template = new Template({ en, fr });
  return (values: Phrase["values"] = {}) => ({ template, values });
}

const isList = (value: Value): value is readonly Value[] => Array.isArray(value);

const renderEach = (value: Value, lang: Lang): string[] =>
  (isList(value) ? value : [value]).map((item) => render(item, lang));

export function render(value: Value, lang: Lang): string {
  if (typeof value === "number") return formatNumber(value, lang);
  if (typeof value === "string") return value;
  if (isList(value)) return formatList(renderEach(value, lang), lang);
  if ("template" in value) return value.template.fill(value.values, lang);
  return "en" in value ? value[lang] : value.name;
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

import { isPlural } from "./format.ts";
import { type Lang, type Text, verbatim } from "./language.ts";

interface UnitNames {
  /** After a figure, or beside a form's field. */
  readonly symbol: Text;
  readonly singular?: Text;
  /** Other ways to type it. */
  readonly typed: readonly string[];
}

const symbol = (text: string, ...typed: string[]): UnitNames => ({ symbol: verbatim(text), typed });
const word = (en: string, fr: string, ...typed: string[]): UnitNames => ({
  symbol: verbatim(`${en}s`, `${fr}s`),
  singular: verbatim(en, fr),
  typed,
});

export const UNITS = {
  "km/h": symbol("km/h", "kmh", "kph"),
  m: symbol("m", "metre", "metres", "meter", "meters"),
  cm: symbol("cm", "centimetre", "centimetres", "centimeter", "centimeters"),
  degrees: symbol("°", "º", "deg", "degree", "degrees", "degre", "degres"),
  percent: symbol("%"),
  dollars: symbol("$", "dollar", "dollars"),
  seconds: symbol("s", "sec", "second", "seconds", "seconde", "secondes"),
  minutes: symbol("min", "mn", "minute", "minutes"),
  hours: symbol("h", "hour", "hours", "heure", "heures"),
  days: word("day", "jour", "d", "j"),
  miles: word("mile", "mile", "mi"),
  ounces: word("ounce", "once", "oz"),
  squares: word("square", "case"),
  rounds: word("round", "round"),
} satisfies Record<string, UnitNames>;

export type Unit = keyof typeof UNITS;

/** The unit as it follows a figure, with its space. */
export function unitAfter(count: number, unit: Unit, lang: Lang): string {
  const names: UnitNames = UNITS[unit];
  const tight = unit === "degrees" || (unit === "percent" && lang === "en");
  return (tight ? "" : "\u00a0") + (isPlural(count, lang) ? names.symbol : (names.singular ?? names.symbol))[lang];
}

export function spellingsOf(unit: Unit): string[] {
  const { symbol, singular = symbol, typed }: UnitNames = UNITS[unit];
  return [symbol.en, symbol.fr, singular.en, singular.fr, ...typed];
}

import type { Lang } from "./language.ts";

const numberFormats = new Map<string, Intl.NumberFormat>();

function intl(lang: Lang, name: string, options: Intl.NumberFormatOptions): Intl.NumberFormat {
  const key = lang + name;
  const known = numberFormats.get(key);
  if (known) return known;
  const made = new Intl.NumberFormat(lang, { signDisplay: "negative", ...options });
  numberFormats.set(key, made);
  return made;
}

export function formatNumber(value: number, lang: Lang, decimals = 2): string {
  // Most figures are small and whole, and starting Intl costs more than a whole request.
  if (Number.isInteger(value) && Math.abs(value) < 1000) return String(value);
  return intl(lang, `n${decimals}`, { maximumFractionDigits: decimals }).format(value);
}

export const formatSigned = (value: number, lang: Lang): string => (value < 0 ? "" : "+") + formatNumber(value, lang);

export function formatDollars(value: number, lang: Lang): string {
  const digits = Number.isInteger(value) ? 0 : 2;
  return intl(lang, `$${digits}`, {
    style: "currency",
    currency: "USD",
    currencyDisplay: "narrowSymbol",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  }).format(value);
}

/** A chance from 0 to 1. What is merely unlikely never reads as 0 %, nor what is merely likely as 100 %. */
export function formatChance(chance: number, lang: Lang): string {
  const percent = intl(lang, "%", { style: "percent", maximumFractionDigits: 2 });
  if (chance > 0 && chance < 0.00005) return `<\u00a0${percent.format(0.0001)}`;
  if (chance < 1 && chance >= 0.99995) return `>\u00a0${percent.format(0.9999)}`;
  return percent.format(chance);
}

/** A round chance on a chart's axis, in full however small it is. */
export const formatLevel = (chance: number, lang: Lang): string =>
  intl(lang, "level", { style: "percent", maximumSignificantDigits: 3 }).format(chance);

const asShown = (value: number) => Math.round(value * 100) / 100;

export function isPlural(count: number, lang: Lang): boolean {
  const shown = asShown(Math.abs(count));
  return lang === "fr" ? shown >= 2 : shown !== 1;
}

const DAY = { en: "day", fr: "jour" };

export function formatMinutes(duration: number, lang: Lang): string {
  const minutes = asShown(duration);
  const days = Math.floor(minutes / 1440);
  const hours = Math.floor((minutes % 1440) / 60);
  const rest = minutes % 60;
  const parts = [
    days > 0 && `${formatNumber(days, lang)}\u00a0${DAY[lang]}${isPlural(days, lang) ? "s" : ""}`,
    hours > 0 && `${hours}\u00a0h`,
    (rest > 0 || minutes === 0) && `${formatNumber(rest, lang)}\u00a0min`,
  ];
  return parts.filter(Boolean).join(" ");
}

const CONJUNCTIONS = { and: { en: " and ", fr: " et " }, or: { en: " or ", fr: " ou " } };

export function formatList(items: readonly string[], lang: Lang, conjunction: "and" | "or" = "and"): string {
  if (items.length < 2) return items.join("");
  return items.slice(0, -1).join(", ") + CONJUNCTIONS[conjunction][lang] + items.at(-1);
}

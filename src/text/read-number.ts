import { verbatim } from "./language.ts";
import { foldCase } from "./names.ts";
import { phrase } from "./phrase.ts";
import { quote } from "./quote.ts";
import { Refusal } from "./refusal.ts";
import { spellingsOf, UNITS, type Unit } from "./units.ts";

const say = {
  ambiguous: phrase(
    "{given} could mean {whole} or {decimal}; type one of these.",
    "{given} peut valoir {whole} ou {decimal} ; tapez l'un des deux.",
  ),
  otherUnit: phrase(
    "{given} is in another unit; give a number in {unit}.",
    "{given} est dans une autre unité ; donnez un nombre en {unit}.",
  ),
};

const LONGEST_NUMBER = 60;
const WHOLE = String.raw`\d{1,3}(?: \d{3})+|\d+`;
const FIGURE = new RegExp(String.raw`^([+-]?) ?(${WHOLE})?(?:([.,])(\d+))? ?(\D*)$`);
/** As spreadsheets write it: 9,25E+01. */
const SCIENTIFIC = /^[+-]?\d(?:[.,]\d+)?e[+-]\d{1,2}$/i;
// Two separators leave no doubt: 1,200.5 and 1,200,000 are English, 1.200,5 is not.
const ENGLISH_GROUPS = /^([+-]?\d{1,3}(?:(?:,\d{3}){2,}|,\d{3}(?=\.\d)))(?![\d,])/;
const DOTTED_GROUPS = /^([+-]?\d{1,3}(?:\.\d{3})+)(?=,\d)/;

/** As a French speaker types it. Three decimals could be thousands, so they get a fourth. */
export const withComma = (value: number | string): string =>
  String(value)
    .replace(".", ",")
    .replace(/^(-?[1-9]\d{0,2},\d{3})$/, (figure) => `${figure}0`);

/** Turns the spaces and minus signs of word processors and spreadsheets into plain ones, one for one. */
export const plainSigns = (text: string): string => text.replace(/\s/g, " ").replace(/[\u2010-\u2015\u2212]/g, "-");

/**
 * Reads a number as people type it, in either language, with or without its unit.
 * Gives undefined for what is no number, and refuses what looks like one but could be misread.
 */
export function readNumber(typed: string, unit?: Unit): number | undefined {
  if (typed.length > LONGEST_NUMBER) return undefined;
  let text = plainSigns(typed).trim().replace(/ +/g, " ");
  if (SCIENTIFIC.test(text)) return Number(text.replace(",", ".")) + 0;
  if (unit === "dollars") text = text.replace(/^([+-]?)\$ ?/, "$1");
  text = text.replace(ENGLISH_GROUPS, (groups) => groups.replaceAll(",", ""));
  text = text.replace(DOTTED_GROUPS, (groups) => groups.replaceAll(".", ""));

  const [, sign = "", whole, separator, decimals, suffix = ""] = FIGURE.exec(text) ?? [];
  if (whole === undefined && decimals === undefined) return undefined;
  if (suffix !== "") {
    if (!unit || /^[.,+-]/.test(suffix)) return undefined;
    if (!spellingsOf(unit).some((spelling) => foldCase(spelling) === foldCase(suffix))) {
      throw new Refusal("bad-input", say.otherUnit({ given: quote(typed), unit: UNITS[unit].symbol }));
    }
  }
  const digits = (whole ?? "0").replaceAll(" ", "");
  const value = Number(`${sign}${digits}.${decimals ?? "0"}`);
  if (separator === "," && decimals?.length === 3 && /^[1-9]\d{0,2}$/.test(digits)) {
    const readings = { whole: `${sign}${digits}${decimals}`, decimal: verbatim(String(value), withComma(value)) };
    throw new Refusal("bad-input", say.ambiguous({ given: quote(typed), ...readings }));
  }
  return value + 0;
}

/** Where commas are decimal, a point before three figures may group thousands: 1.200 then has two meanings too. */
export function refuseGroupingPoint(typed: string): void {
  const [, whole, decimals] =
    /^([+-]?[1-9]\d{0,2})\.(\d{3})(?![\d.,e])/i.exec(plainSigns(typed).trim().replace("$", "")) ?? [];
  if (whole === undefined) return;
  const readings = { whole: whole + decimals, decimal: withComma(Number(`${whole}.${decimals}`)) };
  throw new Refusal("bad-input", say.ambiguous({ given: quote(typed), ...readings }));
}

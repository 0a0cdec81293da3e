import { LONGEST_ROAD, MOST_LANES, type Surface } from "../../engine/play/road-sheets.ts";
import { t } from "../../text/language.ts";
import { foldCase, own } from "../../text/names.ts";
import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";

/** One item of the list that a road is laid out from. */
export type Part =
  | {
      readonly is: "stretch";
      readonly metres: number;
      readonly surface?: Surface | undefined;
      readonly lane?: number | undefined;
    }
  /** Clockwise. */
  | { readonly is: "bend"; readonly turn: number; readonly radius?: number | undefined }
  | { readonly is: "obstacle"; readonly lane?: number | undefined };

export const ROUTE_LABEL = t("Stretches, bends and hazards", "Lignes droites, virages et dangers");

const say = {
  unread: phrase(
    "{given} is not understood. Write a list such as: 300, left 60, 200, ice 40, right 90 radius 30, obstacle lane 2.",
    "{given} n'a pas été compris. Écrivez une liste comme : 300, gauche 60, 200, verglas 40, droite 90 rayon 30, obstacle voie 2.",
  ),
  range: phrase(
    "in {given}, {figure} is not from {min} to {max}.",
    "dans {given}, {figure} n'est pas entre {min} et {max}.",
  ),
};

type Word = "left" | "right" | "straight" | "obstacle" | "lane" | "radius" | Surface;

const WORDS: Readonly<Record<string, Word>> = {
  ...{ left: "left", gauche: "left", right: "right", droite: "right", straight: "straight", droit: "straight" },
  ...{ dry: "dry", sec: "dry", seche: "dry", wet: "wet", mouille: "wet", mouillee: "wet" },
  ...{ gravel: "gravel", gravier: "gravel", graviers: "gravel", ice: "ice", verglas: "ice", glace: "ice" },
  ...{ obstacle: "obstacle", lane: "lane", voie: "lane", radius: "radius", rayon: "radius" },
};

const FILLERS = /^(?:m|metres?|meters?|deg|degrees?|degres?|a|de|la|sur|of|in|on|to|the|bend|turn|virage|tout)$/;

const LIMITS = { metres: [1, LONGEST_ROAD], angle: [1, 270], radius: [5, 2000], lane: [1, MOST_LANES] } as const;

const refuse = (reason: Refusal["reason"]) => new Refusal("bad-input", reason, { field: "route", label: ROUTE_LABEL });

/** Its main word and figure, and the figures that `lane` and `radius` name. Undefined if it has anything else. */
function termsIn(text: string) {
  const plain = foldCase(text).replace(/ligne droite|[°º]/g, " ");
  const tokens = (plain.match(/\d+(?:[.,]\d{1,2}(?!\d))?|\p{L}+|\S/gu) ?? []).filter((token) => !FILLERS.test(token));
  const terms: { word?: Word; figure?: number; lane?: number; radius?: number } = {};
  let named: "lane" | "radius" | undefined;
  for (const token of tokens) {
    const word = own(WORDS, token);
    const slot = named ?? "figure";
    if (/^\d/.test(token) && terms[slot] === undefined)
      [terms[slot], named] = [Number(token.replace(",", ".")), undefined];
    else if (named || !word) return undefined;
    else if (word === "lane" || word === "radius") named = word;
    else if (terms.word) return undefined;
    else terms.word = word;
  }
  return named ? undefined : terms;
}

/** The turn, clockwise, of a text such as "30° left" or "droite 45". Undefined for any other text. */
export function turnIn(text: string): number | undefined {
  const { word, figure, lane, radius } = termsIn(text) ?? {};
  if (figure === undefined || (lane ?? radius) !== undefined) return undefined;
  return word === "left" ? -figure : word === "right" ? figure : undefined;
}

function partIn(text: string): Part {
  const { word = "straight", figure, lane, radius } = termsIn(text) ?? {};
  function within(value: number, limit: keyof typeof LIMITS): number {
    const [min, max] = LIMITS[limit];
    if (value < min || value > max) throw refuse(say.range({ given: quote(text), figure: value, min, max }));
    return value;
  }
  const isBend = word === "left" || word === "right";
  const hasStray =
    (radius !== undefined && !isBend) || (lane !== undefined && (isBend || word === "straight" || lane % 1));
  if (hasStray || (figure === undefined) !== (word === "obstacle") || word === "lane" || word === "radius")
    throw refuse(say.unread({ given: quote(text) }));
  if (lane !== undefined) within(lane, "lane");
  if (word === "obstacle" || figure === undefined) return { is: "obstacle", lane };
  if (!isBend)
    return { is: "stretch", metres: within(figure, "metres"), surface: word === "straight" ? undefined : word, lane };
  if (radius !== undefined) within(radius, "radius");
  return { is: "bend", turn: within(figure, "angle") * (word === "left" ? -1 : 1), radius };
}

/** Reads "300, left 60, ice 40", in either language. A comma between two digits is a decimal one. */
export function readRoute(route: string | readonly string[]): Part[] {
  const items = [route].flat().flatMap((text) => text.split(/[;\n]|,(?!\d)|(?<!\d),/));
  const parts = items.flatMap((item) => (item.trim() === "" ? [] : partIn(item.trim())));
  if (parts.every(({ is }) => is === "obstacle")) throw refuse(say.unread({ given: quote([route].flat().join(", ")) }));
  return parts;
}

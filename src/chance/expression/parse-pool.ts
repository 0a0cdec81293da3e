import type { Wording } from "../../text/phrase.ts";
import type { Comparison, Sign } from "../comparison.ts";
import { chanceToAce, type Die, waysToStand } from "../die.ts";
import { FATE, type Faces } from "../faces.ts";
import { formatHandful, type Handful } from "../handful.ts";
import type { Keep } from "../reading.ts";
import { spanning } from "./bounds.ts";
import { remark, say } from "./messages.ts";
import { badInput, type Scanner } from "./scanner.ts";

const DICE = /(\d*) *d *(\d+|%|f|\{)/iy;
const WHOLE_NUMBER = /(?:([+-]) *)?(\d+)/y;
const SIGN = /[<>]=?|[=≤≥]/y;
const KEEP = /(kh|kl|k|dl|dh) *(\d*)/iy;
const BARE_DROP = /(?<! )d\d+/iy;
const REROLL = /r[or]/iy;
const BARE_REROLL = /r(?![a-z])/iy;
const ACES = /!!?/y;

const TYPESET_SIGNS: Record<string, Sign> = { "≤": "<=", "≥": ">=" };
const TENS_AND_UNITS: Record<number, string> = { 66: "d6*10+d6", 666: "d6*100+d6*10+d6" };

function wholeNumber(scanner: Scanner): number {
  const [, sign = "", digits] = scanner.match(WHOLE_NUMBER) ?? [];
  if (digits === undefined) throw scanner.expected(say.number);
  return spanning([Number(sign + digits) + 0])[0];
}

export const isAtComparison = (scanner: Scanner): boolean => scanner.isAt("<>=≤≥");

export function parseComparison(scanner: Scanner): Comparison | undefined {
  if (!isAtComparison(scanner)) return undefined;
  const [sign] = scanner.match(SIGN) ?? [];
  return sign ? { sign: TYPESET_SIGNS[sign] ?? (sign as Sign), than: wholeNumber(scanner) } : undefined;
}

/** Of the `count` things typed from `start` on. */
export function parseKeep(scanner: Scanner, count: number, start: number): Keep | undefined {
  if (scanner.match(BARE_DROP)) throw badInput(say.bareDrop({ dice: scanner.since(start) }));
  const [, letters, digits] = scanner.match(KEEP) ?? [];
  if (!letters) return undefined;
  const [word, number] = [letters.toLowerCase(), Number(digits || 1)];
  const end = word === "kl" || word === "dh" ? "lowest" : "highest";
  const dice = scanner.since(start);
  if (word.startsWith("k")) {
    if (number < 1 || number > count) throw badInput(say.keepsTooMany({ dice, count }));
    return { count: number, end };
  }
  if (number < 1 || number >= count) throw badInput(say.dropsTooMany({ dice }));
  return { count: count - number, end, dropped: number };
}

function parseFaces(scanner: Scanner, typed: string): Faces {
  if (typed === "f") return FATE;
  if (typed !== "{") return { sides: typed === "%" ? 100 : Number(typed) };
  const faceValues = [wholeNumber(scanner)];
  while (scanner.take(",")) faceValues.push(wholeNumber(scanner));
  if (!scanner.take("}")) throw scanner.expected(say.closingBrace);
  return { sides: faceValues.length, faceValues };
}

function parseReroll(scanner: Scanner, start: number): Die["reroll"] {
  if (scanner.match(BARE_REROLL)) throw badInput(say.bareReroll({ dice: scanner.since(start) }));
  const [word] = scanner.match(REROLL) ?? [];
  if (!word) return undefined;
  return {
    once: word.toLowerCase() === "ro",
    on: parseComparison(scanner) ?? { sign: "=", than: wholeNumber(scanner) },
  };
}

/** One reroll, one way to ace and one keep, in any order. */
function parseModifiers(scanner: Scanner, count: number, start: number) {
  let [reroll, aces, keep]: [Die["reroll"], Die["aces"], Keep | undefined] = [undefined, undefined, undefined];
  const once = <Modifier>(before: Modifier, modifier: Modifier): Modifier => {
    if (before && modifier) throw badInput(say.twice({ dice: scanner.since(start) }));
    return modifier ?? before;
  };
  for (let place = -1; scanner.isAt("!rRkKdD") && scanner.place > place; ) {
    place = scanner.place;
    if (scanner.match(ACES)) aces = once(aces, parseComparison(scanner) ?? true);
    else if (scanner.isAt("rR")) reroll = once(reroll, parseReroll(scanner, start));
    else keep = once(keep, parseKeep(scanner, count, start));
  }
  return { reroll, aces, keep };
}

/** Dice and all that follows them, if dice come next. It adds to `remarks` what other tools would read otherwise. */
export function parsePool(scanner: Scanner, remarks: Wording[]): Handful | undefined {
  const head = scanner.match(DICE);
  if (!head) return undefined;
  const [start, count] = [head.index, Number(head[1] || 1)];
  const { sides, faceValues } = parseFaces(scanner, (head[2] as string).toLowerCase());
  if (count === 0) throw badInput(say.noDice({ dice: scanner.since(start) }));
  if (sides === 0) throw badInput(say.noFaces({ dice: scanner.since(start) }));
  const { reroll, aces, keep } = parseModifiers(scanner, count, start);
  const pool = { count, sides, faceValues, reroll, aces, keep, counts: parseComparison(scanner) };

  if (reroll && waysToStand(pool) === 0) throw badInput(say.endlessReroll({ dice: scanner.since(start) }));
  if (aces && chanceToAce(pool) === 1) throw badInput(say.endlessAces({ dice: scanner.since(start) }));
  const tens = faceValues ? undefined : TENS_AND_UNITS[sides];
  if (tens) remarks.push(remark.tensAndUnits({ sides, tens }));
  if (keep && !aces && /K(?![hlHL])/.test(scanner.text.slice(start, scanner.place))) {
    remarks.push(remark.capitalK({ dice: scanner.since(start), acing: formatHandful({ ...pool, aces: true }) }));
  }
  return pool;
}

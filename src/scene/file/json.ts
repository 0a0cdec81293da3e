import { fromUtf8, toUtf8 } from "../../text/decode.ts";
import { faultInJson, lineAt, lineOfJsonFault } from "../../text/json-fault.ts";
import { phrase } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";

const say = {
  brokenAt: phrase(
    "The file is not valid JSON: it breaks at line {line}.",
    "Le fichier n'est pas du JSON valide : voyez la ligne {line}.",
  ),
  cutShort: phrase(
    "The file is empty or cut short at line {line}: a bracket or a quotation is never closed.",
    "Le fichier est vide ou tronqué à la ligne {line} : un crochet, une accolade ou un guillemet n'est jamais refermé.",
  ),
  tooIntricate: phrase(
    "The file is too intricate: the limit is {depth} levels, {values} values and {bytes} bytes in one piece, and {items} log entries.",
    "Le fichier est trop complexe : la limite est de {depth} niveaux, {values} valeurs et {bytes} octets d'un seul tenant, et {items} entrées de journal.",
  ),
};

/**
 * Parsing takes many times a text's size in memory, so a file is measured first, and its long list parsed by the item.
 * It stays in bytes meanwhile, which take no room on the heap.
 */
export const JSON_LIMITS = { depth: 32, values: 400_000, bytes: 16_000_000, items: 500_000 };

export const tooIntricate = (): Refusal => new Refusal("too-large", say.tooIntricate(JSON_LIMITS));

const [QUOTE, SLASH, COMMA, NEWLINE, OPEN_LIST, CLOSE_LIST, OPEN, CLOSE] = [...toUtf8('"\\,\n[]{}')];

/** A comma and two line ends, which are no part of an item. */
const AROUND_ITEM = ",\r\n\r\n".length;

interface Outline {
  /** Every bracket and quotation is closed. */
  readonly closed: boolean;
  /** The places of the long list's brackets and commas. */
  readonly cuts: readonly number[];
}

/** The place of the quotation mark that closes a string, or past the end. */
function endOfString(bytes: Uint8Array, start: number): number {
  let end = start + 1;
  while (end < bytes.length && bytes[end] !== QUOTE) end += bytes[end] === SLASH ? 2 : 1;
  return Math.min(end, bytes.length);
}

/** Refuses what would be too costly to parse. `listKey` names a list of the outermost object, measured by the item. */
export function outline(bytes: Uint8Array, listKey?: string): Outline {
  const cuts: number[] = [];
  const values = { outside: 0, item: 0 };
  const key = toUtf8(`"${listKey}"`);
  let [depth, inList, lastString, place] = [0, false, -1, 0];
  const followsKey = () => key.every((byte, index) => bytes[lastString + index] === byte);
  for (; place < bytes.length; place++) {
    const sign = bytes[place];
    const opens = sign === OPEN_LIST || sign === OPEN;
    if (sign === QUOTE) {
      lastString = place;
      place = endOfString(bytes, place);
    } else if (sign === CLOSE_LIST || sign === CLOSE) {
      if (--depth === 1 && inList) cuts.push(place);
      inList &&= depth > 1;
    } else if (opens || sign === COMMA) {
      if (opens) depth++;
      inList ||= sign === OPEN_LIST && depth === 2 && cuts.length === 0 && followsKey();
      if (inList && depth === 2) {
        cuts.push(place);
        values.item = -1;
      }
      // Each of these signs announces a value, unless it opens on nothing.
      const isEmpty = opens && (bytes[place + 1] === CLOSE_LIST || bytes[place + 1] === CLOSE);
      const count = isEmpty ? 0 : ++values[inList ? "item" : "outside"];
      const items = cuts.length - Number(!inList);
      if (depth > JSON_LIMITS.depth || count > JSON_LIMITS.values || items > JSON_LIMITS.items) throw tooIntricate();
    }
  }
  const outside = bytes.length - ((cuts.at(-1) ?? 0) - (cuts[0] ?? 0));
  const longest = cuts.reduce(
    (most, cut, index) => Math.max(most, cut - (cuts[index - 1] ?? cut) - AROUND_ITEM),
    outside,
  );
  if (longest > JSON_LIMITS.bytes) throw tooIntricate();
  return { closed: depth === 0 && place === bytes.length, cuts };
}

const linesIn = (bytes: Uint8Array) => bytes.reduce((count, byte) => count + Number(byte === NEWLINE), 0);

/** `linesBefore` counts the lines of the file that the piece lacks ahead of a place in it. */
function parsePiece(piece: string, linesBefore: (place: number) => number): unknown {
  try {
    return JSON.parse(piece);
  } catch {
    const place = faultInJson(piece);
    throw new Refusal("bad-file", say.brokenAt({ line: linesBefore(place) + lineAt(piece, place) }));
  }
}

/** A bracket or a quotation that is never closed may have gone missing long before the end. */
function refuseUnclosed(bytes: Uint8Array): Refusal {
  const text = bytes.length <= JSON_LIMITS.bytes ? fromUtf8(bytes).trimEnd() : "";
  const [line, last] = [lineOfJsonFault(text), text === "" ? 1 + linesIn(bytes) : lineAt(text, text.length)];
  return new Refusal("bad-file", text !== "" && line < last ? say.brokenAt({ line }) : say.cutShort({ line: last }));
}

/** A document in UTF-8 with its long list left empty, and that list's items, each parsed when it is asked for. */
export function parseJson(bytes: Uint8Array, listKey?: string): { document: unknown; items: Iterable<unknown> } {
  const { closed, cuts } = outline(bytes, listKey);
  const [start, end] = cuts.length > 0 ? [(cuts[0] ?? 0) + 1, cuts.at(-1) ?? 0] : [bytes.length, bytes.length];
  const head = closed ? fromUtf8(bytes.subarray(0, start)) : "";
  if (head.trim() === "") throw refuseUnclosed(bytes);
  const linesOfList = (place: number) => (place >= head.length ? linesIn(bytes.subarray(start, end)) : 0);
  const document = parsePiece(head + fromUtf8(bytes.subarray(end)), linesOfList);

  function* items(): Generator<unknown> {
    for (let index = 1; index < cuts.length; index++) {
      const from = (cuts[index - 1] ?? 0) + 1;
      const piece = fromUtf8(bytes.subarray(from, cuts[index]));
      if (cuts.length === 2 && piece.trim() === "") return;
      yield parsePiece(piece, () => linesIn(bytes.subarray(0, from)));
    }
  }
  return { document, items: items() };
}

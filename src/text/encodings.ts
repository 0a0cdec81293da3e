import { decodeUnicode, fromUtf8 } from "./decode.ts";

declare const TextDecoder: new (
  encoding: string,
) => {
  decode(bytes: Uint8Array | Uint16Array, options?: { stream: boolean }): string;
};

/** What a file that is no sound Unicode may be in. `utf-8` is then UTF-8 with stray bytes of Windows-1252. */
export const ENCODINGS = ["utf-8", "windows-1252", "macintosh"] as const;
export type Encoding = (typeof ENCODINGS)[number];

export const ENCODING_NAMES: Readonly<Record<Encoding, string>> = {
  "utf-8": "UTF-8",
  "windows-1252": "Windows-1252",
  macintosh: "Mac Roman",
};

/** Streaming avoids a shortcut of Node's that reads Windows-1252 as Latin-1, losing œ and €. */
const singleBytes = (bytes: Uint8Array, encoding: Encoding): string =>
  new TextDecoder(encoding).decode(bytes, { stream: true });

const UTF8_RUN = /(?:[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}){1,1000}/g;

function decodeAs(bytes: Uint8Array, encoding: Encoding): string {
  if (encoding !== "utf-8") return singleBytes(bytes, encoding);
  const windows = singleBytes(bytes, "windows-1252");
  let [text, done] = ["", 0];
  for (const { 0: run, index } of new TextDecoder("utf-16le").decode(Uint16Array.from(bytes)).matchAll(UTF8_RUN)) {
    text += windows.slice(done, index) + fromUtf8(bytes.subarray(index, index + run.length));
    done = index + run.length;
  }
  return text + windows.slice(done);
}

/** What a wrong reading leaves: rare signs, a capital or a quotation mark inside a word, a sign that opens one. */
const ODDITY =
  /[^\p{ASCII}À-ÿœŒŸ’‘“”«»–—…€°\u00a0]|(?<=\p{Ll})[À-Þ]|(?<=\p{L})[‘“«]|[…”»](?=\p{L})|[ÃÂ](?!\p{ASCII})/gu;

const odditiesIn = (text: string): number => text.length - text.replace(ODDITY, "").length;

/** A file's text. `guessed` is there if it is no Unicode, and was read in the encoding that gives the likeliest words. */
export function decodeFile(content: string | Uint8Array, encoding?: Encoding): { text: string; guessed?: Encoding } {
  const text = decodeUnicode(content);
  if (text !== undefined) return { text };
  if (encoding) return { text: decodeAs(content as Uint8Array, encoding) };
  const [mixed, ...others] = ENCODINGS.map((guessed) => ({ guessed, text: decodeAs(content as Uint8Array, guessed) }));
  const readings = mixed && mixed.text !== others[0]?.text ? [mixed, ...others] : others;
  return readings.reduce((best, one) => (odditiesIn(one.text) < odditiesIn(best.text) ? one : best));
}

export const decodeText = (content: string | Uint8Array): string => decodeFile(content).text;

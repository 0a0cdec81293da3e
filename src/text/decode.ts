import { phrase } from "./phrase.ts";
import { Refusal } from "./refusal.ts";

declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array, options?: { stream: boolean }): string };

declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const [encoder, decoder] = [new TextEncoder(), new TextDecoder("utf-8")];

export const toUtf8 = (text: string): Uint8Array => encoder.encode(text);
export const fromUtf8 = (bytes: Uint8Array): string => decoder.decode(bytes);

const tooLarge = phrase(
  "The file is too large: the limit is {limit} MB.",
  "Le fichier est trop gros : la limite est de {limit} Mo.",
);

export function checkFileSize(bytes: number, limit: number): void {
  if (bytes > limit) throw new Refusal("too-large", tooLarge({ limit: limit / 1e6 }));
}

/** By its byte-order mark or, without one, by the zero bytes that Latin letters have in UTF-16. */
export function utf16Order([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  return undefined;
}

/** Gives undefined for bytes that are neither UTF-8 nor UTF-16. */
export function decodeUnicode(content: string | Uint8Array): string | undefined {
  if (typeof content === "string") return content.replace(/^\ufeff/, "");
  try {
    return new TextDecoder(utf16Order(content) ?? "utf-8", { fatal: true }).decode(content);
  } catch {
    return undefined;
  }
}

const CHECKED_AT_ONCE = 1 << 20;

/** The same text in UTF-8, or undefined for bytes that are no Unicode. What is UTF-8 already is never held as text. */
export function asUtf8(content: string | Uint8Array): Uint8Array | undefined {
  if (typeof content === "string" || utf16Order(content)) {
    const text = decodeUnicode(content);
    return text === undefined ? undefined : toUtf8(text);
  }
  const strict = new TextDecoder("utf-8", { fatal: true });
  try {
    for (let start = 0; start < content.length; start += CHECKED_AT_ONCE) {
      const end = start + CHECKED_AT_ONCE;
      strict.decode(content.subarray(start, end), { stream: end < content.length });
    }
    return content;
  } catch {
    return undefined;
  }
}

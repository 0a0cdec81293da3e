import { isUtf8 } from "node:buffer";

/** Told by a byte-order mark, or by the zero byte of a first character that is ASCII, as JSON's is. */
export function utf16In([first, second]: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  return undefined;
}

/** UTF-8, or else what Windows saves as "ANSI". */
export function decodeLine(bytes: Buffer): string {
  // Node 20 reads Windows-1252 as Latin-1, and so loses œ and ’, unless it is asked to stream.
  const text = isUtf8(bytes) ? bytes.toString() : new TextDecoder("windows-1252").decode(bytes, { stream: true });
  return text.replace(/^\ufeff/, "");
}

export function decodeText(bytes: Buffer): string {
  const utf16 = utf16In(bytes);
  return utf16 ? new TextDecoder(utf16).decode(bytes) : decodeLine(bytes);
}

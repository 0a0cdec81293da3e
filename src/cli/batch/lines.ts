import { TextDecoder } from "node:util";
import { utf16Order } from "../../text/decode.ts";
import { decodeText } from "../../text/encodings.ts";

export const TOO_LONG = Symbol("too long");

const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;

async function* withoutUtf16(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let head: Buffer | undefined = Buffer.alloc(0);
  let decoder: TextDecoder | undefined;
  for await (let chunk of chunks) {
    if (head) {
      head = Buffer.concat([head, chunk]);
      if (head.length < 2) continue;
      const utf16 = utf16Order(head);
      decoder = utf16 ? new TextDecoder(utf16) : undefined;
      [chunk, head] = [head, undefined];
    }
    yield decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
  }
  if (head) yield head;
}

function endOfLine(chunk: Buffer, start: number): number {
  let end = start;
  while (end < chunk.length && chunk[end] !== LINE_FEED && chunk[end] !== CARRIAGE_RETURN) end++;
  return end;
}

/** Each line as soon as it ends. One of more than `longest` bytes is reported as soon as it gets there, and dropped. */
export async function* linesOf(
  chunks: AsyncIterable<Buffer>,
  longest: number,
): AsyncGenerator<string | typeof TOO_LONG> {
  const line = Buffer.allocUnsafe(longest);
  let length = 0;
  for await (const chunk of withoutUtf16(chunks)) {
    for (let start = 0; start < chunk.length; ) {
      const end = endOfLine(chunk, start);
      if (length <= longest) {
        chunk.copy(line, length, start, end);
        length += end - start;
        if (length > longest) yield TOO_LONG;
      }
      if (end < chunk.length) {
        if (length <= longest) yield decodeText(line.subarray(0, length));
        length = 0;
      }
      start = end + 1;
    }
  }
  if (length <= longest) yield decodeText(line.subarray(0, length));
}

// Text for a chat that reads Markdown, as Discord does.

export const LONGEST_MESSAGE = 2000;

const INVISIBLE = "\u200b";

/** One line that shows as it is: nothing in it is markup, a mention or a link. */
export const inert = (text: string): string =>
  text
    .replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]+/gu, " ")
    .trim()
    .replace(/[\\*_~`|[\]<>#]|^[-+]/g, "\\$&")
    .replace(/^(\d+)([.)] )/, "$1\\$2")
    // A backslash stops neither a ping nor a link.
    .replace(/@|:(?=[/\w])|\.(?=\p{L}{2})/gu, `$&${INVISIBLE}`);

/** As many whole lines as fit, and then an ellipsis. A line that is too long by itself is cut between words. */
export function within(limit: number, lines: readonly string[]): string[] {
  const lengthOf = (some: readonly string[]) => some.join("\n").length;
  if (lengthOf(lines) <= limit) return [...lines];
  const room = limit - "\n…".length;
  const count = lines.findIndex((_, index) => lengthOf(lines.slice(0, index + 1)) > room);
  const [kept, next = ""] = [lines.slice(0, count), lines[count]];
  const left = room - lengthOf([...kept, ""]);
  const words = next.length > limit / 2 ? next.slice(0, Math.max(0, next.lastIndexOf(" ", left))) : "";
  return [...kept, `${words} …`.trimStart()];
}

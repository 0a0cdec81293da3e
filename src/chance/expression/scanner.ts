import type { Wording } from "../../text/phrase.ts";
import { quote, withoutControls } from "../../text/quote.ts";
import { plainSigns } from "../../text/read-number.ts";
import { Refusal } from "../../text/refusal.ts";
import { say } from "./messages.ts";

export const badInput = (reason: Wording): Refusal => new Refusal("bad-input", reason);
export const tooLarge = (reason: Wording): Refusal => new Refusal("too-large", reason);

/** A place in a typed expression. Spaces may stand between any two of its parts, and never inside a number. */
export class Scanner {
  place = 0;
  /** With plain spaces and minus signs. */
  readonly text: string;
  private readonly typed: string;

  constructor(typed: string) {
    this.typed = typed;
    this.text = plainSigns(typed);
  }

  /** The next character that is no space, or "" at the end. */
  peek(): string {
    while (this.text[this.place] === " ") this.place++;
    return this.text.charAt(this.place);
  }

  isAt(characters: string): boolean {
    const next = this.peek();
    return next !== "" && characters.includes(next);
  }

  take(character: string): boolean {
    if (this.peek() !== character) return false;
    this.place++;
    return true;
  }

  /** `pattern` is sticky. */
  match(pattern: RegExp): RegExpExecArray | null {
    this.peek();
    pattern.lastIndex = this.place;
    const found = pattern.exec(this.text);
    if (found) this.place = pattern.lastIndex;
    return found;
  }

  /** The user's own words from here to `end`, on one line and harmless to a terminal. */
  wordsUpTo(end: number): string {
    const words = this.typed.slice(this.place, end);
    this.place = end;
    return withoutControls(words.replace(/[\t\n\r]+/g, " ")).trim();
  }

  since(start: number): Wording {
    return quote(this.text.slice(start, this.place).trim());
  }

  expected(expected: Wording): Refusal {
    if (this.peek() === "") return badInput(say.endsEarly({ place: this.text.trimEnd().length, expected }));
    const rest = quote(this.text.slice(this.place).trimEnd());
    return badInput(say.unexpected({ rest, place: this.place + 1, expected }));
  }
}

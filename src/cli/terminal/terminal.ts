import { styleText } from "node:util";
import type { Lang } from "../../text/language.ts";
import { render, type Value } from "../../text/phrase.ts";
import { withoutControls } from "../../text/quote.ts";

export type Style = "bold" | "dim" | "red" | "green" | "yellow" | "cyan" | "magenta";

interface Settings {
  readonly lang: Lang;
  /** The language comes from `--lang`, and not from the locale. */
  readonly langChosen: boolean;
  readonly json: boolean;
}

const NARROWEST = 30;

function hasColour(stream: NodeJS.WriteStream): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : stream.isTTY && TERM !== "dumb";
}

const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** The same JSON, with the controls that `JSON.stringify` lets through written as escapes. */
export const safeJson = (json: string): string => json.replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g, escaped);

/** Where a command speaks, and in what language. */
export class Terminal {
  readonly lang: Lang;
  readonly langChosen: boolean;
  readonly json: boolean;

  constructor({ lang, langChosen, json }: Settings) {
    this.lang = lang;
    this.langChosen = langChosen;
    this.json = json;
  }

  /** Infinite in a pipe or a file, where a sentence is best kept on one line. */
  get width(): number {
    return Math.max(NARROWEST, process.stdout.columns || Number(process.env.COLUMNS) || Infinity);
  }

  /** All text goes through here, so that nothing a user wrote can drive the terminal. */
  say(value: Value, style?: Style, stream: NodeJS.WriteStream = process.stdout): string {
    const text = withoutControls(render(value, this.lang).replace(/\r?\n|\t/g, " "));
    return style && text !== "" && hasColour(stream) ? styleText(style, text) : text;
  }

  /** Prints blocks of lines, with an empty line between those that have any. */
  print(...blocks: readonly (readonly string[])[]): void {
    const filled = blocks.filter((lines) => lines.length > 0);
    process.stdout.write(filled.map((lines) => `${lines.join("\n")}\n`).join("\n"));
  }

  printJson(value: unknown): void {
    process.stdout.write(`${safeJson(JSON.stringify(value, null, process.stdout.isTTY ? 2 : 0))}\n`);
  }

  /** Prints a document for another program: to the letter, unless it is a terminal that reads it. */
  async printDocument(pieces: Iterable<string>): Promise<void> {
    const { stdout } = process;
    let last = "";
    for (const piece of pieces) {
      last = piece || last;
      const shown = stdout.isTTY ? piece.split(/\r?\n/).map(withoutControls).join("\n") : piece;
      if (!stdout.write(shown)) await new Promise((resume) => stdout.once("drain", resume));
    }
    if (!last.endsWith("\n")) stdout.write("\n");
  }

  warn(message: Value): void {
    process.stderr.write(`${this.say(message, "red", process.stderr)}\n`);
  }
}

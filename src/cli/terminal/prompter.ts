import { createInterface } from "node:readline";
import { foldCase } from "../../text/names.ts";
import type { Value } from "../../text/phrase.ts";
import type { Terminal } from "./terminal.ts";

/** Questions on standard error and answers from standard input, a line each, whether typed or piped. */
export class Prompter {
  readonly #terminal: Terminal;
  readonly #interactive = Boolean(process.stdin.isTTY && process.stderr.isTTY);
  #completions: readonly string[] = [];

  readonly #reader = createInterface({
    input: process.stdin,
    output: process.stderr,
    terminal: this.#interactive,
    crlfDelay: Infinity,
    prompt: "> ",
    completer: (typed: string) => [this.#completions.filter((one) => foldCase(one).startsWith(foldCase(typed))), typed],
  });

  // Made at once, so that lines piped ahead of their questions are kept.
  readonly #lines = this.#reader[Symbol.asyncIterator]();

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
    this.#reader.on("SIGINT", () => {
      this.close();
      process.kill(process.pid, "SIGINT");
    });
  }

  /** Undefined at the end of the input. The Tab key offers `completions`. */
  async ask(question: Value, completions: readonly string[] = []): Promise<string | undefined> {
    this.#completions = completions;
    process.stderr.write(`${this.#terminal.say(question, "bold", process.stderr)}\n`);
    if (this.#interactive) this.#reader.prompt();
    const { value, done } = await this.#lines.next();
    return done ? undefined : value.trim();
  }

  close(): void {
    this.#reader.close();
    process.stderr.write("\n");
  }
}

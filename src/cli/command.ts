import type { Value } from "../text/phrase.ts";
import type { Arguments } from "./arguments.ts";
import type { Spelling } from "./failure.ts";
import type { Flags } from "./flags.ts";
import type { Terminal } from "./terminal/terminal.ts";

export interface Operand {
  readonly name: Value;
  readonly optional?: boolean;
  /** It takes all the words that are left. */
  readonly many?: boolean;
}

export interface Command {
  /** The words after `fracas`. */
  readonly name: string;
  readonly summary: Value;
  /** More for the help to say. */
  readonly details?: Value | undefined;
  readonly operands: readonly Operand[];
  readonly flags: Flags;
  /** Each as the words after `fracas`. */
  readonly examples: readonly string[];
  readonly spell?: Spelling;
  /** The command that these first operands make of it, when its flags depend on them. */
  narrow?(operands: readonly string[], words: readonly string[]): Promise<Command | undefined>;
  /** In place of the help that is made from the above. */
  help?(terminal: Terminal): Promise<void>;
  /** None for a command that is always narrowed. */
  run?(args: Arguments, terminal: Terminal): void | Promise<void>;
}

export function usageOf({ name, operands }: Pick<Command, "name" | "operands">, terminal: Terminal): string {
  const words = operands.map(({ name, optional, many }) => {
    const word = terminal.say(name) + (many ? "…" : "");
    return optional ? `[${word}]` : word;
  });
  return [name, ...words].join(" ");
}

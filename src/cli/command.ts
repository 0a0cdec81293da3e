import { phrase, type Value } from "../text/phrase.ts";
import { quote } from "../text/quote.ts";
import { Refusal } from "../text/refusal.ts";
import { type Arguments, readArguments } from "./arguments.ts";
import { reportFailure, type Spelling } from "./failure.ts";
import type { Flags } from "./flags.ts";
import type { Terminal } from "./terminal/terminal.ts";

const say = {
  missing: phrase("{operand} is missing. Usage: {usage}", "Il manque {operand}. Usage : {usage}"),
  spare: phrase(
    "{given} is one word too many; put quotes around a value that has spaces. Usage: {usage}",
    "{given} est de trop ; mettez entre guillemets une valeur qui contient des espaces. Usage : {usage}",
  ),
};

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
  /** In place of the help that is made from the above. */
  help?(terminal: Terminal): Promise<void>;
  run(args: Arguments, terminal: Terminal): void | Promise<void>;
}

export function usageOf({ name, operands }: Pick<Command, "name" | "operands">, terminal: Terminal): string {
  const words = operands.map(({ name, optional, many }) => {
    const word = terminal.say(name) + (many ? "…" : "");
    return optional ? `[${word}]` : word;
  });
  return [name, ...words].join(" ");
}

export const isHelpFlag = (word: string | undefined): boolean => word === "--help" || word === "-h";

export function asksForHelp(words: readonly string[]): boolean {
  const end = words.indexOf("--");
  return (end < 0 ? words : words.slice(0, end)).some(isHelpFlag);
}

function checkOperands(command: Command, given: readonly string[], terminal: Terminal): void {
  const { operands } = command;
  const usage = () => `fracas ${usageOf(command, terminal)}`;
  const missing = operands[given.length];
  if (missing && !missing.optional) {
    throw new Refusal("bad-request", say.missing({ operand: missing.name, usage: usage() }));
  }
  if (given.length > operands.length && !operands.at(-1)?.many) {
    throw new Refusal("bad-request", say.spare({ given: quote(given[operands.length]), usage: usage() }));
  }
}

export async function execute(command: Command, words: readonly string[], terminal: Terminal): Promise<void> {
  if (asksForHelp(words)) {
    if (command.help) return command.help(terminal);
    return (await import("./help/command-help.ts")).printCommandHelp(command, terminal);
  }
  try {
    const args = readArguments(words, command.flags);
    checkOperands(command, args.operands, terminal);
    await command.run(args, terminal);
  } catch (error) {
    reportFailure(error, terminal, command.spell);
  }
}

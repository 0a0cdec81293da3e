import { phrase } from "../text/phrase.ts";
import { quote } from "../text/quote.ts";
import { Refusal } from "../text/refusal.ts";
import { firstOperands, readArguments } from "./arguments.ts";
import { type Command, usageOf } from "./command.ts";
import { reportFailure } from "./failure.ts";
import type { Terminal } from "./terminal/terminal.ts";

const say = {
  missing: phrase("{operand} is missing. Usage: {usage}", "Il manque {operand}. Usage : {usage}"),
  spare: phrase(
    "{given} is one word too many; put quotes around a value that has spaces. Usage: {usage}",
    "{given} est de trop ; mettez entre guillemets une valeur qui contient des espaces. Usage : {usage}",
  ),
};

export const isHelpFlag = (word: string | undefined): boolean => word === "--help" || word === "-h";

function asksForHelp(words: readonly string[]): boolean {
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

export async function execute(general: Command, words: readonly string[], terminal: Terminal): Promise<void> {
  const command = (await general.narrow?.(firstOperands(words, general.flags), words)) ?? general;
  if (asksForHelp(words)) {
    if (command.help) return command.help(terminal);
    return (await import("./help/command-help.ts")).printCommandHelp(command, terminal);
  }
  try {
    const args = readArguments(words, command.flags);
    checkOperands(command, args.operands, terminal);
    await command.run?.(args, terminal);
  } catch (error) {
    reportFailure(error, terminal, command.spell);
  }
}

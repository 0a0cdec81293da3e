import { t } from "../../text/language.ts";
import type { Value } from "../../text/phrase.ts";
import { type Command, usageOf } from "../command.ts";
import { type Flag, type Flags, flagFor, GLOBAL_FLAGS, kebabCase } from "../flags.ts";
import { definitions, innerWidth, section } from "../terminal/layout.ts";
import { wrap } from "../terminal/measure.ts";
import type { Terminal } from "../terminal/terminal.ts";

const say = {
  usage: t("Usage", "Usage"),
  flags: t("Flags", "Options"),
  example: t("Example", "Exemple"),
  examples: t("Examples", "Exemples"),
};

export const paragraph = (text: Value | undefined, terminal: Terminal): string[] =>
  text === undefined ? [] : wrap(terminal.say(text), terminal.width);

export function termSection(title: Value, terms: readonly (readonly [string, Value])[], terminal: Terminal): string[] {
  const rows = terms.map(([term, meaning]) => [terminal.say(term, "cyan"), terminal.say(meaning)] as const);
  return section(title, definitions(rows, innerWidth(terminal)), terminal);
}

export function flagTerm(name: string, { value, negatable }: Flag, terminal: Terminal): string {
  if (negatable) return `--[no-]${kebabCase(name)}`;
  return value === undefined ? flagFor(name) : `${flagFor(name)} ${terminal.say(value)}`;
}

export function flagSection(flags: Flags, terminal: Terminal): string[] {
  const all = Object.entries({ ...flags, ...GLOBAL_FLAGS });
  const terms = all.map(([name, flag]) => [flagTerm(name, flag, terminal), flag.about] as const);
  return termSection(say.flags, terms, terminal);
}

export const usageSection = (usage: string, terminal: Terminal): string[] =>
  section(say.usage, [`fracas ${usage} [${terminal.say(say.flags).toLowerCase()}]`], terminal);

export function exampleSection(commands: readonly string[], terminal: Terminal): string[] {
  const lines = commands.map((command) => terminal.say(command, "green"));
  return section(commands.length > 1 ? say.examples : say.example, lines, terminal);
}

export const examplesOf = ({ examples }: Pick<Command, "examples">): string[] =>
  examples.map((words) => `fracas ${words}`);

export const commandTerms = (commands: readonly Command[], terminal: Terminal): [string, Value][] =>
  commands.map((command) => [usageOf(command, terminal), command.summary]);

export function printCommandHelp(command: Command, terminal: Terminal): void {
  terminal.print(
    paragraph(command.summary, terminal),
    paragraph(command.details, terminal),
    usageSection(usageOf(command, terminal), terminal),
    flagSection(command.flags, terminal),
    exampleSection(examplesOf(command), terminal),
  );
}

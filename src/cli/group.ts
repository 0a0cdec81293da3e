import type { Text } from "../text/language.ts";
import { nearest } from "../text/names.ts";
import { phrase } from "../text/phrase.ts";
import { quote } from "../text/quote.ts";
import { Refusal } from "../text/refusal.ts";
import type { Command } from "./command.ts";
import { execute, isHelpFlag } from "./execute.ts";
import { PLACEHOLDERS } from "./flags.ts";
import { commandTerms, exampleSection, examplesOf, paragraph, termSection } from "./help/command-help.ts";
import type { Terminal } from "./terminal/terminal.ts";

const unknown = phrase(
  "“{group}” has no command {given}; the nearest is “{nearest}”.",
  "« {group} » n'a pas de commande {given} ; la plus proche est « {nearest} ».",
);

interface Section {
  readonly title: Text;
  readonly commands: readonly Command[];
}

/** A command whose next word chooses among others. */
export interface Group extends Command {
  choose(words: readonly string[], terminal: Terminal): Promise<void>;
}

export function groupOf(about: Pick<Command, "name" | "summary" | "examples">, sections: readonly Section[]): Group {
  const all = sections.flatMap(({ commands }) => commands);
  const byName = new Map(all.map((command) => [command.name.replace(`${about.name} `, ""), command]));
  const group: Group = {
    ...about,
    operands: [{ name: PLACEHOLDERS.command, many: true, optional: true }],
    flags: {},
    run(_, terminal) {
      terminal.print(
        paragraph(about.summary, terminal),
        ...sections.map(({ title, commands }) => termSection(title, commandTerms(commands, terminal), terminal)),
        exampleSection(examplesOf(group), terminal),
      );
    },
    choose([name, ...words], terminal) {
      if (name === undefined || isHelpFlag(name)) return execute(group, [], terminal);
      const command = byName.get(name);
      if (command) return execute(command, words, terminal);
      const likeliest = nearest(name, [...byName.keys()]);
      throw new Refusal("bad-request", unknown({ group: about.name, given: quote(name), nearest: likeliest }));
    },
  };
  return group;
}

import { rulesOf } from "../../engine/game.ts";
import { rulebook } from "../../games/index.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import type { Command } from "../command.ts";
import { PLACEHOLDERS } from "../flags.ts";
import { commandLine } from "../rule/command-line.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { commandTerms, exampleSection, flagSection, paragraph, termSection } from "./command-help.ts";

const say = {
  about: t(
    "Fracas resolves tabletop rules, shows its working, takes your own dice and gives exact odds.",
    "Fracas résout les règles de vos jeux, détaille le calcul, accepte vos dés et donne les probabilités exactes.",
  ),
  commands: t("Commands", "Commandes"),
  resolve: t("Resolve a rule. Add --help for its inputs.", "Résoudre une règle. Ajoutez --help pour voir ses données."),
  games: t("Games", "Jeux"),
  game: phrase("{title}. {summary}", "{title}. {summary}"),
  version: t("Show the version.", "Afficher la version."),
};

export function printMainHelp(commands: readonly Command[], terminal: Terminal): void {
  const { games } = rulebook;
  const resolve = [`${terminal.say(PLACEHOLDERS.game)} ${terminal.say(PLACEHOLDERS.rule)}`, say.resolve] as const;
  const firstRule = games.flatMap(rulesOf).slice(0, 1);
  const examples = firstRule.map(({ id, example }) => commandLine(id, example));
  terminal.print(
    paragraph(say.about, terminal),
    termSection(say.commands, [resolve, ...commandTerms(commands, terminal)], terminal),
    termSection(
      say.games,
      games.map(({ id, title, summary }) => [id, say.game({ title, summary })]),
      terminal,
    ),
    flagSection({ version: { about: say.version } }, terminal),
    exampleSection([...examples, "fracas roll 3d6+2", "fracas list"], terminal),
  );
}

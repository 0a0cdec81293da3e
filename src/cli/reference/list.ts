import { catalogOf } from "../../engine/catalog.ts";
import { type Game, rulesOf } from "../../engine/game.ts";
import { shortName } from "../../engine/rule.ts";
import { Rulebook } from "../../engine/rulebook.ts";
import { t } from "../../text/language.ts";
import type { Command } from "../command.ts";
import { JSON_FLAG, PLACEHOLDERS } from "../flags.ts";
import { paragraph } from "../help/command-help.ts";
import { definitions, indented, innerWidth, section } from "../terminal/layout.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { gamesNamed, gameTitle } from "./games.ts";

const MORE = t(
  "For a rule's inputs and an example: fracas GAME RULE --help",
  "Pour les données d'une règle et un exemple : fracas JEU RÈGLE --help",
);

export function gameLines(game: Game, terminal: Terminal): string[] {
  const longest = Math.max(...rulesOf(game).map(({ id }) => shortName(id).length));
  const lines = game.topics.flatMap(({ title, rules }) => {
    const rows = rules.map(
      ({ id, summary }) => [terminal.say(shortName(id).padEnd(longest), "cyan"), terminal.say(summary)] as const,
    );
    return [terminal.say(title, "dim"), ...indented(definitions(rows, innerWidth(terminal) - 2))];
  });
  return section(gameTitle(game, terminal), lines, terminal);
}

export const list: Command = {
  name: "list",
  summary: t("List the rules.", "Lister les règles."),
  operands: [{ name: PLACEHOLDERS.game, optional: true }],
  flags: JSON_FLAG,
  examples: ["list", "list starship --json"],
  run({ operands: [game] }, terminal) {
    const games = gamesNamed(game);
    if (terminal.json) terminal.printJson(catalogOf(new Rulebook(games), terminal.lang));
    else terminal.print(...games.map((one) => gameLines(one, terminal)), paragraph(MORE, terminal));
  },
};

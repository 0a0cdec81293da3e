import { catalogRuling } from "../../engine/catalog.ts";
import { rulingsOf } from "../../engine/game.ts";
import { defaultOf, type Ruling } from "../../engine/ruling.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import type { Command } from "../command.ts";
import { JSON_FLAG, PLACEHOLDERS } from "../flags.ts";
import { paragraph } from "../help/command-help.ts";
import { definitions, indented } from "../terminal/layout.ts";
import { wrap } from "../terminal/measure.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { gamesNamed } from "./games.ts";

const say = {
  byDefault: phrase("{value} (default)", "{value} (par défaut)"),
  why: phrase("Why this default: {why}", "Pourquoi ce choix : {why}"),
  none: t("This game has no rulings to switch.", "Ce jeu n'a aucun arbitrage à changer."),
  how: t("To switch one: --ruling NAME=VALUE", "Pour en changer un : --ruling NOM=VALEUR"),
};

export function rulingLines(ruling: Ruling, width: number, terminal: Terminal): string[] {
  const values = Object.entries(ruling.values).map(([value, meaning]) => {
    const term = value === defaultOf(ruling) ? say.byDefault({ value }) : value;
    return [terminal.say(term, "green"), terminal.say(meaning)] as const;
  });
  return [
    terminal.say(ruling.id, "cyan"),
    ...indented([
      ...wrap(terminal.say(ruling.question), width - 2),
      ...indented(definitions(values, width - 4)),
      ...wrap(terminal.say(say.why({ why: ruling.why }), "dim"), width - 2),
    ]),
  ];
}

export const rulings: Command = {
  name: "rulings",
  summary: t(
    "List the readings that your table can switch.",
    "Lister les arbitrages, ces interprétations que votre table peut changer.",
  ),
  operands: [{ name: PLACEHOLDERS.game, optional: true }],
  flags: JSON_FLAG,
  examples: ["rulings", "rulings starship"],
  run({ operands: [game] }, terminal) {
    const all = gamesNamed(game).flatMap(rulingsOf);
    if (terminal.json) return terminal.printJson(all.map((ruling) => catalogRuling(ruling, terminal.lang)));
    const blocks = all.map((ruling) => rulingLines(ruling, terminal.width, terminal));
    terminal.print(...blocks, paragraph(all.length > 0 ? say.how : say.none, terminal));
  },
};

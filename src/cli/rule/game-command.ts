import { gameOf, type Rule, shortName } from "../../engine/rule.ts";
import { rulebook } from "../../games/index.ts";
import { foldCase, nearest } from "../../text/names.ts";
import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Command } from "../command.ts";
import { execute, isHelpFlag } from "../execute.ts";
import { list } from "../reference/list.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { inputFromFlags } from "./request-from-flags.ts";
import { inputFlags, RULE_FLAGS } from "./rule-flags.ts";
import { runRule } from "./run-rule.ts";

const say = {
  unknown: phrase(
    "There is no game or command {given}; the nearest is “{nearest}”.",
    "Il n'y a ni jeu ni commande {given} ; le nom le plus proche est « {nearest} ».",
  ),
  unknownRule: phrase(
    "There is no rule {given} in {game}; the nearest is “{nearest}”.",
    "La règle {given} n'existe pas dans {game} ; la plus proche est « {nearest} ».",
  ),
  ruleFirst: phrase(
    "Name a rule before {flag}; “fracas list {game}” shows them.",
    "Nommez une règle avant {flag} ; « fracas list {game} » les présente.",
  ),
};

const asTyped = (ruleId: string) => `${gameOf(ruleId)} ${shortName(ruleId)}`;

/** By its name, with or without its game. */
function ruleNamed(game: string, typed: string): Rule {
  if (typed.startsWith("-")) throw new Refusal("bad-request", say.ruleFirst({ flag: quote(typed), game }));
  const name = foldCase(typed);
  const rule = rulebook.rules.get(name.startsWith(`${game}.`) ? name : `${game}.${name}`);
  if (rule) return rule;
  const names = [...rulebook.rules.keys()].filter((id) => gameOf(id) === game).map(shortName);
  throw new Refusal("unknown-rule", say.unknownRule({ given: quote(typed), game, nearest: nearest(typed, names) }));
}

const ruleCommand = (rule: Rule): Command => ({
  name: asTyped(rule.id),
  summary: rule.summary,
  operands: [],
  flags: { ...inputFlags(rule.input), ...RULE_FLAGS },
  examples: [],
  help: async (terminal) => (await import("../help/rule-help.ts")).printRuleHelp(rule, terminal),
  run: (args, terminal) => runRule({ rulebook, rule, input: inputFromFlags(rule.input, args) }, args, terminal),
});

function unknownGame(typed: string, commands: readonly string[]): Refusal {
  // Someone who types a rule has most likely forgotten its game.
  const rule = [...rulebook.rules.keys()].find((id) => shortName(id) === typed);
  const likeliest = rule ? asTyped(rule) : nearest(typed, [...rulebook.games.map(({ id }) => id), ...commands]);
  return new Refusal("unknown-rule", say.unknown({ given: quote(typed), nearest: likeliest }));
}

/** `fracas GAME RULE …`, or `fracas GAME.RULE …` as requests name it. A game alone lists its rules. */
export function runGame(
  typed: string,
  words: readonly string[],
  terminal: Terminal,
  commands: readonly string[],
): Promise<void> {
  const [game = "", ...dotted] = foldCase(typed).split(".");
  if (!rulebook.games.some(({ id }) => id === game)) throw unknownGame(typed, commands);
  const [name, ...flags] = [...dotted, ...words];
  if (name === undefined || isHelpFlag(name)) return execute(list, [game], terminal);
  return execute(ruleCommand(ruleNamed(game, name)), flags, terminal);
}

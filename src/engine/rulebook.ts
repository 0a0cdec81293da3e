import { nearest } from "../text/names.ts";
import { phrase } from "../text/phrase.ts";
import { quote } from "../text/quote.ts";
import { Refusal } from "../text/refusal.ts";
import { type Game, rulesOf, rulingsOf } from "./game.ts";
import { gameOf, type Rule } from "./rule.ts";
import type { Ruling } from "./ruling.ts";

const say = {
  unknownRule: phrase(
    "There is no rule {given}; the nearest is {nearest}.",
    "La règle {given} n'existe pas ; la plus proche est {nearest}.",
  ),
  unknownGame: phrase(
    "There is no game {given}; the nearest is {nearest}.",
    "Le jeu {given} n'existe pas ; le plus proche est {nearest}.",
  ),
};

/** The games that a program runs, with their rules and rulings by id. */
export class Rulebook {
  readonly games: readonly Game[];
  readonly rules: ReadonlyMap<string, Rule>;
  readonly rulings: ReadonlyMap<string, Ruling>;

  constructor(games: readonly Game[]) {
    this.games = games;
    this.rules = new Map(games.flatMap(rulesOf).map((rule) => [rule.id, rule]));
    this.rulings = new Map(games.flatMap(rulingsOf).map((ruling) => [ruling.id, ruling]));
  }

  rule(id: string): Rule {
    const rule = this.rules.get(id);
    if (rule) return rule;
    const all = [...this.rules.keys()];
    const inSameGame = all.filter((other) => gameOf(other) === gameOf(id));
    const likeliest = nearest(id, inSameGame.length > 0 ? inSameGame : all);
    throw new Refusal("unknown-rule", say.unknownRule({ given: quote(id), nearest: likeliest }));
  }

  game(id: string): Game {
    const game = this.games.find((one) => one.id === id);
    if (game) return game;
    const ids = this.games.map((one) => one.id);
    throw new Refusal("bad-input", say.unknownGame({ given: quote(id), nearest: nearest(id, ids) }), { field: "game" });
  }
}

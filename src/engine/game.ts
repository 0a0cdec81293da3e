import type { Text } from "../text/language.ts";
import type { Rule } from "./rule.ts";
import type { Ruling } from "./ruling.ts";
import type { Table } from "./table.ts";

/** Rules as the source groups them. */
export interface Topic {
  readonly title: Text;
  readonly rules: readonly Rule[];
}

export interface Game {
  readonly id: string;
  readonly title: Text;
  /** What its text covers, in a line. */
  readonly summary: Text;
  /** Other names that a search finds it by. */
  readonly keywords?: Text;
  /** A hue from 0 to 360 on the OKLCH wheel, from which interfaces make the game's colours. */
  readonly hue: number;
  /** Its rules serve in the scenes of every game, as plain dice do. */
  readonly universal?: boolean;
  readonly topics: readonly Topic[];
  readonly tables: readonly Table[];
}

export const defineGame = <const G extends Game>(game: G): G => game;

export const rulesOf = (game: Game): Rule[] => game.topics.flatMap(({ rules }) => rules);

export const rulingsOf = (game: Game): Ruling[] => [...new Set(rulesOf(game).flatMap(({ rulings = [] }) => rulings))];

import type { Game } from "../../engine/game.ts";
import { rulebook } from "../../games/index.ts";
import { foldCase } from "../../text/names.ts";
import type { Terminal } from "../terminal/terminal.ts";

export const gameNamed = (typed: string): Game => rulebook.game(foldCase(typed));

/** The game that was named, or all of them. */
export const gamesNamed = (typed: string | undefined): readonly Game[] =>
  typed === undefined ? rulebook.games : [gameNamed(typed)];

export const gameTitle = ({ id, title }: Game, terminal: Terminal): string => `${terminal.say(title)} (${id})`;

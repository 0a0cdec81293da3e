import { Rulebook } from "../engine/rulebook.ts";
import { avenir } from "./avenir/index.ts";
import { deadlands } from "./deadlands/index.ts";
import { dice } from "./dice/index.ts";
import { kindust } from "./kindust/index.ts";
import { sorcellerie } from "./sorcellerie/index.ts";
import { starship } from "./starship/index.ts";

export const GAMES = [
  // One line a game.
  avenir,
  kindust,
  sorcellerie,
  deadlands,
  starship,
  dice,
] as const;

export const rulebook = new Rulebook(GAMES);

import type { Play } from "../engine/play/play.ts";
import { avenirPlay } from "./avenir/play/index.ts";
import { deadlandsPlay } from "./deadlands/play/index.ts";
import { kindustPlay } from "./kindust/play/index.ts";
import { sorcelleriePlay } from "./sorcellerie/play/index.ts";
import { starshipPlay } from "./starship/play/index.ts";

/** Apart from the games' list, so that resolving a rule doesn't load their sheets. */
export const PLAYS: readonly Play[] = [
  // One line a game that has scenes.
  sorcelleriePlay,
  avenirPlay,
  kindustPlay,
  deadlandsPlay,
  starshipPlay,
];

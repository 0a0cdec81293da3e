import type { Binding } from "../../engine/play/binding.ts";
import type { Liberty } from "../../engine/play/liberties.ts";
import { gameOf, shortName } from "../../engine/rule.ts";
import { own } from "../../text/names.ts";
import type { GameKit } from "../game-kit.ts";

const NONE: Liberty = { chooses: [], atWill: false };

/** Plain dice belong to no game and write on no sheet, so they are free. */
export function libertyOf({ play }: GameKit, { rule }: Binding): Liberty {
  if (gameOf(rule.id) !== play.game.id) return { chooses: Object.keys(rule.input), atWill: true };
  return own(play.liberties ?? {}, shortName(rule.id)) ?? NONE;
}

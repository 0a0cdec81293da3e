import type { Binding } from "../../engine/play/binding.ts";
import type { AnySheet } from "../../engine/play/kind.ts";
import type { Liberty } from "../../engine/play/liberties.ts";
import type { StageView } from "../../engine/play/stage.ts";
import { gameOf, shortName } from "../../engine/rule.ts";
import { own } from "../../text/names.ts";
import type { GameKit } from "../game-kit.ts";

export const NO_LIBERTY: Liberty = { chooses: [], atWill: false };

/** Plain dice belong to no game and write on no sheet, so they are free. */
export function libertyOf({ play }: GameKit, { rule }: Binding): Liberty {
  if (gameOf(rule.id) !== play.game.id) return { chooses: Object.keys(rule.input), atWill: true };
  return own(play.liberties ?? {}, shortName(rule.id)) ?? NO_LIBERTY;
}

/** Whether a player may give an input that value: any, or one that their actor's sheet offers. */
export const mayChoose = (
  { chooses, picks }: Liberty,
  stage: StageView,
  actor: AnySheet | undefined,
  name: string,
  value: unknown,
): boolean =>
  chooses.includes(name) || ((actor && picks?.(actor, stage)) ?? []).some(({ input }) => input[name] === value);

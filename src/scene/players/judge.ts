import { freshSeed } from "../../chance/generator.ts";
import { drawnIn } from "../../engine/present.ts";
import { gameOf } from "../../engine/rule.ts";
import { Refusal } from "../../text/refusal.ts";
import { type Acted, act } from "../actions/act.ts";
import type { Action } from "../actions/action.ts";
import { type Command, obey } from "../actions/commands.ts";
import { inScene } from "../campaign/scenes.ts";
import type { Scene } from "../scene.ts";
import type { Viewer } from "../viewers/knowledge.ts";
import { Hand } from "./hand.ts";
import { say } from "./permit.text.ts";
import { permit } from "./permit.ts";
import { refusalFor } from "./refusals.ts";
import { keepingUndone } from "./undone.ts";

const MOST_FREE_DICE = 1000;

function attempt(scene: Scene, hand: Hand, permitted: Action): Acted {
  try {
    return act(scene, permitted, { player: hand.player });
  } catch (error) {
    throw error instanceof Refusal ? refusalFor(scene, hand, permitted, error) : error;
  }
}

function actAs(scene: Scene, action: Action, player: string): Acted {
  const hand = new Hand(inScene(scene), player);
  // Their dice are for their own rolls, and the table makes the others.
  const permitted: Action = {
    ...permit(hand, action),
    unforeseen: true,
    ...((action.dice ?? action.cards) && { masterDice: "rolled" }),
  };
  const acted = attempt(scene, hand, permitted);
  // Every face goes into the log, which a few such rolls would fill.
  const free = acted.entries.flatMap(({ played }) =>
    played && gameOf(played.request.rule) !== scene.file.game ? played.draws : [],
  );
  if (drawnIn(free).dice.length > MOST_FREE_DICE)
    throw new Refusal("too-large", say.tooManyDice({ limit: MOST_FREE_DICE }));
  return acted;
}

const withSeed = (scene: Scene, seed: number, rolls: number): Scene => ({
  ...scene,
  file: { ...scene.file, seed, rolls },
});

/**
 * A command at a live table, from a player or else the game master. Its dice come from a secure seed that is kept
 * nowhere, so that no copy of the file can foretell them.
 */
export function judge(scene: Scene, command: Command, { player }: Viewer): Acted {
  const unforeseeable = withSeed(scene, freshSeed(), 0);
  const acted =
    player === undefined
      ? obey(unforeseeable, { ...command, unforeseen: true } as Command)
      : actAs(unforeseeable, command as Action, player);
  if (acted.scene === unforeseeable) return { ...acted, scene };
  return keepingUndone(scene, { ...acted, scene: withSeed(acted.scene, scene.file.seed, scene.file.rolls) });
}

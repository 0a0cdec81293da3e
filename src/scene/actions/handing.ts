import { needsDraw } from "../../chance/draw-refusals.ts";
import type { Call, Task } from "../../engine/play/stage.ts";
import { phrase } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Draws } from "../draw-supply.ts";
import { trialOf } from "../play-rule.ts";
import { prepare, spreadOf } from "../prepare.ts";
import { entityKey } from "../state.ts";
import { hasPhysicalDice, rollerOf } from "../turns/rollers.ts";
import type { Draft } from "../writing/draft.ts";

// Who is handed the dice, for each rule of an action.

const say = {
  whose: phrase("{purpose} ({names:commas})", "{purpose} ({names:commas})"),
  byPlayer: phrase("{purpose} ({names:commas}), by {player}", "{purpose} ({names:commas}), par {player}"),
  theirs: phrase("This is {player}'s to roll.", "C'est à {player} de lancer."),
};

const isAuthor = ({ by }: Draft, player: string) => by !== "master" && entityKey(by.player) === entityKey(player);

/** The player whose roll it is, unless they are the one acting. */
function otherPlayerOf(draft: Draft, call: Call): string | undefined {
  const player = rollerOf(draft, call)?.player;
  return player === undefined || isAuthor(draft, player) ? undefined : player;
}

/**
 * Parts what a call spreads to between what is resolved now and what is left to players. Unless `forPlayers` says,
 * a rule that is named rolls everyone's own shares, such as the initiative, but never what it brings upon a player.
 */
export function shareOut(draft: Draft, call: Call, forPlayers: boolean | undefined, isChained: boolean) {
  const spread = spreadOf(draft, call);
  const waits = (one: Call | undefined): one is Task =>
    one !== undefined &&
    "text" in one &&
    !(forPlayers ?? (!isChained && one.target === undefined)) &&
    otherPlayerOf(draft, one) !== undefined;
  // A dodge goes with the wound that it prepares, which brings it back when it is taken up.
  const prepares = ({ rule, actor }: Call, next: Call | undefined) =>
    draft.kit.bindingOf(rule)?.incidental && waits(next) && next.target === actor;
  const calls: Call[] = spread.filter((one, rank) => !waits(one) && !prepares(one, spread[rank + 1]));
  return { calls, left: spread.filter(waits) };
}

/** The player that a chain leaves something due to. What draws nothing and decides nothing is nobody's roll. */
export function keptFor(draft: Draft, call: Call): { player: string; refusal: Refusal } | undefined {
  const player = otherPlayerOf(draft, call);
  if (player === undefined) return undefined;
  const draws = (one: Call) => {
    const prepared = prepare(draft, one, true);
    return prepared.binding.isChoice === true || trialOf(draft, prepared)?.need !== undefined;
  };
  try {
    if (!spreadOf(draft, call).some(draws)) return undefined;
  } catch (error) {
    // Following it will say what is wrong.
    if (error instanceof Refusal) return undefined;
    throw error;
  }
  return { player, refusal: new Refusal("not-allowed", say.theirs({ player })) };
}

/** Whether the action's dice and cards are for this call. A player never types another's. */
export function takesTyped(draft: Draft, call: Call, masterDice: Draws["masterDice"]): boolean {
  if (masterDice === undefined) return true;
  // A roll that is no entity's, such as plain dice, is made by whoever asks for it.
  const { player } = rollerOf(draft, call) ?? (draft.by === "master" ? { player: undefined } : draft.by);
  if (player === undefined) return masterDice === "physical";
  return hasPhysicalDice(draft, player) && (draft.by === "master" || isAuthor(draft, player));
}

/** Whoever holds the dice has to be told whom each throw is for, and who makes it. */
export function sayingWhose<T>(draft: Draft, call: Call, resolve: () => T): T {
  try {
    return resolve();
  } catch (error) {
    const names = [call.actor, call.target].flatMap((name) => draft.lookUp(name)?.name ?? []);
    if (!(error instanceof Refusal) || !error.need || names.length === 0) throw error;
    const [purpose, player] = [error.need.text, rollerOf(draft, call)?.player];
    const text = player === undefined ? say.whose({ purpose, names }) : say.byPlayer({ purpose, names, player });
    throw needsDraw({ ...error.need, text });
  }
}

import type { Wording } from "../../text/phrase.ts";

/** Why something shouldn't be done now. A player is always refused; the game master has the last word. */
export interface Objection {
  readonly reason: Wording;
  /** The game master too is refused, unless the action says `anyway`. */
  readonly firm: boolean;
  /** The part or the input that it is about. */
  readonly field?: string | undefined;
  /** Without `anyway`, the rule itself comes to nothing, so there is nothing to warn of. */
  readonly futile?: boolean | undefined;
}

/** What the rules forbid, such as steering a wreck. */
export const forbidden = (reason: Wording, field?: string): Objection => ({ reason, firm: true, field });

/** A missing card, turn or reach: the game master is only warned. */
export const irregular = (reason: Wording): Objection => ({ reason, firm: false });

/** What the rule answers by doing nothing, as with a jammed gun. The binding lifts it when it is done `anyway`. */
export const futile = (reason: Wording): Objection => ({ reason, firm: false, futile: true });

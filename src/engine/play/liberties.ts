import type { Wording } from "../../text/phrase.ts";
import type { RawValues } from "../fields/read-fields.ts";
import type { AnySheet } from "./kind.ts";
import type { StageView } from "./stage.ts";

/** What a player may do with a rule at a live table. A rule that has none is theirs only when it is due, with no input. */
export interface Liberty {
  /** The inputs and options that are the player's to choose. The others come from sheets, or from the game master. */
  readonly chooses: readonly string[];
  /** They may play it of their own accord, and not only when it is due. */
  readonly atWill: boolean;
  /** It is offered in their workshop, and not among what they do in a round. */
  readonly isWork?: boolean;
  /** Inputs that they may give only as the actor's sheet has them, such as one of its weapons. The usual one is first. */
  picks?(actor: AnySheet, stage: StageView): readonly { readonly text: Wording; readonly input: RawValues }[];
}

export const atWill = (...chooses: string[]): Liberty => ({ chooses, atWill: true });
export const atWork = (...chooses: string[]): Liberty => ({ ...atWill(...chooses), isWork: true });
export const whenDue = (...chooses: string[]): Liberty => ({ chooses, atWill: false });

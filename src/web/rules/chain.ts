import type { FollowUp } from "../../engine/rule.ts";
import type { Text } from "../../text/language.ts";

export type Pending = FollowUp<Text>;

/** Where a follow-up's page stands in its chain. It rides in the browser's history, so Back and a reload keep it. */
export interface ChainLink {
  /** What earlier results left to do. */
  readonly waiting: readonly Pending[];
  /** The names of the inputs that the result before passed on. */
  readonly passed: readonly string[];
}

export const currentChainLink = (): ChainLink | undefined => history.state?.chainLink;

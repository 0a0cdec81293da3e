import type { Text } from "../../text/language.ts";
import type { RawValues } from "../fields/read-fields.ts";
import type { Call } from "./stage.ts";

export const CHASE_MOVES = ["accelerate", "brake", "left", "right", "overtake", "ram", "rejoin"] as const;
export type ChaseMove = (typeof CHASE_MOVES)[number];

/**
 * What a vehicle can do in one tap, each ready to resolve with nothing asked. `left` and `right` change lane, as its
 * driver sees them. What makes no sense now is left out.
 */
export type ChaseCalls = { readonly [Move in ChaseMove]?: Call | undefined };

/** What a game that drives tells its roads. */
export interface Driving {
  /** A vehicle's speed, as its sheet has it, at one metre a second. */
  readonly perMetreASecond: number;
  /** An ordinary vehicle of a stream of traffic. Its figures are ours. */
  readonly traffic: { readonly name: Text; readonly fields: RawValues };
  /** Being alone aboard is not enough to be its driver in every way. */
  readonly needsNamedDriver?: boolean;
  /** An aircraft is over a road, and not on it. */
  isGrounded?(vehicle: RawValues): boolean;
}

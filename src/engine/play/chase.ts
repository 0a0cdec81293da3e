import type { Call } from "./stage.ts";

export const CHASE_MOVES = ["accelerate", "brake", "left", "right", "overtake", "ram", "rejoin"] as const;
export type ChaseMove = (typeof CHASE_MOVES)[number];

/**
 * What a vehicle can do in one tap, each ready to resolve with nothing asked. `left` and `right` change lane, as its
 * driver sees them. What makes no sense now is left out.
 */
export type ChaseCalls = { readonly [Move in ChaseMove]?: Call | undefined };

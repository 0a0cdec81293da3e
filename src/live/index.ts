// The package's `fracas/live`. Each of these is a promise.
import { type JoinOptions, joinWith, type Seat } from "./seat.ts";

export type { JoinOptions, Seat };

/** Takes the seat that a link of `fracas host` opens. It rejects with a refusal if no host answers, or knows the link. */
export const join = (link: string, options?: JoinOptions): Promise<Seat> => joinWith(undefined, link, options);

import type { AnyRequest } from "../../engine/request.ts";
import { type OddsFound, type Refused, respondToReader } from "../../engine/response.ts";
import { gameOf } from "../../engine/rule.ts";
import { rulebook } from "../../games/index.ts";
import { kitFor } from "../../scenes.ts";

/** One answer for each request, in order, with the progress of an estimate in between. */
export type OddsMessage = { readonly answer: OddsFound | Refused } | { readonly progress: number };

/** A rule that only scenes have is in its game's kit. */
const rulebookFor = ({ rule }: AnyRequest) => (rulebook.rules.has(rule) ? rulebook : kitFor(gameOf(rule)).rulebook);

addEventListener("message", ({ data: requests }: MessageEvent<readonly AnyRequest[]>) => {
  const onProgress = (done: number, total: number) => postMessage({ progress: done / total });
  for (const request of requests)
    postMessage({ answer: respondToReader(rulebookFor(request), request, { onProgress }) });
});

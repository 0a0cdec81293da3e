import type { AnyRequest } from "../../engine/request.ts";
import { type OddsFound, type Refused, respond } from "../../engine/response.ts";
import { rulebook } from "../../games/index.ts";

/** One answer for each request, in order, with the progress of an estimate in between. */
export type OddsMessage = { readonly answer: OddsFound | Refused } | { readonly progress: number };

addEventListener("message", ({ data: requests }: MessageEvent<readonly AnyRequest[]>) => {
  const onProgress = (done: number, total: number) => postMessage({ progress: done / total });
  for (const request of requests) postMessage({ answer: respond(rulebook, request, { onProgress }) });
});

import { WebSocket } from "ws";
import type { join as inBrowsers } from "./index.ts";
import { joinWith } from "./seat.ts";

/** `fracas/live` for Node, which had no WebSocket before its release 22. */
export const join: typeof inBrowsers = (link, options) => joinWith(WebSocket, link, options);

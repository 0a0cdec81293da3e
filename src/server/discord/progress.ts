import { createHash } from "node:crypto";
import type { Entry, SceneFile } from "../../scenes.ts";
import type { Channel } from "../seating.ts";

/** An action that a channel has been through, with the message that tells of it, if it was public. */
export interface Passed {
  readonly from: number;
  readonly digest: string;
  readonly message?: { readonly id: string; readonly lines: readonly string[] } | undefined;
}

/** How far a channel has got. What it has yet to post is worked out from this and the log, so no queue can be lost. */
export interface Progress {
  readonly channel: string;
  readonly at: number;
  readonly trail: readonly Passed[];
  /** Discord takes nothing before this time. */
  readonly notBefore: number;
}

/** An undo that goes further back than this many actions leaves the older messages unmarked. */
const TRAIL = 100;

export function progressOf({ id, from }: Channel, kept: unknown): Progress {
  const progress = kept as Progress | undefined;
  return progress?.channel === id ? progress : { channel: id, at: from, trail: [], notBefore: 0 };
}

/** A note that is added later makes no other action of it. */
const digestOf = (entry: Entry | undefined) =>
  createHash("sha256")
    .update(JSON.stringify({ ...entry, note: undefined }))
    .digest("base64")
    .slice(0, 12);

export type Step =
  | { readonly undone: Passed | undefined; readonly after: Progress }
  | { readonly from: number; readonly to: number; after(message: Passed["message"]): Progress };

/** What comes next: taking back the last action, if the log no longer has it, or else going through the next. */
export function stepFrom(progress: Progress, { log, cursor }: SceneFile): Step | undefined {
  const { at, trail } = progress;
  const last = trail.at(-1);
  if (at > cursor || (last && last.digest !== digestOf(log[last.from])))
    return { undone: last, after: { ...progress, at: last?.from ?? cursor, trail: trail.slice(0, -1) } };
  if (at === cursor) return undefined;
  let to = at + 1;
  while (to < cursor && log[to]?.joined) to++;
  const passed = { from: at, digest: digestOf(log[at]) };
  return {
    from: at,
    to,
    after: (message) => ({ ...progress, at: to, trail: [...trail, { ...passed, message }].slice(-TRAIL) }),
  };
}

import type { Entry, SceneFile } from "../log.ts";

// A file's log is a plain array, which can't share its start with the one before. So it is put together only when it is
// read, and an action costs the same however long the log is.

type Head = Omit<SceneFile, "log">;

/** Entries, and all those before them. */
interface Stretch {
  earlier: Stretch | undefined;
  entries: readonly Entry[];
}

const GROWTH = Symbol("growth");
type Grown = SceneFile & { readonly [GROWTH]: { head: Head; last: Stretch } };

// One getter serves every file. With one each, the engine would keep every log that was read until a full collection.
const LOG = {
  enumerable: true,
  configurable: true,
  get(this: Grown) {
    return logOf(this[GROWTH].last);
  },
};

function logOf(last: Stretch): readonly Entry[] {
  if (!last.earlier) return last.entries;
  const parts: (readonly Entry[])[] = [];
  let first = last;
  for (; first.earlier; first = first.earlier) parts.push(first.entries);
  [last.entries, last.earlier] = [first.entries.concat(parts.reverse().flat()), undefined];
  return last.entries;
}

function inEffect({ log, ...head }: SceneFile): { head: Head; last: Stretch } {
  return { head, last: { earlier: undefined, entries: head.cursor < log.length ? log.slice(0, head.cursor) : log } };
}

/** The file with these entries at its cursor, in place of any that waited for a redo. */
export function withEntries(file: SceneFile, entries: readonly Entry[], news: Pick<Head, "rolls" | "ids">): SceneFile {
  const before = (file as Partial<Grown>)[GROWTH] ?? inEffect(file);
  const head = { ...before.head, ...news, cursor: file.cursor + entries.length };
  const last = { earlier: before.last, entries };
  return Object.defineProperties(Object.assign({}, head), { log: LOG, [GROWTH]: { value: { head, last } } }) as Grown;
}

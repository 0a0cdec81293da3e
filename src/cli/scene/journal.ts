import { createHash } from "node:crypto";
import { appendFile, constants, open, readFile } from "node:fs/promises";
import { dirname } from "node:path";
import type { Delta } from "../../scenes.ts";
import type { Played, Receipt } from "../../server/store.ts";
import { phrase } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import { errorCode, fileFailure } from "../files.ts";
import { remove } from "../patiently.ts";

// While a file is hosted, each action is a line of JSON in a journal beside it. docs/scene-format.md describes them.

export type Line =
  /** The first: the digest of the file that the others go on from. */
  | { readonly after: string }
  | Played
  /** The digest of a file that holds all the lines above, and is about to replace the first. */
  | { readonly folded: string };

export interface Journal {
  readonly deltas: readonly Delta[];
  readonly receipts: readonly Receipt[];
  /** The bytes that count, after which the next line goes. */
  readonly length: number;
}

const say = {
  damaged: phrase("{path} is damaged at line {line}.", "{path} est endommagé à la ligne {line}."),
  orphan: phrase(
    "{path} holds play that goes on from another version of the file. Put that version back, or move the journal away to open the file without it.",
    "{path} contient des actions qui font suite à une autre version du fichier. Remettez cette version, ou déplacez le journal pour ouvrir le fichier sans lui.",
  ),
};

export const journalOf = (file: string): string => `${file}.journal`;
export const lineOf = (line: Line): string => `${JSON.stringify(line)}\n`;
export const newDigest = () => createHash("sha256");

/** Empty when there is none. */
export const journalBytes = (file: string): Promise<Buffer> =>
  readFile(journalOf(file)).catch((error) => {
    if (["ENOENT", "ENOTDIR", "ENAMETOOLONG"].includes(errorCode(error) ?? "")) return Buffer.alloc(0);
    throw fileFailure(error, "read", journalOf(file));
  });

const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

/** The entries themselves are checked with the scene that they make. */
function isDelta({ head, length, entries }: Delta): boolean {
  return head.format > 0 && isCount(length) && entries.every(([index]) => isCount(index) && index < length);
}

function readLine(text: string): Line | undefined {
  try {
    const line = JSON.parse(text);
    const isWhole = line.delta ? isDelta(line.delta) && isCount(line.receipt[1]) : (line.after ?? line.folded);
    return isWhole ? line : undefined;
  } catch {
    return undefined;
  }
}

/** A journal that went through an editor may have other line ends, or lack the last. `end` is just after the first. */
function* linesIn(bytes: Buffer): Generator<{ line: Line | undefined; end: number }> {
  for (const { 0: text, index } of bytes.toString("latin1").matchAll(/[^\r\n]+/g))
    yield { line: readLine(bytes.toString("utf8", index, index + text.length)), end: index + text.length + 1 };
}

/** What a journal adds to the file of this digest. A torn last line was never acknowledged, and is left out. */
export function readJournal(file: string, bytes: Buffer, digest: string): Journal {
  const lines: Line[] = [];
  let [length, isTorn] = [0, false];
  for (const { line, end } of linesIn(bytes)) {
    if (isTorn && (line || end <= bytes.length))
      throw new Refusal("bad-file", say.damaged({ path: journalOf(file), line: lines.length + 1 }));
    if (line) {
      lines.push(line);
      length = end;
    } else isTorn = true;
  }
  const plays = lines.filter((line) => "delta" in line);
  const receipts = plays.map(({ receipt }) => receipt);
  if (lines.some((line) => "after" in line && line.after === digest))
    return { deltas: plays.map(({ delta }) => delta), receipts, length };
  if (plays.length === 0 || lines.some((line) => "folded" in line && line.folded === digest))
    return { deltas: [], receipts, length: 0 };
  throw new Refusal("bad-file", say.orphan({ path: journalOf(file) }));
}

/** Leaves only the bytes that count, ready for the next line. */
export async function trimJournal(file: string, length: number): Promise<void> {
  const journal = await open(journalOf(file), constants.O_WRONLY | constants.O_CREAT, 0o600);
  try {
    if (length > 0) await journal.write("\n", length - 1);
    await journal.truncate(length);
    await journal.datasync();
  } finally {
    await journal.close();
  }
}

/** Runs `replace`, which puts a file that holds the journal in the place of the old one. A crash may come at any point. */
export async function foldJournal(file: string, length: number, digest: string, replace: () => Promise<void>) {
  if (length > 0) {
    await trimJournal(file, length);
    await appendFile(journalOf(file), lineOf({ folded: digest }), { flush: true });
  }
  await replace();
  if (length > 0) await syncFolderOf(file);
  await remove(journalOf(file)).catch(() => {});
}

/** Makes a new name last. Windows can't, and needn't. */
export async function syncFolderOf(file: string): Promise<void> {
  const folder = await open(dirname(file)).catch(() => undefined);
  await folder?.sync().catch(() => {});
  await folder?.close();
}

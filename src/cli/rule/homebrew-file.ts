import type { RawHomebrew } from "../../engine/homebrew.ts";
import { decodeText } from "../../text/encodings.ts";
import { lineOfJsonFault } from "../../text/json-fault.ts";
import { phrase } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import { readBytes } from "../files.ts";

const LARGEST_FILE = 2_000_000;

const notJson = phrase(
  "{path} is not valid JSON, at line {line}; it should hold lists of rows, by table name.",
  "{path} n'est pas du JSON valide, à la ligne {line} ; il doit contenir des listes de lignes, par nom de table.",
);

/** The request that takes it checks its shape. */
export async function readHomebrewFile(path: string): Promise<RawHomebrew> {
  const text = decodeText(await readBytes(path, LARGEST_FILE));
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal("bad-request", notJson({ path, line: lineOfJsonFault(text) }), { field: "homebrew" });
  }
}

import { checkFileSize, toUtf8 } from "../../text/decode.ts";
import { SCENE_LIMITS } from "../limits.ts";
import type { Scene } from "../scene.ts";
import { JSON_LIMITS, outline, tooIntricate } from "./json.ts";
import { checkWhole } from "./snapshot.ts";

const PIECE_LENGTH = 1 << 18;

/** Only a long line can be past the limits that opening sets. */
function lineOf(item: unknown): string {
  const line = JSON.stringify(item);
  if (line.length > JSON_LIMITS.values) outline(toUtf8(line));
  return `\n${line}`;
}

/** The scene's file, in pieces, with a line for each entry. A scene too large to be opened again is refused on the way. */
export function* filePieces({ file }: Pick<Scene, "file">): Generator<string> {
  checkWhole(file);
  const { setup, log, ...head } = file;
  if (log.length > JSON_LIMITS.items) throw tooIntricate();
  const keys = Object.entries(head).map(([key, value]) => `${JSON.stringify(key)}: ${JSON.stringify(value)},\n`);
  let [piece, bytes] = [`{\n${keys.join("")}"setup": [${setup.map(lineOf).join(",")}\n],\n"log": [`, 0];
  const counted = (text: string) => {
    bytes += toUtf8(text).length;
    checkFileSize(bytes, SCENE_LIMITS.fileBytes);
    return text;
  };
  for (const [index, entry] of log.entries()) {
    piece += (index > 0 ? "," : "") + lineOf(entry);
    if (piece.length < PIECE_LENGTH) continue;
    yield counted(piece);
    piece = "";
  }
  yield counted(`${piece}\n]\n}\n`);
}

export const saveScene = (scene: Pick<Scene, "file">): string => [...filePieces(scene)].join("");

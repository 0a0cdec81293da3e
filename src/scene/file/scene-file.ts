import type * as z from "zod/mini";
import { isRecord } from "../../engine/fields/read-fields.ts";
import { t } from "../../text/language.ts";
import { phrase, type Wording } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import { checkContent } from "../check-arguments.ts";
import { kitFor } from "../game-kit.ts";
import { SCENE_LIMITS } from "../limits.ts";
import { type Change, type Entry, FORMAT, type SceneFile } from "../log.ts";
import { Reader } from "../reader.ts";
import type { Scene } from "../scene.ts";
import { applyChange, copyOf, emptyState } from "../state.ts";
import { checkChange } from "./consistency.ts";
import { checkFileSize, decodeUnicode } from "./decode.ts";
import { outline, parseJson } from "./json.ts";
import { ENTRY, FILE } from "./schema.ts";

const say = {
  notText: t("The file is not text in UTF-8 or UTF-16.", "Le fichier n'est pas du texte en UTF-8 ou UTF-16."),
  notAScene: t(
    "This is not a Fracas scene: it has no format number.",
    "Ce n'est pas une scène Fracas : elle n'a pas de numéro de format.",
  ),
  newer: phrase(
    "This scene is in format {format}, and this Fracas reads up to format {known}; update Fracas to open it.",
    "Cette scène est au format {format}, et ce Fracas ne lit que jusqu'au format {known} ; mettez Fracas à jour pour l'ouvrir.",
  ),
  damaged: phrase("The scene is damaged. {cause}", "La scène est endommagée. {cause}"),
  damagedEntry: phrase(
    "The scene is damaged at entry {entry} of its log. {cause}",
    "La scène est endommagée à l'entrée {entry} de son journal. {cause}",
  ),
  wrongKey: phrase("{key} is missing or wrong.", "{key} manque ou n'est pas valide."),
};

function checkShape(schema: z.ZodMiniType, value: unknown): void {
  const [issue] = schema.safeParse(value).error?.issues ?? [];
  if (issue) throw new Refusal("bad-file", say.wrongKey({ key: quote(issue.path.join(".") || "log") }));
}

function damagedOnRefusal<T>(where: (cause: Wording) => Wording, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal("bad-file", where(error.wording())) : error;
  }
}

/** From a file's parsed JSON, whose log may go on in `more`. It is checked whole, what waits for a redo included. */
export function sceneFromData(data: unknown, more: Iterable<unknown> = []): Scene {
  if (!isRecord(data) || typeof data.format !== "number") throw new Refusal("bad-file", say.notAScene);
  if (data.format > FORMAT) throw new Refusal("newer-format", say.newer({ format: data.format, known: FORMAT }));
  const file = data as unknown as SceneFile;
  const checkAll = (stage: Reader, changes: readonly Change[]) => {
    for (const change of changes) {
      checkChange(stage, change);
      applyChange(stage.state, change);
    }
  };
  const stage = damagedOnRefusal(
    (cause) => say.damaged({ cause }),
    () => {
      checkShape(FILE, file);
      const start = new Reader(kitFor(file.game), emptyState());
      checkAll(start, file.setup);
      return start;
    },
  );

  let atCursor = stage.state;
  const log: Entry[] = [];
  const take = (entry: Entry) => {
    if (log.length === file.cursor) atCursor = copyOf(stage.state);
    log.push(entry);
    damagedOnRefusal(
      (cause) => say.damagedEntry({ entry: log.length, cause }),
      () => {
        checkShape(ENTRY, entry);
        checkAll(stage, entry.changes);
      },
    );
  };
  for (const entries of [file.log, more]) for (const entry of entries) take(entry as Entry);
  if (file.cursor > log.length)
    throw new Refusal("bad-file", say.damaged({ cause: say.wrongKey({ key: quote("cursor") }) }));
  return { file: { ...file, log }, kit: stage.kit, state: atCursor };
}

/** Reads a scene file, or throws a refusal that names what is wrong with it. */
export function openScene(content: string | Uint8Array): Scene {
  checkContent(content);
  checkFileSize(content.length, SCENE_LIMITS.fileBytes);
  const text = decodeUnicode(content);
  if (text === undefined) throw new Refusal("bad-file", say.notText);
  const { document, items } = parseJson(text, "log");
  return sceneFromData(document, items);
}

declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** The scene's file, with a line for each entry. A scene too large to be opened again is refused. */
export function saveScene({ file: { setup, log, ...head } }: Scene): string {
  const lines = (items: readonly unknown[]) => `[${items.map((item) => `\n${JSON.stringify(item)}`).join(",")}\n]`;
  const keys = Object.entries(head).map(([key, value]) => `${JSON.stringify(key)}: ${JSON.stringify(value)}`);
  const text = `{\n${[...keys, `"setup": ${lines(setup)}`, `"log": ${lines(log)}`].join(",\n")}\n}\n`;
  // A character takes three bytes at most, so a short text needs no encoding.
  if (text.length * 3 > SCENE_LIMITS.fileBytes)
    checkFileSize(new TextEncoder().encode(text).length, SCENE_LIMITS.fileBytes);
  outline(text, "log");
  return text;
}

import type * as z from "zod/mini";
import { isRecord } from "../../engine/fields/read-fields.ts";
import { asUtf8, checkFileSize, fromUtf8 } from "../../text/decode.ts";
import { t } from "../../text/language.ts";
import { phrase, type Wording } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import { FIRST_SCENE, focusOn, turnedTo } from "../campaign/parking.ts";
import { checkContent } from "../check-arguments.ts";
import type { Games } from "../game-kit.ts";
import { SCENE_LIMITS } from "../limits.ts";
import { type Change, type Entry, FORMAT, type SceneFile } from "../log.ts";
import { Reader } from "../reader.ts";
import { CHECKPOINT_LAG, type Checkpoint, idsAfter, type Scene } from "../scene.ts";
import { applyChange, copyOf, emptyState } from "../state.ts";
import { same } from "../writing/values.ts";
import { checkChange, checkScene, fromLaterRelease, known } from "./consistency.ts";
import { parseJson } from "./json.ts";
import { migrated } from "./migrate.ts";
import { ENTRY, FILE } from "./schema.ts";

const say = {
  notText: t("The file is not text in UTF-8 or UTF-16.", "Le fichier n'est pas du texte en UTF-8 ou UTF-16."),
  notAScene: t(
    "This is not a Fracas scene: it has no format number.",
    "Ce n'est pas une scène Fracas : elle n'a pas de numéro de format.",
  ),
  newer: phrase(
    "This scene is in format {format}, and this Fracas reads up to format {known}; update Fracas to open it.",
    "Cette scène est au format {format}, et cette version de Fracas ne lit que jusqu'au format {known} ; mettez Fracas à jour pour l'ouvrir.",
  ),
  damaged: phrase("The scene is damaged. {cause}", "La scène est endommagée. {cause}"),
  damagedEntry: phrase(
    "The scene is damaged at entry {entry} of its log. {cause}",
    "La scène est endommagée à l'entrée {entry} de son journal. {cause}",
  ),
  wrongKey: phrase("{key} is missing or wrong.", "{key} manque ou n'est pas valide."),
};

/** A later release may have more words for these. */
const NAMING_KEYS = ["op", "shape", "basis", "tone", "drawn"];

function checkShape(schema: z.ZodMiniType, value: unknown): void {
  const [issue] = schema.safeParse(value).error?.issues ?? [];
  if (!issue) return;
  const found = issue.path.reduce((inner, key) => (inner as Record<PropertyKey, unknown> | null)?.[key], value);
  if (typeof found === "string" && NAMING_KEYS.includes(String(issue.path.at(-1)))) throw fromLaterRelease(found);
  throw new Refusal("bad-file", say.wrongKey({ key: quote(issue.path.join(".") || "log") }));
}

function checkFormat(format: number): void {
  if (format > FORMAT) throw new Refusal("newer-format", say.newer({ format, known: FORMAT }));
}

const NOTHING = Object.freeze([]);

/** A long log is mostly small entries, which then share their title and their empty lists. */
function lighten(entry: Entry, previous: Entry | undefined): void {
  const { title, steps, marks, changes } = entry;
  if (previous && same(title, previous.title)) Object.assign(entry, { title: previous.title });
  if (steps.length === 0) Object.assign(entry, { steps: NOTHING });
  if (marks.length === 0) Object.assign(entry, { marks: NOTHING });
  if (changes.length === 0) Object.assign(entry, { changes: NOTHING });
}

function damagedOnRefusal<T>(where: (cause: Wording) => Wording, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal && error.code !== "newer-format"
      ? new Refusal("bad-file", where(error.wording(String)))
      : error;
  }
}

/** From a file's parsed JSON, whose log may go on in `more`. It is checked whole, what waits for a redo included. */
export function sceneFromData(games: Games, data: unknown, more: Iterable<unknown> = []): Scene {
  if (!isRecord(data) || typeof data.format !== "number") throw new Refusal("bad-file", say.notAScene);
  checkFormat(data.format);
  const file = migrated(data) as unknown as SceneFile;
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
      known(
        games.plays.find(({ game }) => game.id === file.game),
        file.game,
      );
      const start = new Reader(games.kit(file.game), emptyState());
      checkAll(start, file.setup);
      return start;
    },
  );

  let atCursor = stage.state;
  let checkpoint: Checkpoint | undefined;
  const log: Entry[] = [];
  const take = (entry: Entry) => {
    if (log.length === file.cursor - CHECKPOINT_LAG) checkpoint = { cursor: log.length, state: copyOf(stage.state) };
    if (log.length === file.cursor) atCursor = copyOf(stage.state);
    log.push(entry);
    damagedOnRefusal(
      (cause) => say.damagedEntry({ entry: log.length, cause }),
      () => {
        checkShape(ENTRY, entry);
        checkScene(stage.state, entry.scene);
        focusOn(stage.state, entry.scene ?? FIRST_SCENE);
        checkAll(stage, entry.changes);
      },
    );
    lighten(entry, log.at(-2));
  };
  for (const entries of [file.log, more]) for (const entry of entries) take(entry as Entry);
  if (file.cursor > log.length)
    throw new Refusal("bad-file", say.damaged({ cause: say.wrongKey({ key: quote("cursor") }) }));
  const lasts = idsAfter(stage.state);
  const ids = {
    ...file.ids,
    entity: Math.max(file.ids.entity, lasts.entity),
    task: Math.max(file.ids.task, lasts.task),
  };
  return { file: { ...file, ids, log }, kit: stage.kit, state: turnedTo(atCursor, atCursor.current), checkpoint };
}

/** Reads a scene file, or throws a refusal that names what is wrong with it. */
export function readScene(games: Games, content: string | Uint8Array): Scene {
  checkContent(content);
  // A later format may be past this one's limits, and every release writes its number first.
  const start = typeof content === "string" ? content.slice(0, 40) : fromUtf8(content.subarray(0, 40));
  checkFormat(Number(/^\s*\{\s*"format"\s*:\s*(\d+)/.exec(start)?.[1]));
  checkFileSize(content.length, SCENE_LIMITS.fileBytes);
  const bytes = asUtf8(content);
  if (!bytes) throw new Refusal("bad-file", say.notText);
  const { document, items } = parseJson(bytes, "log");
  return sceneFromData(games, document, items);
}

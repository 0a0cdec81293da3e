import { unzipSync, type Zippable, zipSync } from "fflate";
import { isPictureId } from "../../engine/fields/picture.ts";
import { checkFileSize, toUtf8 } from "../../text/decode.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import { readScene } from "../file/read.ts";
import { saveScene } from "../file/write.ts";
import type { Games } from "../game-kit.ts";
import { SCENE_LIMITS } from "../limits.ts";
import type { Scene } from "../scene.ts";
import { picturesOf } from "./backdrop.ts";
import { type Picture, readPicture } from "./picture.ts";

const [SCENE, FOLDER] = ["scene.json", "pictures/"];

const say = {
  broken: t("The archive is damaged or cut short.", "L'archive est endommagée ou tronquée."),
  noScene: t("This archive holds no scene.json.", "Cette archive ne contient pas de scene.json."),
  twice: phrase(
    "This archive holds {name} twice; zip one campaign at a time.",
    "Cette archive contient {name} deux fois ; compressez une seule campagne à la fois.",
  ),
  altered: phrase("The picture {id} is damaged in the archive.", "L'image {id} est endommagée dans l'archive."),
};

/** A scene and its pictures as one ZIP file. */
export function packScene(scene: Pick<Scene, "file">, pictures: readonly Pick<Picture, "id" | "bytes">[]): Uint8Array {
  const text = toUtf8(saveScene(scene));
  checkFileSize(
    pictures.reduce((sum, { bytes }) => sum + bytes.length, text.length),
    SCENE_LIMITS.packBytes,
  );
  const files: Zippable = { [SCENE]: text };
  // Pictures are compressed already.
  for (const { id, bytes } of pictures) files[FOLDER + id] = [bytes, { level: 0 }];
  return zipSync(files);
}

export const isZip = (content: Uint8Array): boolean => String.fromCharCode(...content.subarray(0, 2)) === "PK";

const isPacked = (name: string) =>
  name === SCENE || (name.startsWith(FOLDER) && isPictureId(name.slice(FOLDER.length)));

/** An archive that was opened and zipped again has a folder around its files, with backslashes or macOS's own files. */
function wantedName(path: string, isWanted: (name: string) => boolean): string | undefined {
  const name = path.replaceAll("\\", "/");
  return name.startsWith("__MACOSX/") ? undefined : [name, name.slice(name.indexOf("/") + 1)].find(isWanted);
}

/** The files that are wanted, if they come to `limit` bytes at most. */
export function unzipped(
  content: Uint8Array,
  isWanted: (name: string) => boolean,
  limit: number,
): Record<string, Uint8Array> {
  let total = 0;
  const paths = new Map<string, string>();
  try {
    const files = unzipSync(content, {
      filter({ name: path, size, originalSize }) {
        const name = wantedName(path, isWanted);
        if (name === undefined) return false;
        if (paths.has(name)) throw new Refusal("bad-file", say.twice({ name: quote(name) }));
        paths.set(name, path);
        total += Math.max(size, originalSize);
        checkFileSize(total, limit);
        return true;
      },
    });
    return Object.fromEntries([...paths].map(([name, path]) => [name, files[path] as Uint8Array]));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("bad-file", say.broken);
  }
}

/** Reads what `packScene` wrote, or a plain scene file, which carries no pictures. */
export function readPack(games: Games, content: Uint8Array): { scene: Scene; pictures: Picture[] } {
  if (!isZip(content)) return { scene: readScene(games, content), pictures: [] };
  const files = unzipped(content, isPacked, SCENE_LIMITS.packBytes);
  if (!files[SCENE]) throw new Refusal("bad-file", say.noScene);
  const scene = readScene(games, files[SCENE]);
  const pictures = picturesOf(scene).flatMap((id) => {
    const bytes = files[FOLDER + id];
    const picture = bytes && readPicture(bytes);
    if (picture && picture.id !== id) throw new Refusal("bad-file", say.altered({ id }));
    return picture ?? [];
  });
  return { scene, pictures };
}

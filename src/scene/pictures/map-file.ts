import * as z from "zod/mini";
import { number } from "../../engine/fields/kinds.ts";
import { isRecord, type RawValues, readField } from "../../engine/fields/read-fields.ts";
import { NO_HOMEBREW } from "../../engine/table.ts";
import { type Line, withoutRepeats } from "../../ground/lines.ts";
import { type Point, toMillimetre } from "../../ground/segments.ts";
import { asUtf8, checkFileSize, fromUtf8 } from "../../text/decode.ts";
import { lineOfJsonFault } from "../../text/json-fault.ts";
import { type Lang, t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import type { PlaceMap } from "../actions/action.ts";
import { checkPieces } from "../ground/limits.ts";
import { SCENE_LIMITS } from "../limits.ts";
import { backdropFor } from "./backdrop.ts";
import { type Picture, pictureType, readPicture, refuseSvg } from "./picture.ts";

declare function atob(base64: string): string;

export const MAP_FIELDS = {
  square: number(t("Side of a square", "Côté d'une case"), { min: 0.01, max: 1000, unit: "m" }).default(1.5),
  width: number(t("Width of the picture", "Largeur de l'image"), { min: 0.01, max: 1e6, unit: "m" }).optional(),
};

export interface MapOptions {
  /** The side of one of the map's squares, in metres. */
  readonly square?: number | undefined;
  /** For a plain picture, in metres. Without it, a square is taken to be 100 pixels. */
  readonly width?: number | undefined;
  readonly furniture?: boolean | undefined;
  /** What the walls are made of. */
  readonly fields?: RawValues | undefined;
  /** The language of the walls' names. */
  readonly lang?: Lang | undefined;
}

const PIXELS_A_SQUARE = 100;

/** Parsing takes many times a text's size in memory, so its values are counted first. */
const MOST_VALUES = 1_500_000;

const say = {
  noMap: t(
    "This is neither a Universal VTT map (.dd2vtt, .uvtt, .df2vtt) nor a PNG, JPEG or WebP picture.",
    "Ce n'est ni une carte Universal VTT (.dd2vtt, .uvtt, .df2vtt) ni une image PNG, JPEG ou WebP.",
  ),
  notJson: phrase(
    "The map is damaged or cut short: it is not valid JSON at line {line}.",
    "La carte est endommagée ou tronquée : ce n'est pas du JSON valide à la ligne {line}.",
  ),
  wrongKey: phrase(
    "The map is damaged: {key} is missing or wrong.",
    "La carte est endommagée : {key} manque ou n'est pas valide.",
  ),
  empty: t("The map has neither a picture nor a wall.", "La carte ne contient ni image ni mur."),
};

const within = (least: number) => z.number().check(z.minimum(least), z.maximum(1e5));
const point = z.object({ x: within(-1e5), y: within(-1e5) });
const lines = z.nullish(z.array(z.array(point)));

const UNIVERSAL_VTT = z.object({
  resolution: z.object({ map_origin: z.nullish(point), map_size: z.object({ x: within(0.1), y: within(0.1) }) }),
  line_of_sight: lines,
  objects_line_of_sight: lines,
  portals: z.nullish(z.array(z.object({ bounds: z.array(point), closed: z.nullish(z.boolean()) }))),
  image: z.nullish(z.string()),
});

const wrongKey = (key: string) => new Refusal("bad-file", say.wrongKey({ key: quote(key) }));

function orRefuse<T>(read: () => T, refusal: Refusal): T {
  try {
    return read();
  } catch {
    throw refusal;
  }
}

function parse(content: Uint8Array): z.infer<typeof UNIVERSAL_VTT> {
  const text = fromUtf8(asUtf8(content) ?? new Uint8Array());
  if (!/^\s*\{/.test(text)) throw new Refusal("bad-file", say.noMap);
  const brackets = /[[{,]/g;
  for (let count = 0; brackets.test(text); count++) if (count > MOST_VALUES) checkPieces(Infinity);
  let document: unknown;
  try {
    document = JSON.parse(text);
  } catch {
    throw new Refusal("bad-file", say.notJson({ line: lineOfJsonFault(text) }));
  }
  if (!isRecord(document) || !("resolution" in document)) throw new Refusal("bad-file", say.noMap);
  const { data, error } = UNIVERSAL_VTT.safeParse(document);
  if (!data) throw wrongKey(error.issues[0]?.path.join(".") ?? "");
  return data;
}

function pictureFrom(base64: string): Picture {
  const binary = orRefuse(() => atob(base64.replace(/^data:[^,]*,/, "")), wrongKey("image"));
  const bytes = new Uint8Array(binary.length);
  for (let place = 0; place < bytes.length; place++) bytes[place] = binary.charCodeAt(place);
  return readPicture(bytes);
}

/**
 * Reads a Universal VTT map or a plain picture, or throws a refusal that names what is wrong with it. Keep the
 * `picture`, then do the `action`.
 */
export function readMap(content: Uint8Array, options: MapOptions = {}): { action: PlaceMap; picture?: Picture } {
  const { square = MAP_FIELDS.square.fallback ?? 0, width, fields, lang } = options;
  readField("square", MAP_FIELDS.square, square, NO_HOMEBREW);
  if (width !== undefined) readField("width", MAP_FIELDS.width, width, NO_HOMEBREW);
  checkFileSize(content.length, SCENE_LIMITS.mapBytes);
  refuseSvg(content);
  if (pictureType(content)) {
    const picture = readPicture(content);
    const backdrop = backdropFor(picture, width ?? (picture.width / PIXELS_A_SQUARE) * square);
    return { action: { type: "map", backdrop }, picture };
  }

  const map = parse(content);
  const [origin, size] = [map.resolution.map_origin ?? { x: 0, y: 0 }, map.resolution.map_size];
  // The file's y runs down the picture.
  const placed = ({ x, y }: Point) => toMillimetre({ x: (x - origin.x) * square, y: (origin.y - y) * square });
  const drawn = (found: readonly Line[] | null | undefined) =>
    (found ?? []).map((line) => withoutRepeats(line.map(placed))).filter((line) => line.length > 1);
  const [walls, furniture] = [drawn(map.line_of_sight), drawn(options.furniture ? map.objects_line_of_sight : [])];
  const doors = (map.portals ?? []).flatMap(({ bounds, closed }) =>
    drawn([bounds]).map((points) => ({ points, open: closed === false })),
  );
  const all = [...walls, ...furniture, ...doors.map(({ points }) => points)];
  checkPieces(all.reduce((sum, line) => sum + line.length - 1, 0));
  const picture = map.image ? pictureFrom(map.image) : undefined;
  if (!picture && all.length === 0) throw new Refusal("bad-file", say.empty);
  const backdrop = picture && { ...backdropFor(picture, size.x * square), height: size.y * square };
  return { action: { type: "map", backdrop, walls, doors, furniture, fields, lang }, picture };
}

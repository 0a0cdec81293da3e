import { fieldNamed, type RawValues, readField } from "../../engine/fields/read-fields.ts";
import { type Fixture, WALL_FIELDS } from "../../engine/play/walls.ts";
import { type Line, nearestPiece, rectangle } from "../../ground/lines.ts";
import { partOf, seenFrom, spanOf, toMillimetre } from "../../ground/segments.ts";
import { type Lang, t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import type { OpenSheet } from "../sheet.ts";
import type { Draft } from "../writing/draft.ts";
import type { Cut, Draw } from "./action.ts";
import { addEntity } from "./entities.ts";
import { namer, wallKindOf } from "./wall-sheets.ts";

const NAMES = {
  wall: t("Wall", "Mur"),
  room: t("Room", "Pièce"),
  door: t("Door", "Porte"),
  window: t("Window", "Fenêtre"),
  furniture: t("Furniture", "Meuble"),
};

const say = {
  corners: t(
    "a room is drawn from two opposite corners, which differ in both x and y.",
    "une pièce se trace par deux coins opposés, qui diffèrent en x comme en y.",
  ),
  noWallThere: phrase("There is no wall within {reach} m of there.", "Il n'y a pas de mur à moins de {reach} m de là."),
};

const DOOR_WIDTH = 1;
const CUT_REACH = 1;

/** Adds walls of one sort. A material that is given replaces the game's own choice, and keeps its other figures. */
export function builder(draft: Draft, shape: keyof typeof NAMES, lang: Lang = "en", given: RawValues = {}) {
  const { id: kind, wall, fields: declared } = wallKindOf(draft.kit);
  const fixture: Fixture | undefined = shape === "door" || shape === "window" ? shape : undefined;
  const fields = { ...wall.presets?.[shape === "room" ? "wall" : shape], fixture, ...given };
  for (const name of Object.keys(given)) fieldNamed(declared, name);
  const nextName = namer(draft, NAMES[shape][lang]);
  return (points: Line, more: RawValues = {}, name = nextName()): OpenSheet =>
    addEntity(draft, { name, kind, fields: { ...fields, ...more, points } });
}

function roomBetween(line: Line): Line {
  const [corner, opposite, more] = line;
  if (corner && opposite && !more && corner.x !== opposite.x && corner.y !== opposite.y)
    return rectangle(corner, opposite);
  throw new Refusal("bad-input", say.corners, { field: "points", label: WALL_FIELDS.points.label });
}

export function draw(draft: Draft, { shape, points, name, fields, lang }: Draw): OpenSheet {
  const line = readField("points", WALL_FIELDS.points, points, draft.homebrew) as Line;
  return builder(draft, shape, lang, fields)(shape === "room" ? roomBetween(line) : line, {}, name);
}

/** The opening is centred on the point, then slid or narrowed to stay within its piece of wall. */
export function cut(draft: Draft, { shape, at, width = DOOR_WIDTH, name, fields, lang }: Cut): OpenSheet {
  const build = builder(draft, shape, lang, fields);
  const near = draft.walls.standing().within(at, CUT_REACH);
  const piece = nearestPiece(
    near.filter(({ wall }) => wall.fixture === "wall"),
    at,
  );
  if (!piece) throw new Refusal("bad-input", say.noWallThere({ reach: CUT_REACH }), { field: "at" });
  const room = Math.max(0, spanOf(piece) - width);
  const start = Math.min(Math.max(seenFrom(piece, at).ahead - width / 2, 0), room);
  const { from, to } = partOf(piece, [start, Math.min(start + width, spanOf(piece))]);
  return build([from, to].map(toMillimetre), {}, name);
}

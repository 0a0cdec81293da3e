import { gapBetween, type Point } from "../../ground/segments.ts";
import { t } from "../../text/language.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Backdrop, Change, Entry } from "../log.ts";
import type { Scene } from "../scene.ts";
import type { Picture } from "./picture.ts";

const NO_SCALE = t(
  "A scale needs two different points, and a distance above 0.",
  "Une échelle demande deux points distincts et une distance supérieure à 0.",
);

export const backdropOf = (scene: Scene): Backdrop | undefined => scene.state.backdrop ?? undefined;

/** With its top left corner at (0, 0), and this wide in metres. */
export const backdropFor = (picture: Picture, width: number): Backdrop => ({
  picture: picture.id,
  x: 0,
  y: 0,
  width,
  height: (width * picture.height) / picture.width,
});

/** Scaled about its top left corner, so that what it shows at two points of the map comes to be `metres` apart. */
export function scaleBackdrop(backdrop: Backdrop, from: Point, to: Point, metres: number): Backdrop {
  const scale = metres / gapBetween(from, to);
  if (!(Number.isFinite(scale) && scale > 0)) throw new Refusal("bad-input", NO_SCALE, { field: "distance" });
  return { ...backdrop, width: backdrop.width * scale, height: backdrop.height * scale };
}

function pictureIn(change: Change): unknown {
  if (change.op === "backdrop") return change.to?.picture;
  if (change.op === "add") return change.fields.portrait;
  return change.op === "set" && change.field === "portrait" ? change.to : undefined;
}

export function picturesAmong(entries: readonly Pick<Entry, "changes">[]): string[] {
  const ids = new Set<unknown>();
  for (const { changes } of entries) for (const change of changes) ids.add(pictureIn(change));
  return [...ids].filter((id) => typeof id === "string");
}

/** The ids of all the pictures that a campaign needs, those that an undo or a redo would bring back included. */
export const picturesOf = ({ file: { setup, log } }: Pick<Scene, "file">): string[] =>
  picturesAmong([{ changes: setup }, ...log]);

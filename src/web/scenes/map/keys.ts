import type { KeyboardEvent } from "react";
import { normalHeading, type Point, plus } from "../../../engine/geometry.ts";
import { panned, roundLength, zoomed } from "./camera.ts";
import { draftOf, type Handling, pieceUnder } from "./handling.ts";
import type { Standing } from "./pieces.ts";

export const ZOOM_STEP = 1.5;
const PAN_STEP = 48;
const TURN_STEP = 15;

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};
const ZOOMS: Record<string, number> = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };
const NEIGHBOURS: Record<string, number> = { PageDown: 1, PageUp: -1, n: 1, p: -1 };

type Deed = (() => void) | undefined;

/** Several presses make one move, which Enter writes to the log. */
function tokenKey({ key, shiftKey }: KeyboardEvent, map: Handling, piece: Standing): Deed {
  const draft = map.draft ?? draftOf(piece);
  const arrow = map.canDrag(piece) ? ARROWS[key] : undefined;
  if (arrow && shiftKey) {
    return () => map.setDraft({ ...draft, heading: normalHeading(draft.heading + (arrow.x || -arrow.y) * TURN_STEP) });
  }
  if (arrow) {
    const step = map.grid ? 1 : roundLength(8, map.camera.scale);
    return () => map.setDraft({ ...draft, place: plus(draft.place, { x: arrow.x * step, y: arrow.y * step }) });
  }
  if (key === " " && shiftKey) return () => map.toggle(piece.name);
  if (key === "Enter" || key === " ") return () => (map.draft ? map.drop(draft) : map.pick(piece.name));
  return key === "Escape" && map.draft ? () => map.setDraft(undefined) : undefined;
}

function groundKey({ key, shiftKey }: KeyboardEvent, map: Handling): Deed {
  const arrow = ARROWS[key];
  const { scale } = map.camera;
  const step =
    (map.pen?.step(scale) ?? (map.grid ? 1 : PAN_STEP / (map.wantsPlace || shiftKey ? 4 : 1) / scale)) * scale;
  if (arrow) return () => map.steer((camera) => panned(camera, { x: -arrow.x * step, y: arrow.y * step }));
  if (key === "Escape") return map.pen?.lift;
  return key === "Enter" ? () => map.tapGround({ x: map.camera.x, y: map.camera.y }) : undefined;
}

function viewKey({ key, currentTarget, target }: KeyboardEvent, map: Handling): Deed {
  const [zoom, neighbour] = [ZOOMS[key], NEIGHBOURS[key]];
  if (zoom) return () => map.steer((camera) => zoomed(camera, zoom));
  if (key === "0") return map.fit;
  if (!neighbour) return undefined;
  const tokens = [...currentTarget.querySelectorAll<SVGElement>(".token")];
  const current = target instanceof SVGElement ? tokens.indexOf(target) : -1;
  return () => tokens.at((current + neighbour) % tokens.length)?.focus();
}

export function onMapKey(event: KeyboardEvent, map: Handling): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const piece = pieceUnder(event, map.pieces);
  const deed = (piece ? tokenKey(event, map, piece) : groundKey(event, map)) ?? viewKey(event, map);
  if (!deed) return;
  event.preventDefault();
  deed();
}

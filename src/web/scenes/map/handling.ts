import type { Point } from "../../../engine/geometry.ts";
import type { Camera, Size } from "./camera.ts";
import type { Draft } from "./picture.tsx";
import type { Standing } from "./pieces.ts";

/** Where a pointer is, and where its drag began. */
export interface Trace {
  readonly from?: Point | undefined;
  readonly to: Point;
}

export interface Box {
  readonly from: Point;
  readonly to: Point;
}

/** What is being drawn or measured. */
export interface Sketch {
  readonly ends: readonly Point[];
  readonly outline: readonly Point[];
  readonly isRuler: boolean;
}

/** A tool that takes the map's taps and drags. Each place comes as it was touched, with the map's scale. */
export interface Pen {
  /** Where a drag from here would begin. Undefined where it should pan. */
  start(place: Point, scale: number): Point | undefined;
  stroke(from: Point, to: Point, scale: number): void;
  tap(place: Point, scale: number): void;
  /** How far an arrow key goes. */
  step(scale: number): number;
  sketch(trace: Trace | undefined, scale: number): Sketch;
  /** Gives up what has been begun, if anything has. */
  readonly lift: (() => void) | undefined;
}

/** What letting go of one token on another would do. */
export interface Aim {
  readonly text: string;
  /** Those who would attack. With none, the text says why. */
  readonly actors: readonly string[];
}

/** What pointers and keys can do with the map. */
export interface Handling {
  readonly camera: Camera;
  readonly size: Size;
  readonly grid: boolean;
  readonly pieces: readonly Standing[];
  readonly draft: Draft | undefined;
  /** A tap means a place, even on a token. */
  readonly wantsPlace: boolean;
  readonly pen: Pen | undefined;
  /** Several are being selected, so a drag on the ground draws a box round more. */
  readonly isGathering: boolean;
  setBox(box: Box | undefined): void;
  gather(names: readonly string[]): void;
  toggle(name: string): void;
  /** Undefined where it would only be a move. */
  aimOf(name: string, onto: string): Aim | undefined;
  canDrag(piece: Standing): boolean;
  setTrace(trace: Trace | undefined): void;
  steer(move: (camera: Camera) => Camera): void;
  fit(): void;
  setDraft(draft: Draft | undefined): void;
  drop(draft: Draft): void;
  pick(name: string): void;
  /** The place is as it was touched. */
  tapGround(place: Point): void;
}

export const draftOf = ({ name, place, heading }: Standing): Draft => ({ name, place, heading });

/** The piece whose token, or turning handle, an event fell on. */
export function pieceUnder({ target }: { target: EventTarget }, pieces: readonly Standing[]): Standing | undefined {
  const name = target instanceof Element ? target.closest("[data-name]")?.getAttribute("data-name") : undefined;
  return pieces.find((piece) => piece.name === name);
}

export const addsToSelection = (keys: Record<"shiftKey" | "ctrlKey" | "metaKey", boolean>): boolean =>
  keys.shiftKey || keys.ctrlKey || keys.metaKey;

const isBetween = (value: number, one: number, other: number) =>
  Math.min(one, other) <= value && value <= Math.max(one, other);

/** Scenery is boxed only when nothing else is. */
export function piecesIn({ from, to }: Box, pieces: readonly Standing[]): string[] {
  const inside = pieces.filter(({ place }) => isBetween(place.x, from.x, to.x) && isBetween(place.y, from.y, to.y));
  const actors = inside.filter(({ hue }) => hue !== undefined);
  return (actors.length > 0 ? actors : inside).map(({ name }) => name);
}

/** The tokens whose body is under the pointer, nearest first. A halo is wider, and would leave no room to stand next to one. */
export function tokensUnder({ clientX, clientY }: { clientX: number; clientY: number }): string[] {
  const found = document.elementsFromPoint(clientX, clientY).flatMap((element) => {
    const token = element.matches(".halo") ? element.closest(".token") : null;
    const body = token?.querySelector(".readiness")?.getBoundingClientRect();
    if (!token || !body) return [];
    const away = Math.hypot(body.x + body.width / 2 - clientX, body.y + body.height / 2 - clientY);
    return away <= body.width / 2 ? { name: token.getAttribute("data-name") ?? "", away } : [];
  });
  return found.sort((first, second) => first.away - second.away).map(({ name }) => name);
}

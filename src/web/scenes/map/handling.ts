import type { Point } from "../../../engine/geometry.ts";
import type { Camera, Size } from "./camera.ts";
import type { Draft } from "./picture.tsx";
import type { Standing } from "./pieces.ts";

/** Where a pointer is, and where its drag began. */
export interface Trace {
  readonly from?: Point | undefined;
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

import type { Point } from "../../../engine/geometry.ts";
import type { Camera, Size } from "./camera.ts";
import type { Draft } from "./picture.tsx";
import type { Standing } from "./pieces.ts";

/** What pointers and keys can do with the map. */
export interface Handling {
  readonly camera: Camera;
  readonly size: Size;
  readonly grid: boolean;
  readonly pieces: readonly Standing[];
  readonly draft: Draft | undefined;
  /** A tap means a place, even on a token. */
  readonly wantsPlace: boolean;
  steer(move: (camera: Camera) => Camera): void;
  fit(): void;
  setDraft(draft: Draft | undefined): void;
  drop(draft: Draft): void;
  pick(name: string): void;
  tapGround(place: Point): void;
}

export const draftOf = ({ name, place, heading }: Standing): Draft => ({ name, place, heading });

/** The piece whose token, or turning handle, an event fell on. */
export function pieceUnder({ target }: { target: EventTarget }, pieces: readonly Standing[]): Standing | undefined {
  const name = target instanceof Element ? target.closest("[data-name]")?.getAttribute("data-name") : undefined;
  return pieces.find((piece) => piece.name === name);
}

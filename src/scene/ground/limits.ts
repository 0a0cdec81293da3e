import { phrase } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import { SCENE_LIMITS } from "../limits.ts";
import type { Lookup } from "../lookup.ts";
import type { State } from "../state.ts";

const say = {
  entities: phrase("A scene holds {limit} entities at most.", "Une scène compte au plus {limit} éléments."),
  pieces: phrase("A scene holds {limit} pieces of wall at most.", "Une scène compte au plus {limit} pans de mur."),
};

export function checkPieces(count: number): void {
  if (count > SCENE_LIMITS.pieces) throw new Refusal("too-large", say.pieces({ limit: SCENE_LIMITS.pieces }));
}

/** Walls count by their pieces, and not among the entities. */
export function checkRoom({ entities }: State, { walls, pieces }: Lookup): void {
  checkPieces(pieces);
  if (entities.size - walls > SCENE_LIMITS.entities)
    throw new Refusal("too-large", say.entities({ limit: SCENE_LIMITS.entities }));
}

import { use } from "react";
import type { Game } from "../../engine/game.ts";
import { Rulebook } from "../../engine/rulebook.ts";

/** Each game's folder bears its id, and exports it under any name. */
const FOLDERS = import.meta.glob<Record<string, Game>>("../../games/*/index.ts");

async function load(id: string): Promise<Rulebook> {
  const exported = await FOLDERS[`../../games/${id}/index.ts`]?.();
  const game = Object.values(exported ?? {}).find((one) => one.id === id);
  // The whole rulebook can name what is nearest to an unknown id.
  return game ? new Rulebook([game]) : (await import("../../games/index.ts")).rulebook;
}

const loading = new Map<string, Promise<Rulebook>>();

/** The rulebook of one game, so that a page waits for no other. It suspends until the game is loaded. */
export function useRulebook(gameId: string): Rulebook {
  const rulebook = loading.get(gameId) ?? load(gameId);
  loading.set(gameId, rulebook);
  return use(rulebook);
}

export const useGame = (id: string): Game => useRulebook(id).game(id);

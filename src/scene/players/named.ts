import { inScene, sceneIds } from "../campaign/scenes.ts";
import type { Entry } from "../log.ts";
import type { Scene } from "../scene.ts";
import { playersOf } from "../turns/rollers.ts";
import { readerOf } from "../views/overview.ts";

/** Those whom any sheet of the campaign has as its player. */
export const playersIn = (scene: Scene): string[] =>
  sceneIds(scene.state).flatMap((id) => playersOf(readerOf(inScene(scene, id))));

export const namesPlayers = ({ changes }: Entry): boolean =>
  changes.some((change) =>
    change.op === "add" ? "player" in change.fields : change.op === "set" && change.field === "player",
  );

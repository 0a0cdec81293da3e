import { expect, onTestFinished } from "vitest";
import { openScene, saveScene, verifyScene } from "../../src/scenes-api.ts";
import { table } from "../scene/table.ts";

/** An empty Deadlands scene. Whatever a test plays on it must then reopen from its file, and verify. */
export function deadlandsTable() {
  const play = table({ game: "deadlands" });
  onTestFinished(() => expect(verifyScene(openScene(saveScene(play.scene)))).toEqual([]));
  return play;
}

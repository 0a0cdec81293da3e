import { expect, onTestFinished } from "vitest";
import { openScene, saveScene, verifyScene } from "../../src/scenes-api.ts";
import { table } from "../scene/table.ts";

/** An empty Deadlands scene. Whatever a test plays on it must then reopen from its file, and verify. */
export function deadlandsTable() {
  const play = table({ game: "deadlands" });
  onTestFinished(() => expect(verifyScene(openScene(saveScene(play.scene)))).toEqual([]));
  return play;
}

/** Two inventors who roll one die, of whom Ada alone keeps count of her money. */
export function workshop() {
  const play = deadlandsTable();
  const crafts = { science: "1d12", alchemy: "1d12", tinkering: "1d12" };
  play.add("Ada", "character", { ...crafts, lab: "small", money: 1000, wind: 12, stones: 4, ghostRock: 5 });
  play.add("Eli", "character", crafts);
  return play;
}

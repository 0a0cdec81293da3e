import { describe, expect, it } from "vitest";
import { inScene, openScene, saveScene, viewScene } from "../../src/scenes-api.ts";
import { refusalOf, table } from "./table.ts";

const NAPOLEON = { name: "Napoleon", loader: "muzzle", speed: 3 };

function armoury() {
  const play = table({ example: "deadlands" });
  play.act({ type: "homebrew", table: "guns", rows: [NAPOLEON, { name: "Parrott", loader: "muzzle" }] });
  for (const scene of ["The race", "Mending"])
    play.act({ type: "add", scene, name: "Gun", kind: "gun", fields: { gun: "Napoleon" } });
  return play;
}

const rename = (play, to, row) => play.act({ type: "rename-homebrew", table: "guns", name: "napoleon", to, row });
const rowsOf = ({ scene }) => scene.state.homebrew.guns.map(({ name }) => name).sort();

describe("renaming a homebrew row", () => {
  it.each(["Bonaparte", "NAPOLEON"])("to %s leaves one row, which the sheets of every scene name", (to) => {
    const play = armoury();
    rename(play, to, { ...NAPOLEON, speed: 5 });
    expect(rowsOf(play)).toEqual([to, "Parrott"]);
    for (const title of ["The race", "Mending"]) {
      const { entities } = viewScene(inScene(openScene(saveScene(play.scene)), title));
      expect(entities.at(-1).fields).toMatchObject({ gun: to, speed: 5 });
    }
    play.undo();
    expect([rowsOf(play), play.sheet("Gun").gun]).toEqual([["Napoleon", "Parrott"], "Napoleon"]);
  });

  it("is refused if another row has the name", () => {
    expect(refusalOf(() => rename(armoury(), "parrott")).field).toBe("name");
  });

  it("keeps what is due in step", () => {
    const play = table({ game: "deadlands" });
    play.act({ type: "homebrew", table: "gizmos", rows: [{ name: "Vest", tn: 5, reliability: 17 }] });
    play.do("find-item", { input: { city: "denver", gizmo: "Vest" }, cards: ["AS"] });
    play.act({ type: "rename-homebrew", table: "gizmos", name: "Vest", to: "Coat" });
    play.follow(1, { cards: ["7H"] });
    expect(play.sheet("Coat").reliability).toBe(17);
  });
});

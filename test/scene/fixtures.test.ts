import { readFileSync } from "node:fs";
import { unzipSync, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { unpackScene, viewWalls } from "../../src/scenes.ts";
import {
  act,
  formatLog,
  inScene,
  openScene,
  redo,
  saveScene,
  undo,
  viewCampaign,
  viewFor,
  viewLedger,
  viewScene,
} from "../../src/scenes-api.ts";

// Scenes saved by the first release, with what it showed of them. These files are never written again.
const read = (name) => readFileSync(new URL(`../fixtures/format-1/${name}`, import.meta.url), "utf8");

describe.each(["avenir", "kindust", "sorcellerie", "deadlands", "starship"])("a %s scene of format 1", (game) => {
  const text = read(`${game}.json`);
  const shown = JSON.parse(read(`${game}.shown.json`));

  it("opens whole", () => {
    const scene = openScene(text);
    expect(viewScene(scene)).toMatchObject(shown);
    expect(JSON.parse(saveScene(scene))).toEqual({ ...JSON.parse(text), format: 2, ids: scene.file.ids });
  });

  it("prints every result of its log", () => {
    const { log, cursor } = JSON.parse(text);
    expect(formatLog(openScene(text), "html", "fr").match(/<h[34]>\d+ · /g)).toHaveLength(cursor);
    expect(log.length).toBeGreaterThan(cursor);
  });

  it("can be redone, undone to its start, and played on", () => {
    let scene = redo(openScene(text)).scene;
    expect(act(scene, { type: "next" }).entries).not.toEqual([]);
    while (scene.file.cursor > 0) scene = undo(scene).scene;
    expect(viewScene(scene).round).toBe(1);
  });
});

describe("a packed campaign of format 2", () => {
  const packed = readFileSync(new URL("../fixtures/format-2/campaign.zip", import.meta.url));
  const { scene, pictures } = unpackScene(packed);
  const sheets = (one) => Object.fromEntries(viewScene(one).entities.map(({ name, fields }) => [name, fields]));

  it("opens with its scenes, players, road and ledger", () => {
    expect(viewCampaign(scene).scenes).toMatchObject([
      { title: "La piste", current: false, entities: ["Crowe"] },
      { title: "Le canyon", current: true, entities: ["Ada", "Eli", "Sentier", "Tortue"] },
    ]);
    expect(sheets(scene)).toMatchObject({
      Ada: { player: "Léa", money: 1200, driving: "3d8" },
      Eli: { player: "Tom", money: 40 },
      Tortue: { owner: "Ada", driver: "Ada", road: "Sentier", along: 20 },
    });
    expect(viewLedger(scene).spent).toEqual({ minutes: 2 * 24 * 60, money: 300 });
  });

  it("keeps the walls, the picture and the secrets of the scene that was left", () => {
    const left = inScene(scene, "La piste");
    expect(viewWalls(left).map(({ name }) => name)).toEqual(["Wall 1", "Wall 2", "Door 1"]);
    expect(pictures).toMatchObject([{ width: 16, height: 8 }]);
    expect(sheets(left).Crowe).toMatchObject({ hidden: true, notes: "Payé par le maire" });
    expect(JSON.stringify(viewFor(scene, { player: "Léa" }))).not.toContain("Crowe");
  });

  it("opens once unzipped and zipped again, by macOS or by Windows, unless it is there twice", () => {
    const rezipped = (paths) =>
      zipSync(
        Object.fromEntries(
          Object.entries(unzipSync(packed)).flatMap(([name, bytes]) => paths(name).map((path) => [path, bytes])),
        ),
      );
    for (const paths of [
      (name) => [`piste/${name}`, `__MACOSX/${name}`],
      (name) => [`piste/${name}`.replaceAll("/", "\\")],
    ]) {
      const again = unpackScene(rezipped(paths));
      expect([again.scene.file, again.pictures]).toEqual([scene.file, pictures]);
    }
    expect(() => unpackScene(rezipped((name) => [`a/${name}`, `b/${name}`]))).toThrow("“scene.json” twice");
  });

  it("is saved as it was, prints its log, and can be redone, undone to its start and played on", () => {
    expect(JSON.parse(saveScene(scene))).toEqual(
      JSON.parse(readFileSync(new URL("../fixtures/format-2/hosted.json", import.meta.url), "utf8")),
    );
    expect(formatLog(scene, "md", "fr")).toContain("Pour la route");
    expect(viewScene(redo(scene).scene).round).toBe(2);
    expect(viewScene(act(scene, { type: "next" }).scene).round).toBe(2);
    let first = scene;
    while (first.file.cursor > 0) first = undo(first).scene;
    expect([viewScene(first).entities, viewCampaign(first).scenes.length]).toEqual([[], 1]);
  });
});

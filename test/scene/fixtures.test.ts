import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { act, formatLog, openScene, redo, saveScene, undo, viewScene } from "../../src/scenes-api.ts";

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

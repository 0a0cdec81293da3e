import { describe, expect, it } from "vitest";
import { defineGame, defineKind, definePlay, field, t } from "../../src/engine/index.ts";
import { readScene } from "../../src/scene/file/read.ts";
import { Games } from "../../src/scene/game-kit.ts";
import { newScene } from "../../src/scene/scene.ts";
import { sheetFromText } from "../../src/scene/sheets/field-names.ts";
import { act, exportSheets, formatLog, importSheet, saveScene, viewFor, viewScene } from "../../src/scenes-api.ts";
import { refusalOf } from "./table.ts";

// A game that the core has never heard of, with relations of its own and fields of points.
const label = (text) => t(text, text);
const link = (name, kind, relation) => field.text(label(name)).optional().referringTo([kind], relation);
const fields = {
  rider: link("Rider", "knight", "pilot"),
  stable: field.point(label("Stable")).optional(),
  trail: field.points(label("Trail"), { max: 3 }).optional(),
};
const horse = defineKind({ id: "horse", title: label("Horse"), token: "person", fields });
const knight = defineKind({
  id: "knight",
  title: label("Knight"),
  token: "person",
  fields: { on: link("On", "horse", "carrier") },
});
const game = defineGame({ id: "joust", title: label("Joust"), topics: [], tables: [] });
const games = new Games(
  [definePlay({ game, kinds: [horse, knight], bindings: [], example: { title: label("Lists") } })],
  [],
);

const after = (...actions) =>
  actions.reduce((scene, action) => act(scene, action).scene, newScene(games, { game: "joust" }));
const bayard = (values) => ({ type: "add", name: "Bayard", kind: "horse", fields: values });

it("a game's own relations carry its people, and give a player what they steer", () => {
  const scene = after(
    { type: "add", name: "Renaud", kind: "knight", fields: { player: "Léa" } },
    bayard({ rider: "Renaud", x: 4, y: 2 }),
  );
  expect(viewFor(scene, { player: "Léa" }).entities).toMatchObject([
    { within: "Bayard", place: { x: 4, y: 2 } },
    { own: true },
  ]);
});

describe("points", () => {
  const values = {
    stable: { x: -1.5, y: 2 },
    trail: [
      { x: 0, y: 0 },
      { x: 4.5, y: 0 },
      { x: 4.5, y: 3 },
    ],
  };

  it("are read as people type them", () => {
    expect(
      sheetFromText(fields, [
        ["stable", " −1,5  2"],
        ["trail", "0 0 ; 4,5 0;4.5, 3;"],
      ]),
    ).toEqual(values);
  });

  it("survive a save, and an export in either format", () => {
    const scene = after(bayard({}), { type: "set", name: "Bayard", fields: values });
    const copies = ["csv", "json"].map((format) => importSheet(after(), exportSheets(scene, format)).scene);
    for (const copy of [readScene(games, saveScene(scene)), ...copies])
      expect(viewScene(copy).entities[0].fields).toMatchObject(values);
    expect(formatLog(scene)).toContain("Trail: (0, 0) (4.5, 0) (4.5, 3)");
  });

  it.each(["0 0", "0 0; 1", "0,0; 1,1", "0 0; 1 2 3", "0 0; 1 east", "0 0; 1 1; 2 2; 3 3", "0 0; 1 2000000000"])(
    "refuse %j",
    (typed) => {
      expect(refusalOf(() => after(bayard(sheetFromText(fields, [["trail", typed]])))).field).toBe("trail");
    },
  );
});

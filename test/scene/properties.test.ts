import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { PLAYS } from "../../src/games/plays.ts";
import { findField } from "../../src/scene/sheets/field-names.ts";
import { marksOf } from "../../src/scene/views/overview.ts";
import { callsFor, previewAction } from "../../src/scene/views/preview.ts";
import {
  createScene,
  exportSheets,
  formatLog,
  importSheet,
  openScene,
  redo,
  saveScene,
  undo,
  verifyScene,
  viewScene,
} from "../../src/scenes-api.ts";
import { slowFuzz } from "../fuzz.ts";
import { playStep, steps } from "./random-play.ts";

describe.each(PLAYS.map((play) => [play.game.id, play]))("any play of %s", (game, play) => {
  const start = createScene({ example: game, seed: 7 });
  const forAnyPlay = (check) =>
    fc.assert(
      fc.property(steps, steps, (first, then) => check(first.reduce(playStep, start), then)),
      slowFuzz(25),
    );

  it("undoes to its starting sheets, and redoes to where it was", () => {
    forAnyPlay((played) => {
      let scene = played;
      while (scene.file.cursor > 0) scene = undo(scene).scene;
      expect(viewScene(scene)).toEqual(viewScene(start));
      while (scene.file.cursor < scene.file.log.length) scene = redo(scene).scene;
      expect(viewScene(scene)).toEqual(viewScene(played));
    });
  });

  it("survives saving and reopening, with the same dice to come", () => {
    forAnyPlay((played, then) => {
      const scene = played.file.cursor > 0 && then.length % 2 ? undo(played).scene : played;
      const reopened = openScene(saveScene(scene));
      expect(viewScene(reopened)).toEqual(viewScene(scene));
      expect(saveScene(then.reduce(playStep, reopened))).toBe(saveScene(then.reduce(playStep, scene)));
    });
  });

  it("comes out the same when verified, and prints in both languages", () => {
    forAnyPlay((scene) => {
      expect(verifyScene(scene)).toEqual([]);
      for (const lang of ["en", "fr"]) expect(formatLog(scene, "md", lang)).not.toMatch(/undefined|NaN|\[object/);
    });
  });

  it("can always be drawn and previewed", () => {
    forAnyPlay((scene) => {
      const names = viewScene(scene).entities.map(({ name }) => name);
      const calls = names.flatMap((name) => [undefined, ...names].flatMap((other) => callsFor(scene, name, other)));
      const marks = calls.flatMap((call) => previewAction(scene, { type: "do", ...call }).marks);
      const places = [...marks, ...marksOf(scene)].flatMap((mark) => mark.points ?? mark.centre);
      expect(places.filter(({ x, y }) => !Number.isFinite(x + y))).toEqual([]);
    });
  });

  it.each([
    ["csv", "en"],
    ["csv", "fr"],
    ["json", "en"],
  ])("exports sheets as %s in %s that import reads back", (format, lang) => {
    forAnyPlay((scene) => {
      const { entities } = viewScene(scene);
      fc.pre(entities.length > 0);
      const copy = importSheet(createScene({ game }), exportSheets(scene, format, lang)).scene;
      // A road draws its barriers as it comes in, wherever their rows are.
      const barriersLast = (all) => [
        ...all.filter(({ fields }) => !fields.barrierOf),
        ...all.filter(({ fields }) => fields.barrierOf).sort((one, other) => one.name.localeCompare(other.name)),
      ];
      // Like any new sheet, an imported one may gain the values that follow from its others.
      expect(barriersLast(viewScene(copy).entities)).toMatchObject(
        barriersLast(entities).map(({ name, kind, fields }) => ({ name, kind, fields })),
      );
    });
  });

  it("finds each field of a sheet by its key and by its labels", () => {
    const confused = play.kinds.flatMap(({ id, fields }) =>
      Object.entries(fields).flatMap(([name, { label }]) =>
        [name, label.en, label.fr]
          .filter((typed) => findField(fields, typed) !== name)
          .map((typed) => `${id}: ${typed}`),
      ),
    );
    expect(confused).toEqual([]);
  });
});

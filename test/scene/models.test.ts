import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { PLAYS } from "../../src/games/plays.ts";
import { openScene, saveScene, viewFor, viewScene } from "../../src/scenes-api.ts";
import { playStep, steps } from "./random-play.ts";
import { refusalOf, table } from "./table.ts";

const names = (play) => play.view().entities.map(({ name }) => name);
const add = (play, name, from, rest = {}) => play.act({ type: "add", name, from, ...rest });

describe("models", () => {
  it.each(PLAYS.filter(({ models }) => models))(
    "of $game.id can all be added, by their name in either language",
    ({ game, models }) => {
      const play = table({ game: game.id });
      for (const { id, title, kind, fields } of models) {
        for (const from of [id, title.en, title.fr.toUpperCase()]) {
          add(play, "Copy", from);
          expect(play.view().entities).toMatchObject([{ kind, fields }]);
          play.undo();
        }
      }
      expect(models).not.toEqual([]);
    },
  );

  it("adds four bandits as one step, each in a place of its own, and goes on numbering", () => {
    const play = table({ game: "deadlands" });
    add(play, "Bandit", "bandit", { count: 4, fields: { x: 3, y: 3, wind: 9 } });
    expect(names(play)).toEqual(["Bandit 1", "Bandit 2", "Bandit 3", "Bandit 4"]);
    expect(play.sheet("Bandit 1")).toMatchObject({ x: 3, y: 3, wind: 9 });
    expect(new Set(play.view().entities.map(({ fields: { x, y } }) => `${x} ${y}`)).size).toBe(4);
    add(play, "Bandit 2", "Bandit 2", { count: 2 });
    expect(names(play).slice(4)).toEqual(["Bandit 5", "Bandit 6"]);
    play.undo();
    play.undo();
    expect(names(play)).toEqual([]);
  });

  it("gives a copy no cards, no player, no place and no driver", () => {
    const play = table({ example: "deadlands" });
    play.set("Dutch", { actionCards: ["AS", "KH"], cardsDealt: 2, player: "Léa" });
    add(play, "Dutch", "Dutch");
    add(play, "Twin", "Mule");
    expect(play.sheet("Dutch 2")).toMatchObject({ artillery: "4d8", actionCards: [] });
    for (const field of ["cardsDealt", "player", "x"]) expect(play.sheet("Dutch 2")[field]).toBeUndefined();
    expect([play.sheet("Twin").driver, play.sheet("Mule").driver]).toEqual([undefined, "Crowe"]);
  });

  it("keeps a gauge's maximum, and lets a figure go on following", () => {
    const play = table({ example: "starship" });
    play.act({ type: "set", name: "Aurore", by: { hull: -4 } });
    add(play, "Twin", "Aurore", { fields: { class: 3 } });
    expect(play.sheet("Twin")).toMatchObject({ hull: 5, maxHull: 9, move: 3, side: "Alliance" });
  });

  it("keeps a model in the file, secret, after its sheet has gone", () => {
    const play = table({ example: "deadlands" });
    const seen = viewFor(play.scene, {}, "en");
    play.act({ type: "keep-model", name: "Eli", as: "Tireur" });
    expect(viewFor(play.scene, {}, "en")).toEqual(seen);
    play.act({ type: "remove", name: "Eli" });
    play.act({ type: "remove", name: "Tortoise" });
    play.scene = openScene(saveScene(play.scene));
    add(play, "Jo", "tireur");
    expect(play.sheet("Jo")).toMatchObject({ damageDice: "4d8", wind: 16 });
    play.act({ type: "remove-model", name: "TIREUR" });
    expect(refusalOf(() => add(play, "Al", "tireur")).field).toBe("from");
  });

  it("takes a name for a kept model, then for an entity, then for a ready-made one", () => {
    const play = table({ game: "starship" });
    play.add("Fighter", "ship", { hull: 7 });
    add(play, "A", "Fighter");
    play.act({ type: "keep-model", name: "Fighter" });
    play.set("Fighter", { hull: 8 });
    add(play, "B", "Fighter");
    add(play, "C", "starship.fighter");
    expect(["A", "B", "C"].map((name) => play.sheet(name).hull)).toEqual([7, 7, 2]);
  });

  it.each(PLAYS)("of $game.id can be made of anything at any point of play, and change nothing else", ({ game }) => {
    const check = (moves, choice) => {
      const play = table({ example: game.id });
      play.scene = moves.reduce(playStep, play.scene);
      const before = play.view().entities;
      const { id, kind } = before[choice % before.length];
      play.act({ type: "keep-model", name: id, as: "Model" });
      add(play, "Copy", id, { count: 2 });
      play.scene = openScene(saveScene(play.scene));
      add(play, "Other", "Model");
      const after = play.view().entities;
      expect(after.slice(0, -3).map(({ fields }) => fields)).toEqual(before.map(({ fields }) => fields));
      for (const copy of after.slice(-3))
        expect([copy.kind, copy.fields.player, copy.fields.actionCards ?? []]).toEqual([kind, undefined, []]);
    };
    fc.assert(fc.property(steps, fc.nat(), check), { seed: 3, numRuns: 2 });
  });

  it("refuses a count out of range, and a kind that is not the model's", () => {
    const play = table({ game: "starship" });
    for (const count of [0, 1.5, 101, "4"])
      expect(refusalOf(() => add(play, "A", "fighter", { count })).field).toBe("count");
    expect(refusalOf(() => add(play, "A", "fighter", { kind: "planet" })).field).toBe("kind");
    expect(refusalOf(() => add(play, "A", undefined)).code).toBe("bad-request");
  });
});

describe("several at once", () => {
  it("move in formation, all or none", () => {
    const play = table({ example: "starship" });
    play.next();
    const before = viewScene(play.scene);
    const move = (x) => play.act({ type: "move", name: "Faucon", x, y: 7, with: ["Milan", "Aurore", "faucon"] });
    expect(refusalOf(() => move(5)).message).toContain("Aurore");
    move(4);
    expect(["Faucon", "Milan", "Aurore"].map(play.sheet)).toMatchObject([
      { x: 4, y: 7 },
      { x: 4, y: 3 },
      { x: 3, y: 5 },
    ]);
    play.undo();
    expect(viewScene(play.scene)).toEqual(before);
  });

  it("leave passengers aboard", () => {
    const play = table({ example: "deadlands" });
    play.act({ type: "move", name: "Tortoise", x: 5, y: 0, with: ["Eli", "Dutch"] });
    expect([play.sheet("Eli").aboard, play.sheet("Dutch").x]).toEqual(["Tortoise", 95]);
  });

  it("fire at one target as one step", () => {
    const play = table({ example: "starship" });
    for (const _ of [1, 2, 3]) play.next();
    const volley = (actors, rest) => play.act({ type: "volley", actors, target: "Implacable", ...rest });
    // Against a defence of 10: 6 + 4 hits for 3, 7 + 2 misses, 8 + 2 hits for 1. Then two damage tables.
    volley(["Aurore", "Faucon", "Milan"], { dice: [6, 7, 8, 12, 12], chain: true });
    expect(play.sheet("Implacable").pendingDamage).toBe(4);
    play.undo();
    expect(play.sheet("Implacable").pendingDamage).toBe(0);
    expect(refusalOf(() => volley(["Aurore", "Vigie"])).message).toContain("Vigie");
  });
});

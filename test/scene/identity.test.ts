import { describe, expect, it } from "vitest";
import { act, formatLog, openScene, saveScene } from "../../src/scenes-api.ts";
import { refusalOf, table } from "./table.ts";

const idOf = (play, name) => play.view().entities.find((one) => one.name === name).id;

describe("an id", () => {
  it("stays through a rename and a save, and can stand for the name", () => {
    const play = table({ example: "starship" });
    const [actor, target] = [idOf(play, "Aurore"), idOf(play, "Vigie")];
    play.act({ type: "rename", name: actor, to: "Aube" });
    play.scene = openScene(saveScene(play.scene));
    const [{ played }] = play.do("attack", { actor, target }).entries;
    expect(played).toMatchObject({ actor: "Aube", target: "Vigie", ids: { actor, target } });
  });

  it("is never given again, even after an undo", () => {
    const play = table({ game: "starship" });
    play.add("Wasp", "ship");
    const id = idOf(play, "Wasp");
    play.undo();
    play.scene = openScene(saveScene(play.scene));
    play.add("Wasp", "ship");
    expect(refusalOf(() => play.set(id, { hull: 1 })).message).toMatch(/any more/);
  });

  it("finds a task wherever it has moved in the list, and no other once it has gone", () => {
    const play = table({ example: "deadlands" });
    const [first, second] = play.due();
    play.act({ type: "dismiss", task: first.id });
    expect(play.act({ type: "follow", task: second.id }).entries[0].played.actor).toBe(second.actor);
    expect(refusalOf(() => play.act({ type: "follow", task: second.id })).code).toBe("not-allowed");
  });

  it("keeps a task with its entity through a rename", () => {
    const play = table({ example: "deadlands" });
    play.act({ type: "rename", name: "Mule", to: "Donkey" });
    play.set("Donkey", { driver: null });
    expect(play.due().map(({ actor }) => actor)).toEqual(["Tortoise", undefined]);
  });
});

describe("an entry", () => {
  const roll = { type: "do", rule: "roll", input: { expression: "2d6" } };
  const { scene } = table({ game: "kindust" });

  it("says who acted", () => {
    const [master, player] = [act(scene, roll), act(scene, roll, { player: "Léa" })];
    expect([master.entries[0].by, player.entries[0].by]).toEqual(["master", { player: "Léa" }]);
    expect(formatLog(player.scene)).toContain("by Léa");
  });

  it.each([
    [{}, "rolled"],
    [{ seed: 3 }, "rolled"],
    [{ dice: [1, 2] }, "typed"],
    [{ dice: [1], seed: 3 }, "mixed"],
  ])("says that with %j its draws were %s", (draws, drawn) => {
    expect(act(scene, { ...roll, ...draws }).entries[0].played.drawn).toBe(drawn);
  });

  it("takes a d% as its two dice", () => {
    const [{ played }] = act(scene, { ...roll, input: { expression: "d%" }, dice: [70, 4] }).entries;
    expect(played.outcome.total).toBe(74);
  });

  it("takes a note afterwards, which costs no redo", () => {
    const play = table({ game: "kindust" });
    play.act({ ...roll, note: "For the door" });
    play.next();
    play.undo();
    play.act({ type: "note", entry: 1, note: "It held" });
    play.redo();
    expect(play.scene.file.log.map(({ note }) => note)).toEqual(["For the door\nIt held", undefined]);
    play.act({ type: "note", entry: 1, note: "", replace: true });
    expect(play.scene.file.log[0]).not.toHaveProperty("note");
    expect(refusalOf(() => play.act({ type: "note", entry: 3, note: "?" })).field).toBe("entry");
  });
});

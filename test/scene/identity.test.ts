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

  it("of a task that was undone finds no later task", () => {
    const play = table({ game: "kindust" });
    for (const name of ["Taxi", "Van"]) play.add(name, "vehicle", { speed: 50 });
    play.set("Taxi", { controlLost: true });
    const [{ id }] = play.due();
    play.undo();
    play.set("Van", { controlLost: true });
    expect(refusalOf(() => play.act({ type: "dismiss", task: id })).message).toBe("That is no longer due.");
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

  it("keeps a task with its target through a rename, and spares whoever takes the old name", () => {
    const play = table({ game: "deadlands" });
    play.add("Jed", "character", { shooting: "2d8", damageDice: "3d6", x: 0, y: 0 });
    play.add("Bill", "character", { x: 2, y: 0 });
    play.do("shoot-person", { actor: "Jed", target: "Bill", dice: [7, 2] });
    play.act({ type: "rename", name: "Bill", to: "William" });
    play.add("Bill", "character");
    // 7 damage against a size of 6 is one wound, and a 20 is the head.
    play.follow(1, { dice: [1, 2, 4, 20] });
    expect(["William", "Bill"].map((name) => play.sheet(name).woundsHead)).toEqual([1, 0]);
  });

  it("keeps a task with the object that its target is behind, through a rename", () => {
    const play = table({ game: "sorcellerie" });
    play.add("Door", "object", { object: "door" });
    play.add("Ada", "character", { life: 900, dodge: 4, x: 1, y: 0, behind: "Door", player: "Léa" });
    play.do("explosion", { input: { explosive: "offensive-grenade", x: 0, y: 0 } });
    play.act({ type: "rename", name: "Door", to: "Hatch" });
    expect(play.follow(1).entries.at(-1).played).toMatchObject({ target: "Ada", behind: "Hatch" });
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

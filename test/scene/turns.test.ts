import { describe, expect, it } from "vitest";
import { act, openScene, saveScene, viewFor, viewScene } from "../../src/scenes-api.ts";
import { refusalOf, table } from "./table.ts";

const states = ({ order }) => order.map(({ name, state }) => `${name} ${state}`).join(", ");

function trio(game, kind, [ada, bob, cy] = []) {
  const play = table({ game });
  play.add("Ada", kind, { turnOrder: 1, ...ada });
  play.add("Bob", kind, { turnOrder: 2, ...bob });
  play.add("Cy", kind, { turnOrder: 3, ...cy });
  return play;
}

describe.each([
  ["sorcellerie", "character", "life"],
  ["kindust", "vehicle", "structure"],
  ["avenir", "vehicle", "structure"],
])("in %s", (game, kind, gauge) => {
  it("turns go round in order, are undone and saved, and start again with the round", () => {
    const play = trio(game, kind);
    expect(states(play.view())).toBe("Ada now, Bob next, Cy waiting");
    play.act({ type: "done" });
    expect(states(viewScene(openScene(saveScene(play.scene))))).toBe("Ada acted, Bob now, Cy next");
    play.act({ type: "done" });
    play.undo();
    expect(play.act({ type: "done", name: "cy" }).warnings[0].en).toBe("It is Bob’s turn, not Cy’s.");
    expect(refusalOf(() => play.act({ type: "done", name: "Cy" })).message).toContain("Cy has already acted.");
    play.act({ type: "done" });
    expect(refusalOf(() => play.act({ type: "done" })).code).toBe("not-allowed");
    play.next();
    expect(states(play.view())).toBe("Ada now, Bob next, Cy waiting");
  });

  it("whoever is out leaves the order", () => {
    expect(states(trio(game, kind, [{ [gauge]: 0 }]).view())).toBe("Bob now, Cy next");
  });

  it("a player's turn comes as if the hidden were not there", () => {
    const { scene } = trio(game, kind, [{ hidden: true }, { player: "Léa" }, { player: "Tom" }]);
    expect(states(viewFor(scene, { player: "Léa" }))).toBe("Bob now, Cy next");
    expect(refusalOf(() => act(scene, { type: "done" }, { player: "Tom" })).message).toBe("It isn’t your turn.");
    expect(viewFor(scene, { player: "Tom" }).order[1].objection).toBe("It is Bob’s turn, not Cy’s.");
    const early = refusalOf(() => act(scene, { type: "done", name: "Cy" }, { player: "Tom" }));
    expect(early.message).toBe("It is Bob’s turn, not Cy’s.");
    expect(states(viewScene(act(scene, { type: "done" }, { player: "léa" }).scene))).toBe(
      "Ada now, Bob acted, Cy next",
    );
  });
});

it("in Deadlands, ending a turn plays the highest card, and a second card comes round again", () => {
  const play = table({ game: "deadlands" });
  play.add("Ada", "character", { actionCards: ["AS", "3H"], cardsDealt: 2 });
  play.add("Bob", "character", { actionCards: ["KS"], cardsDealt: 1 });
  play.add("Clerk", "character", { money: 10 });
  play.act({ type: "done" });
  expect(states(play.view())).toBe("Bob now, Ada next");
  play.act({ type: "done" });
  expect(states(play.view())).toBe("Ada now, Bob acted");
});

it("in Starship, a side acts at once, however its ships spell it", () => {
  const play = table({ game: "starship" });
  play.add("Tie", "ship", { side: "Empire", class: 4, x: 0, y: 0 });
  play.add("Wing", "ship", { side: "Rebels", class: 4, x: 5, y: 5 });
  play.add("Bomber", "ship", { side: "empire", class: 4, x: 9, y: 0 });
  expect(play.do("initiative", { dice: [9, 2] }).entries[0].played.outcome.ranking).toEqual(["Empire", "Rebels"]);
  play.act({ type: "settings", settings: { initiative: "EMPIRE" } });
  expect(states(play.view())).toBe("Tie waiting, Bomber waiting, Wing waiting");
  play.next();
  expect(play.move("Tie", 1, 1).warnings).toEqual([]);
  expect(play.move("Wing", 5, 6).warnings[0].en).toBe("It is Empire’s turn, not Wing’s.");
  play.undo();
  expect(states(play.view())).toBe("Tie acted, Bomber now, Wing next");
  play.act({ type: "done" });
  expect(states(play.view())).toBe("Tie acted, Bomber acted, Wing now");
});

it("in Starship, a ship whose turn was ended is out of turn, though its side still acts", () => {
  const play = table({ game: "starship" });
  play.add("Tie", "ship", { side: "Empire", class: 4, x: 0, y: 0 });
  play.add("Bomber", "ship", { side: "Empire", class: 4, x: 9, y: 0 });
  play.add("Wing", "ship", { side: "Rebels", class: 4, x: 5, y: 5 });
  play.next({ dice: [9, 2] });
  play.act({ type: "done", name: "Tie" });
  expect(play.move("Tie", 1, 1).warnings.map(({ en }) => en)).toEqual(["Tie has already acted."]);
  expect(play.move("Bomber", 9, 1).warnings).toEqual([]);
});

it("with sight on, a player waits for another behind a wall, and not for an unseen foe", () => {
  const play = trio("sorcellerie", "character", [
    { x: 0, y: 0 },
    { x: 1, y: 0, player: "Léa" },
    { x: 10, y: 0, player: "Tom" },
  ]);
  const points = [-50, 50].map((y) => ({ x: 5, y }));
  play.act({ type: "draw", shape: "wall", points });
  play.act({ type: "settings", settings: { sight: true } });
  const [TOM, done] = [{ player: "Tom" }, { type: "done", name: "Cy" }];
  const objection = "It is another player’s turn, not Cy’s.";
  expect(viewFor(play.scene, TOM).order).toEqual([{ name: "Cy", state: "next", objection }]);
  expect(refusalOf(() => act(play.scene, done, TOM)).describe("en")).toBe(objection);

  play.act({ type: "done", name: "Bob" });
  expect(states(play.view())).toBe("Ada now, Bob acted, Cy next");
  expect(states(viewFor(play.scene, TOM))).toBe("Cy now");
  expect(states(viewScene(act(play.scene, done, TOM).scene))).toBe("Ada now, Bob acted, Cy acted");
});

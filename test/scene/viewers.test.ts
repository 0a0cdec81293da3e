import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { openScene, viewFor } from "../../src/scenes-api.ts";
import { refusalOf, table } from "./table.ts";

const LEA = { player: "Léa" };
const seen = (play, name, viewer = {}) => viewFor(play.scene, viewer).entities.find((one) => one.name === name);
const log = (play, viewer = {}) => viewFor(play.scene, viewer).log;
const everything = (play, viewer = {}) => JSON.stringify(["en", "fr"].map((lang) => viewFor(play.scene, viewer, lang)));

function duel() {
  const play = table({ game: "sorcellerie" });
  play.add("Inès", "character", { player: "Léa", life: 38, notes: "Doomed", x: 0, y: 0 });
  play.add("A", "character", { life: 8371, base: 77, x: 2, y: 0 });
  return play;
}

describe("a sheet", () => {
  it("is whole for its player, however the name is typed, less the notes", () => {
    const { notes: _, ...rest } = duel().sheet("Inès");
    expect(seen(duel(), "Inès", { player: " lea" })).toMatchObject({ own: true, whole: true });
    expect(seen(duel(), "Inès", LEA).fields).toEqual(rest);
  });

  it("is a place, conditions and rough gauges for the others, in the log too", () => {
    const play = duel();
    play.do("hit", { actor: "Inès", target: "A", input: { damage: 4000 } });
    expect(seen(play, "A", LEA).fields).toEqual({ x: 2, y: 0 });
    expect(seen(play, "A").gauges).toEqual([{ field: "life", label: "Life", health: 0.5, text: "about half" }]);
    expect(log(play, LEA)).toMatchObject([{ working: [], changes: [{ text: "A — Life: about half" }] }]);
    expect(everything(play, LEA)).not.toMatch(/[84]\D?371|77/);
  });

  it("is whole for all, past entries included, once the game master opens it", () => {
    const play = duel();
    play.do("hit", { target: "A", input: { damage: 71 } });
    play.set("A", { openSheet: true });
    expect(seen(play, "A").fields.life).toBe(8300);
    expect(log(play)[0].changes).toEqual([{ name: "A", text: "A — Life 8,371 → 8,300" }]);
  });

  it("is a player's when their character drives or owns it, but not when a passenger", () => {
    const play = table({ example: "deadlands" });
    play.set("Ada", LEA);
    play.set("Eli", { player: "Tom" });
    play.set("Bertha", { owner: "Ada" });
    const own = (player) => viewFor(play.scene, { player }).entities.flatMap(({ name, own }) => (own ? name : []));
    expect([own("Léa"), own("Tom")]).toEqual([["Ada", "Tortoise", "Bertha", "Fulgurator", "Tonic"], ["Eli"]]);
  });

  it("is seen by its own player alone when it is hidden", () => {
    const play = duel();
    play.set("Inès", { hidden: true });
    expect([seen(play, "Inès", LEA)?.name, seen(play, "Inès")]).toEqual(["Inès", undefined]);
  });
});

describe("what is hidden", () => {
  it("doesn't take the wheel from the only other person aboard", () => {
    const play = table({ game: "kindust" });
    play.add("Van", "vehicle");
    play.add("Zora", "character", { ...LEA, aboard: "Van" });
    play.add("Stowaway", "character", { aboard: "Van", hidden: true });
    expect(seen(play, "Van", LEA).own).toBe(true);
  });

  it("is left out of a list of names on a player's own sheet", () => {
    const play = table({ game: "deadlands" });
    play.add("Ada", "character", LEA);
    play.add("Eli", "character");
    play.add("Spy", "character", { hidden: true });
    play.add("Rod", "plan", { owner: "Ada", understoodBy: ["Eli", "Spy"] });
    expect(seen(play, "Rod", LEA).fields.understoodBy).toEqual(["Eli"]);
  });

  it("leaves its crew and its plans hidden when it is removed", () => {
    const play = table({ example: "deadlands" });
    play.set("Tortoise", { hidden: true });
    for (const name of ["Ada", "Tortoise"]) play.act({ type: "remove", name });
    expect(everything(play)).not.toMatch(/Eli|Fulgurator|Tonic/);
  });

  it.each([
    ["starship", "ship", { class: 2 }, "planet", { rule: "drift" }],
    ["kindust", "vehicle", { speed: 100 }, "obstacle", { rule: "failure", dice: [5] }],
  ])("is not spoken of when a %s %s comes upon it", (game, kind, fields, other, action) => {
    const play = table({ game });
    play.add("Ours", kind, { ...fields, ...LEA, x: 0, y: 0 });
    play.add("Theirs", other, { hidden: true, x: 0, y: game === "starship" ? 2 : 8 });
    const [{ headline }] = play.act({ type: "do", actor: "Ours", ...action }).entries;
    expect(headline.en).toContain(other);
    expect(everything(play, LEA)).not.toContain(other);
  });
});

describe("a player's choices at a meeting", () => {
  function meeting(fields) {
    const play = table({ game: "kindust" });
    play.add("Buggy", "vehicle", { ...LEA, x: 0, y: 0, heading: 90, speed: 72, manoeuvreSpeed: 80 });
    play.add("Tanker", "vehicle", { x: 22, y: 0, heading: 90, speed: 36, ...fields });
    play.next();
    return play;
  }

  it("don't give away the other's speed, as the speed to brake to", () => {
    const play = meeting();
    const brakingIn = (due) => due.find(({ input }) => input?.wanted === 36);
    expect(brakingIn(play.due())).toMatchObject({ actor: "Buggy", target: "Tanker" });
    const { due } = viewFor(play.scene, LEA);
    expect([due.length, brakingIn(due)]).toEqual([3, undefined]);
  });

  it("are not shown when the other is hidden", () => {
    const play = meeting({ hidden: true });
    expect([play.due().length, viewFor(play.scene, LEA).due]).toEqual([3, []]);
  });
});

describe("a secret", () => {
  function workshop(rule, rest) {
    const play = table({ game: "deadlands" });
    play.add("Ada", "character", { ...LEA, openSheet: true });
    play.do(rule, { actor: "Ada", ...rest });
    return play;
  }

  it("is kept of a manufacturing defect", () => {
    const [flawed, sound] = ["RJ", "7H"].map((card) =>
      workshop("quality", { input: { reliability: 17 }, cards: [card] }),
    );
    expect(flawed.sheet("Article").defect).toBe(true);
    expect(everything(flawed, LEA)).toBe(everything(sound, LEA));
    expect(log(flawed, LEA).at(-1).headline).toBe("The gizmo’s reliability is 17.");
  });

  it("is kept of a garbled or late order, until it comes", () => {
    const orders = [[1], [20, 6, 6], [20, 3, 4, 6, 6]].map((dice) => {
      const play = workshop("order", { input: { channel: "telegram" }, dice });
      play.follow(1, { input: { tn: 5, miles: 0 } });
      return play;
    });
    expect(new Set(orders.map((play) => JSON.stringify(play.sheet("Article")))).size).toBe(3);
    expect(new Set(orders.map((play) => everything(play, LEA))).size).toBe(1);
  });
});

describe("the log that players read", () => {
  it("keeps a result that holds the letters of a hidden name", () => {
    const play = duel();
    play.add("Bob", "character", { life: 9 });
    play.set("A", { hidden: true });
    play.do("attack", { actor: "Inès", target: "Bob", input: { weapon: "Katana", base: 5 } });
    expect(log(play).at(-1).title).toBe("Attack — Inès → Bob");
  });

  it("keeps the results of a ship that has left", () => {
    const play = table({ example: "starship" });
    play.do("attack", { actor: "Aurore", target: "Frelon", dice: [19] });
    for (let phase = 0; phase < 5; phase++) play.next();
    expect(play.sheet("Frelon")).toBeUndefined();
    expect(log(play)[0].title).toBe("Attack — Aurore → Frelon");
    expect(log(play).at(-1).working).toMatchObject([{ text: "Frelon has no hull left, and is removed." }]);
  });

  it.each([
    { type: "remove", name: "A" },
    { type: "rename", name: "A", to: "B" },
    { type: "set", name: "A", fields: { hidden: false } },
  ])("has only the wound that a hidden attacker dealt, even after a $type", (change) => {
    const play = duel();
    play.set("A", { hidden: true });
    play.do("hit", { actor: "A", target: "Inès", input: { damage: 8 } });
    play.act(change);
    expect(log(play, LEA)).toMatchObject([
      { title: "Something has changed", changes: [{ text: "Inès — Life 38 → 30" }] },
    ]);
  });

  it("has nothing of a file of format 1, until play goes on", () => {
    const play = table({ game: "starship" });
    play.scene = openScene(readFileSync(new URL("../fixtures/format-1/starship.json", import.meta.url)));
    expect(log(play)).toEqual([]);
    play.next();
    expect(log(play).map(({ title }) => title)).toEqual(["Round 2: attack"]);
  });
});

describe("the initiative", () => {
  function raid(...hiddenSides) {
    const play = table({ game: "starship" });
    for (const side of ["Alliance", "Pirates", "Empire"])
      play.add(`${side} 1`, "ship", { side, hidden: hiddenSides.includes(side) });
    play.next({ dice: [4, 20, 11] });
    return play;
  }

  it("is that of the best side that players know of", () => {
    const play = raid("Pirates");
    expect(play.view().settings.initiative).toBe("Pirates");
    expect(viewFor(play.scene, {}).settings).toEqual({ initiative: "Empire" });
    expect(log(play).at(-1).headline).toBe("The initiative goes to Empire.");
    expect(everything(play)).not.toContain("Pirates");
  });

  it("is not spoken of when they know of one side alone", () => {
    expect(everything(raid("Pirates", "Empire"))).not.toMatch(/initiative/i);
  });
});

describe("the marks that players see", () => {
  const marks = (play) => viewFor(play.scene, {}).marks;

  it("give a drift no hidden planet to head for, and no hidden ship to fear", () => {
    const play = table({ game: "starship" });
    play.add("Hulk", "ship", { class: 2, drift: true, x: 0, y: 0 });
    play.add("Near", "planet", { x: -3, y: 0, hidden: true });
    play.add("Far", "planet", { x: 9, y: 0 });
    play.add("Lurker", "ship", { x: 2, y: 0, hidden: true });
    expect(marks(play).at(-1)).toMatchObject({ shape: "spot", centre: { x: 2, y: 0 }, tone: "warning" });
    play.set("Lurker", { hidden: false });
    expect(marks(play).at(-1).tone).toBe("danger");
  });

  it("show a blast's rings when the nearest figure is hidden", () => {
    const play = duel();
    play.set("A", { hidden: true });
    play.do("explosion", { input: { explosive: "offensive-grenade", x: 2, y: 0 } });
    expect(marks(play).map(({ shape }) => shape)).toEqual(["circle", "circle", "circle"]);
    expect(log(play).map(({ title }) => title)).toEqual(["Explosion — Inès"]);
  });

  it.each([
    [false, ["warning", "danger"]],
    [true, ["info"]],
  ])("warn of an obstacle on a car's run unless it is hidden: %s", (hidden, tones) => {
    const play = table({ game: "avenir" });
    play.add("Car", "vehicle", { speed: 36, x: 0, y: 0 });
    play.add("Tree", "obstacle", { x: 0, y: 50, hidden });
    play.next();
    expect(marks(play).map(({ tone }) => tone)).toEqual([...tones, ...tones]);
  });
});

it.each([undefined, "Léa", { name: "Léa" }, { player: 3 }])("%j is refused as a viewer", (viewer) => {
  expect(refusalOf(() => viewFor(duel().scene, viewer)).code).toBe("bad-request");
});

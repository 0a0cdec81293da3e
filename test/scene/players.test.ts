import { describe, expect, it } from "vitest";
import { act, createScene, judge, publicSummaryOf, undo, viewFor, viewScene } from "../../src/scenes.ts";
import { refusalOf } from "./table.ts";

const LEA = { player: "Léa" };
const after = (scene, ...actions) => actions.reduce((one, action) => act(one, action).scene, scene);
const person = (name, x, fields) => ({
  type: "add",
  name,
  kind: "character",
  fields: { x, y: 0, life: 30, ...fields },
});
const ARMED = { weapon: "knife", base: 5, strength: 2 };

const brawl = (...actions) =>
  after(
    createScene({ game: "sorcellerie", seed: 1 }),
    person("Ana", 0, { ...LEA, ...ARMED }),
    person("Thug", 1, ARMED),
    person("Bob", 40, { player: "Tom", ...ARMED }),
    person("Lurker", -1, { hidden: true }),
    ...actions,
  );

const ATTACK = { type: "do", rule: "attack", actor: "Ana", target: "Thug" };
const ROLL = { type: "do", rule: "dice.roll", input: { expression: "10d1000" } };
const OWN_DICE = { type: "dice", player: "Léa", physical: true };
const refused = (scene, action, by = LEA) => refusalOf(() => judge(scene, action, by));
const facesOf = ({ entries }) => entries[0].played.draws.flatMap(({ faces }) => faces);

describe("a player", () => {
  it.each([
    ["a seed", { seed: 3 }, "seed"],
    ["a ruling", { rulings: {} }, "rulings"],
    ["an overruling", { anyway: true }, "anyway"],
    ["a secret roll", { secret: true }, "secret"],
    ["another scene", { scene: 0 }, "scene"],
    ["dice that the game master hasn't allowed", { dice: [1, 1] }, "dice"],
    ["a figure of a sheet", { input: { base: 20 } }, "base"],
    ["a measure of the map", { input: { distance: 0 } }, "distance"],
    ["a modifier", { input: { modifier: 5 } }, "modifier"],
    ["someone else's character", { actor: "Thug", target: "Ana" }, "actor"],
    ["the damage, without the roll to hit", { rule: "hit" }, "rule"],
  ])("can't send %s", (_, extra, field) => {
    expect(refused(brawl(), { ...ATTACK, ...extra })).toMatchObject({ code: "not-allowed", field });
  });

  it("attacks with their own, makes the choices that are theirs, and is the entry's author", () => {
    const { entries } = judge(brawl(), { ...ATTACK, input: { location: "head" } }, { player: "lea" });
    expect(entries[0]).toMatchObject({
      by: { player: "lea" },
      played: { actor: "Ana", options: { location: "head" } },
    });
  });

  it("rolls a thousand free dice, and no more", () => {
    expect(facesOf(judge(brawl(), { ...ROLL, input: { expression: "1000d6" } }, LEA))).toHaveLength(1000);
    expect(refused(brawl(), { ...ROLL, input: { expression: "1000d6+d4" } }).code).toBe("too-large");
  });

  it("is refused a reach that the game master is only warned of", () => {
    expect(refused(brawl(), { ...ATTACK, target: "Bob" }).code).toBe("not-allowed");
    expect(judge(brawl(), { ...ATTACK, target: "Bob" }, {}).warnings).toHaveLength(1);
  });

  it("waits for their turn once an order is set", () => {
    const ordered = brawl(
      ...["Thug", "Ana"].map((name, rank) => ({ type: "set", name, fields: { turnOrder: rank + 1 } })),
    );
    for (const action of [ATTACK, { type: "move", name: "Ana", x: 0, y: 1 }, { type: "done", name: "Ana" }])
      expect(refused(ordered, action).message).toMatch(/Thug’s turn/);
    expect(judge(after(ordered, { type: "done" }), ATTACK, LEA).entries).not.toEqual([]);
  });

  it("gets the same refusal for what is hidden as for what isn't there", () => {
    const without = after(brawl(), { type: "remove", name: "Lurker" });
    for (const action of [
      { ...ATTACK, target: "Lurker" },
      { ...ATTACK, target: "Lurkar" },
      { ...ATTACK, target: 4 },
      { type: "move", name: "Lurker", x: 0, y: 0 },
    ])
      expect(refused(brawl(), action)).toEqual(refused(without, action));
  });

  it("types in their dice once allowed, and the log says so", () => {
    const scene = brawl(OWN_DICE);
    const roll = { ...ROLL, input: { expression: "2d6" } };
    expect(refused(scene, { ...roll, dice: [] }).need).toMatchObject({ die: 6, count: 2 });
    expect(viewFor(judge(scene, { ...roll, dice: [3, 4] }, LEA).scene, {}).log.at(-1).drawn).toBe("typed");
  });

  it("opens a door that is within reach, and neither unlocks one nor walks through it", () => {
    const door = (name, y, fields) => ({
      type: "draw",
      shape: "door",
      name,
      fields,
      points: [
        { x: -1, y },
        { x: 1, y },
      ],
    });
    const scene = brawl(door("Near", 1), door("Far", 9), door("Locked", -1, { locked: true }));
    const walk = { type: "move", name: "Ana", x: 0, y: 2 };
    for (const action of [
      walk,
      { type: "door", name: "Far", to: "open" },
      { type: "door", name: "Locked", to: "open" },
      { type: "door", name: "Locked", to: "unlock" },
    ])
      expect(refused(scene, action).code).toBe("not-allowed");
    const opened = judge(scene, { type: "door", name: "Near", to: "open" }, LEA).scene;
    expect(viewScene(judge(opened, walk, LEA).scene).entities[0].fields.y).toBe(2);
  });
});

describe("on the road", () => {
  const chase = () =>
    after(
      createScene({ game: "avenir", seed: 1 }),
      ...["Ana", "Bob", "Thug"].map((name, rank) => ({
        type: "add",
        name,
        kind: "character",
        fields: { skill: 60, player: ["Léa", "Tom"][rank] },
      })),
      {
        type: "add",
        name: "Car",
        kind: "vehicle",
        fields: { driver: "Ana", spaces: 4, speed: 50, x: 0, y: 0, stalled: true },
      },
      {
        type: "add",
        name: "Van",
        kind: "vehicle",
        fields: { driver: "Thug", spaces: 4, speed: 50, x: 90, y: 0, stalled: true },
      },
      { type: "set", name: "Bob", fields: { aboard: "Car" } },
    );

  it("a passenger doesn't drive, and no player carries a car off", () => {
    expect(refused(chase(), { type: "do", rule: "driving-test", actor: "Bob" }, { player: "Tom" }).code).toBe(
      "not-allowed",
    );
    expect(refused(chase(), { type: "move", name: "Car", x: 500, y: 0 }).code).toBe("not-allowed");
    expect(judge(chase(), { type: "do", rule: "driving-test", actor: "Ana" }, LEA).entries[0].played.actor).toBe("Car");
  });

  it("a player may set an option aside, and not a meeting", () => {
    const scene = after(
      chase(),
      { type: "set", name: "Car", fields: { stalled: false } },
      { type: "add", name: "Tree", kind: "obstacle", fields: { x: 0, y: 20 } },
    );
    const met = after(scene, { type: "next" });
    expect(viewFor(met, LEA).due[0]).toMatchObject({ target: "Tree", optional: true });
    expect(refused(met, { type: "dismiss", which: 1 })).toMatchObject({ code: "not-allowed", field: "which" });
    const offered = after(scene, { type: "set", name: "Car", fields: { controlLost: true } });
    const dismissed = judge(offered, { type: "dismiss", which: 1 }, LEA).scene;
    expect([offered, dismissed].map((one) => viewFor(one, LEA).due.length)).toEqual([1, 0]);
  });

  it("a player follows their own due rolls, by their own numbers", () => {
    const failing = (actor) => ({ type: "do", rule: "driving-test", actor, dice: [90], input: { stalled: false } });
    const scene = after(chase(), failing("Car"), failing("Van"));
    const owed = (one) =>
      viewScene(one)
        .due.filter(({ rule }) => rule === "avenir.loss-of-control")
        .map(({ actor }) => actor);
    expect(owed(scene)).toEqual(["Van", "Car"]);
    for (const which of [1, "all"]) expect(owed(judge(scene, { type: "follow", which }, LEA).scene)).toEqual(["Van"]);
    for (const action of [
      { type: "follow", which: 9 },
      { type: "follow", which: 1, rule: "collision" },
      { type: "dismiss", which: 1 },
    ])
      expect(refused(scene, action).code).toBe("not-allowed");
  });
});

it("a player drinks their own doses, and not those that are nobody's", () => {
  const doses = (name, owner) => ({ type: "add", name, kind: "doses", fields: { doses: 2, reliability: 19, owner } });
  const scene = after(
    createScene({ game: "deadlands", seed: 1 }),
    { type: "add", name: "Ada", kind: "character", fields: LEA },
    doses("Hers", "Ada"),
    doses("Stray"),
  );
  const drink = (target) => ({ type: "do", rule: "drink", actor: "Ada", target });
  expect(viewScene(judge(scene, drink("Hers"), LEA).scene).entities[1].fields.doses).toBe(1);
  expect(refused(scene, drink("Stray"))).toMatchObject({ code: "not-allowed", field: "target" });
});

it("a chat is told which player rolled", () => {
  const { scene, entries } = judge(brawl(), ROLL, LEA);
  expect(publicSummaryOf(scene, entries, "fr").title).toMatch(/ \(Léa\)$/);
});

it("a copy of the file foretells no roll of a live table", () => {
  const scene = brawl();
  const rolls = [act(scene, ROLL), judge(scene, ROLL, LEA), judge(scene, ROLL, LEA), judge(scene, ROLL, {})];
  expect(new Set(rolls.map((one) => facesOf(one).join())).size).toBe(4);
  expect(rolls[1].scene.file.seed).toBe(1);
});

it("a roll that is undone and made again stays on record, however often", () => {
  const first = judge(brawl(), ROLL, LEA);
  const second = judge(undo(first.scene).scene, ROLL, LEA);
  const third = judge(undo(second.scene).scene, ROLL, LEA);
  const log = viewFor(third.scene, { player: "Tom" }).log.slice(-3);
  expect(log.map(({ title }) => title.startsWith("Undone"))).toEqual([false, true, true]);
  expect(log.map(({ working }) => working[0].text)).toEqual(
    [third, second, first].map((one) => expect.stringContaining(facesOf(one).join(", "))),
  );
});

it("the dice of an undone roll go on record only for those who could read them", () => {
  const rolled = judge(brawl(), { type: "do", rule: "test", actor: "Ana", input: { base: 5 } }, {});
  const { scene } = judge(undo(rolled.scene).scene, ROLL, {});
  const [hers, his] = [LEA, { player: "Tom" }].map((viewer) => viewFor(scene, viewer).log.at(-1));
  expect(hers.working[0].text).toContain(String(facesOf(rolled)[0]));
  expect(his).toMatchObject({ title: expect.stringMatching(/^Undone/), working: [] });
});

it("a secret roll stays one, undone or not, and only its effects show", () => {
  const scene = brawl();
  const secret = judge(scene, { ...ROLL, secret: true }, {}).scene;
  expect(viewFor(secret, LEA)).toEqual(viewFor(scene, LEA));
  expect(viewFor(judge(undo(secret).scene, { ...ROLL, secret: true }, {}).scene, LEA)).toEqual(viewFor(scene, LEA));
  const struck = act(scene, { type: "do", rule: "hit", actor: "Thug", target: "Ana", secret: true }).scene;
  expect(viewFor(struck, LEA).log.at(-1)).toMatchObject({ title: "Something has changed", working: [] });
});

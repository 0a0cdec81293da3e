import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hindranceTo } from "../../src/scenes.ts";
import { act, verifyScene, viewFor } from "../../src/scenes-api.ts";
import { refusalOf, table } from "../scene/table.ts";

const FIGHTER = { class: 4, hull: 2, attack: 2, defence: 13, weaponDamage: 1 };
const CRUISER = { class: 1, hull: 14, attack: 5, defence: 10, weaponDamage: 4 };

/** Red has the initiative. */
function duel(phase, red = FIGHTER, blue = CRUISER) {
  const play = table({ game: "starship" });
  play.add("Red", "ship", { side: "Red", x: 0, y: 0, ...red });
  play.add("Blue", "ship", { side: "Blue", x: 2, y: 0, ...blue });
  play.next({ dice: [20, 1] });
  goTo(play, phase);
  return play;
}

function goTo(play, phase) {
  while (play.view().phase !== phase) play.next();
}

const fire = (play, rest) => play.do("attack", { actor: "Red", target: "Blue", ...rest });
const hindrance = (play, actor, target) => hindranceTo(play.scene, { type: "do", rule: "attack", actor, target });
const states = (play) => Object.fromEntries(play.view().order.map(({ name, state }) => [name, state]));

describe("the damage table", () => {
  it("gives no hull back to a ship that took far more than it had", () => {
    const play = duel("movement");
    play.move("Red", 2, 0);
    play.follow(1, { dice: [20, 10] });
    goTo(play, "damage");
    play.follow("all", { dice: [20, 20] });
    // 10 less 1 is still more than 2; the cruiser took half of 10, less 1.
    expect([play.sheet("Red").hull, play.sheet("Blue").hull]).toEqual([0, 10]);
  });

  it("leaves the same ship, whenever it is rolled before the next turn's moves", () => {
    const whole = (max) => fc.integer({ min: 1, max });
    const after = (hull, weaponDamage, die, waits) => {
      const play = duel("attack", { ...CRUISER, weaponDamage }, { ...CRUISER, hull });
      fire(play, { dice: [20] });
      for (let step = 0; step < 3; step++) {
        if (step === waits && play.due().some(({ rule }) => rule === "starship.damage"))
          play.do("damage", { target: "Blue", dice: [die] });
        if (step < 2) play.next();
      }
      const { hull: left, drift, jammed, driftNext, jammedNext, pendingDamage } = play.sheet("Blue") ?? {};
      return { left, drift, jammed, driftNext, jammedNext, pendingDamage };
    };
    fc.assert(
      fc.property(whole(6), whole(6), fc.constantFrom(1, 3, 8, 15, 20), (hull, damage, die) => {
        const inTime = after(hull, damage, die, 0);
        expect(inTime.left ?? 0).toBe(Math.max(0, hull - Math.max(1, damage + ({ 1: 2, 20: -1 }[die] ?? 0))));
        expect(after(hull, damage, die, 1)).toEqual(inTime);
        // A ship with no hull is removed as the turn ends, and its table with it.
        if (damage < hull) expect(after(hull, damage, die, 2)).toEqual(inTime);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it("still makes a ship drift when it is rolled after that phase began, and lapses a turn later", () => {
    const play = duel("attack");
    fire(play, { dice: [20] });
    play.next();
    goTo(play, "drift");
    play.follow(1, { dice: [3] });
    expect(play.due()).toMatchObject([{ rule: "starship.drift", actor: "Blue" }]);
    play.undo();
    goTo(play, "movement");
    play.follow(1, { dice: [3] });
    expect(play.sheet("Blue")).toMatchObject({ drift: false, jammed: false, driftNext: false, hull: 13 });
    expect(verifyScene(play.scene)).toEqual([]);
  });
});

describe("a ship's move", () => {
  it("is free before the first initiative, and leaves no trace", () => {
    const play = table({ example: "starship" });
    play.move("Aurore", 9, 2);
    play.move("Aurore", 30, 30);
    expect(play.sheet("Aurore")).toMatchObject({ x: 30, y: 30, moved: false, dx: 0, dy: 0, heading: 90 });
    expect(play.due().map(({ rule }) => rule)).toEqual(["starship.initiative"]);
  });

  it("is corrected from where the turn began, after an avoided ram or an override", () => {
    const play = duel("movement");
    play.move("Red", 2, 0);
    play.follow(1, { dice: [1] });
    expect(play.sheet("Red").x).toBe(3);
    expect(refusalOf(() => play.move("Red", 5, 0)).code).toBe("not-allowed");
    play.move("Red", -4, 0);
    play.set("Red", { x: 50 });
    play.move("Red", 0, 4);
    expect(play.sheet("Red")).toMatchObject({ x: 0, y: 4, dx: 0, dy: 4 });
  });

  it("goes farther when the game master insists", () => {
    const play = duel("movement");
    expect(play.act({ type: "move", name: "Red", x: 9, y: 0, anyway: true }).warnings).toHaveLength(1);
  });
});

describe("a ship's weapons", () => {
  const ARMED = { ...CRUISER, attack2: 0, weaponDamage2: 2, weaponDamage3: 1, range3: 1 };

  it("all fire at what they reach, each with its own figures", () => {
    const play = duel("attack", ARMED);
    // 5 + 5 hits for 4, and 10 + 0 for 2. The third is out of range.
    expect(fire(play, { dice: [5, 10] }).warnings).toEqual([]);
    expect([play.sheet("Blue").pendingDamage, play.sheet("Red").fired]).toEqual([6, [1, 2]]);
    expect(fire(play, { dice: [5] }).warnings[0].en).toContain("range of 1");
    expect(play.sheet("Blue").pendingDamage).toBe(7);
    expect(verifyScene(play.scene)).toEqual([]);
  });

  it("reach a ship that is exactly at their range", () => {
    const play = duel("attack", { ...CRUISER, range: 2 });
    expect(fire(play, { dice: [5] }).warnings).toEqual([]);
    expect(play.sheet("Blue").pendingDamage).toBe(4);
  });

  it("can fire one at a time, and again next turn", () => {
    const play = duel("attack", ARMED);
    fire(play, { input: { weapon: 2 }, dice: [9] });
    expect(states(play)).toEqual({ Red: "now", Blue: "next" });
    fire(play, { dice: [1] });
    expect(states(play)).toEqual({ Red: "acted", Blue: "now" });
    expect(refusalOf(() => fire(play, { input: { weapon: 4 } })).field).toBe("weapon");
    goTo(play, "initiative");
    expect(play.sheet("Red").fired).toBeUndefined();
  });

  it("are greyed when they have fired, or outside their phase, and then refused to a player", () => {
    const play = duel("drift");
    play.set("Red", { player: "Léa" });
    expect(hindrance(play, "Red", "Blue").reasons).toHaveLength(1);
    play.next();
    expect(hindrance(play, "Red", "Blue")).toBeUndefined();
    fire(play, { dice: [1] });
    const again = { type: "do", rule: "attack", actor: "Red", target: "Blue" };
    expect(refusalOf(() => act(play.scene, again, { player: "Léa" })).message).toContain("already fired");
  });

  it("hold their fire in a lost duel or when jammed, unless the game master insists", () => {
    const play = duel("attack", FIGHTER, FIGHTER);
    expect(states(play)).toEqual({ Red: "now", Blue: "acted" });
    play.set("Red", { jammed: true });
    for (const [actor, target] of [
      ["Red", "Blue"],
      ["Blue", "Red"],
    ]) {
      const shoot = (rest) => play.do("attack", { actor, target, ...rest }).entries[0].played.outcome.canFire;
      expect(hindrance(play, actor, target).canOverrule).toBe(true);
      expect([shoot({}), shoot({ anyway: true, dice: [1] })]).toEqual([false, true]);
    }
    expect(verifyScene(play.scene)).toEqual([]);
  });
});

it("shows everyone a ship's class by its outline", () => {
  const { entities } = viewFor(duel("movement").scene, {}, "en");
  expect(entities.map(({ look }) => look)).toEqual(["fighter", "dreadnought"]);
});

it("a ship that fights alone keeps the initiative under a new name", () => {
  const play = table({ game: "starship" });
  for (const name of ["Corvette", "Cruiser"]) play.add(name, "ship", CRUISER);
  play.do("initiative", { dice: [3, 18] });
  play.act({ type: "rename", name: "Cruiser", to: "Executor" });
  expect(play.view().settings.initiative).toBe("Executor");
});

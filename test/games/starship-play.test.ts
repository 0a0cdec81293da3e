import { describe, expect, it } from "vitest";
import { whoseTurn } from "../../src/scene/turns/words.ts";
import { marksOf } from "../../src/scene/views/overview.ts";
import { verifyScene } from "../../src/scenes-api.ts";
import { render } from "../../src/text/phrase.ts";
import { refusalOf, table } from "../scene/table.ts";

const battle = () => table({ example: "fleet-battle" });

function goTo(play, phase) {
  do play.next();
  while (play.view().phase !== phase);
}

describe("a Starship Battles scene", () => {
  it("goes through five phases a round", () => {
    const play = battle();
    const turns = Array.from({ length: 6 }, () => {
      const { round, phase } = play.view();
      play.next();
      return `${round} ${phase}`;
    });
    expect(turns).toEqual(["1 initiative", "1 movement", "1 drift", "1 attack", "1 damage", "2 initiative"]);
  });

  it("gives the initiative to the higher d20, and rolls a tie again", () => {
    const play = battle();
    play.follow(1, { dice: [9, 9, 4, 15] });
    expect(play.view().settings.initiative).toBe("Empire");
    expect(play.due()).toEqual([]);
  });

  it("rolls a forgotten initiative when movement begins", () => {
    const play = battle();
    play.next({ dice: [12, 3] });
    expect(play.view()).toMatchObject({ phase: "movement", settings: { initiative: "Alliance" }, due: [] });
  });

  it("lets only the fighter with the initiative fire in a duel", () => {
    const play = battle();
    play.follow(1, { dice: [12, 3] });
    const shot = (actor, target, dice) => play.do("attack", { actor, target, dice }).entries[0].played.outcome;
    expect(shot("Frelon", "Faucon", []).canFire).toBe(false);
    expect(shot("Faucon", "Frelon", [11]).hit).toBe(true);
  });

  it("holds a ship to its class number of squares a turn, a diagonal counting as one", () => {
    const play = battle();
    play.next();
    play.move("Aurore", 3, 7);
    expect(refusalOf(() => play.move("Aurore", 4, 7)).code).toBe("not-allowed");
    play.move("Aurore", 3, 4);
    expect(play.sheet("Aurore")).toMatchObject({ x: 3, y: 4, dx: 2, dy: -1 });
    expect(refusalOf(() => play.move("Aurore", 2.5, 4)).code).toBe("bad-input");
  });

  it("keeps damage for the damage phase, and removes a wreck at its end", () => {
    const play = battle();
    goTo(play, "attack");
    // 10 + 4 beats Vigie's 12, for 3; a fuel tank adds 2, which is all its hull.
    play.do("attack", { actor: "Aurore", target: "Vigie", dice: [10, 1], chain: true });
    expect(play.sheet("Vigie")).toMatchObject({ hull: 5, pendingDamage: 5 });
    play.next();
    expect(play.sheet("Vigie")).toMatchObject({ hull: 0, pendingDamage: 0 });
    play.next();
    expect(play.sheet("Vigie")).toBeUndefined();
    expect(verifyScene(play.scene)).toEqual([]);
  });

  it("makes a ship drift along its last move next turn, unable to move or fire, and for that turn only", () => {
    const play = battle();
    play.next();
    play.move("Vigie", 8, 2);
    play.do("damage", { target: "Vigie", input: { damage: 1 }, dice: [3] });
    expect(marksOf(play.scene)).toContainEqual(expect.objectContaining({ shape: "spot", centre: { x: 5, y: 2 } }));
    goTo(play, "initiative");
    expect(refusalOf(() => play.move("Vigie", 7, 2)).code).toBe("not-allowed");
    goTo(play, "drift");
    play.follow("all");
    expect(play.sheet("Vigie")).toMatchObject({ x: 5, y: 2, hull: 4 });
    expect(play.do("attack", { actor: "Vigie", target: "Aurore" }).entries[0].played.outcome.canFire).toBe(false);
    goTo(play, "initiative");
    expect(play.sheet("Vigie")).toMatchObject({ drift: false, jammed: false });
  });

  it("makes a ship that had not moved drift toward the planet, and meet what is there", () => {
    const play = battle();
    play.set("Vigie", { x: 7, y: 5, drift: true });
    goTo(play, "drift");
    play.follow(1);
    expect(play.due()).toMatchObject([{ rule: "starship.collision", actor: "Vigie", target: "Implacable" }]);
    play.follow(1, { dice: [4] });
    expect(play.sheet("Vigie")).toMatchObject({ x: 11, y: 5 });
  });

  it("names the ships whose damage table is due, and the side whose turn it is", () => {
    const play = battle();
    goTo(play, "movement");
    expect(render(whoseTurn(play.view().order), "fr")).toMatch(/^Au tour du camp /);
    play.set("Faucon", { x: 7, y: 5 });
    play.move("Faucon", 10, 5);
    play.follow(1, { dice: [15] });
    expect(play.due().map(({ text }) => text)).toEqual(
      ["Faucon", "Implacable"].map((name) => `Roll on the damage table for ${name}`),
    );
  });

  it("tests a ram at once, with a roll on the damage table for each ship", () => {
    const play = battle();
    goTo(play, "movement");
    play.set("Faucon", { x: 7, y: 5 });
    play.move("Faucon", 10, 5);
    // A graze: 3 to the smaller, less 1 for spare plating, and 1 to the larger.
    play.follow("all", { dice: [15, 20, 12] });
    expect(play.sheet("Faucon").pendingDamage).toBe(2);
    expect(play.sheet("Implacable")).toMatchObject({ pendingDamage: 1, jammedNext: true });
  });
});

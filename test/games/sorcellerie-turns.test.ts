import { describe, expect, it } from "vitest";
import { hindranceTo, previewAction } from "../../src/scenes.ts";
import { act, viewFor } from "../../src/scenes-api.ts";
import { refusalOf, table } from "../scene/table.ts";

const warned = ({ warnings }) => warnings.map(({ en }) => en);
const STAB = { type: "do", rule: "attack", actor: "Ada", target: "Bob" };

function duel(ada = {}, bob = {}) {
  const play = table({ game: "sorcellerie" });
  play.add("Ada", "character", { life: 30, weapon: "knife", base: 5, dodge: 4, dexterity: 3, x: 0, y: 0, ...ada });
  play.add("Bob", "character", { life: 30, weapon: "knife", base: 6, dodge: 5, dexterity: 2, x: 1, y: 0, ...bob });
  return play;
}

describe("encumbrance", () => {
  // Chain mail is of medium encumbrance: −2.
  const MAILED = { armour: "Cotte de mailles", strength: 4, stealth: 6 };

  it("shows on the sheet, and follows the armour and the ruling on strength", () => {
    const play = duel(MAILED);
    expect(play.sheet("Ada")).toMatchObject({ speedPenalty: -2, stealthPenalty: -2 });
    play.act({ type: "rulings", rulings: { "sorcellerie.strength-eases": "on" } });
    expect(play.sheet("Ada")).toMatchObject({ speedPenalty: -1, stealthPenalty: -2 });
    play.set("Ada", { armour: null });
    expect(play.sheet("Ada").speedPenalty).toBeUndefined();
  });

  it("weighs on the initiative and on stealth", () => {
    const play = duel(MAILED);
    play.do("initiative", { dice: [5, 5] });
    expect([play.sheet("Ada").initiative, play.sheet("Bob").initiative]).toEqual([5 + 3 - 2, 5 + 2]);
    expect(play.view().order.map(({ name }) => name)).toEqual(["Bob", "Ada"]);
    expect(play.do("stealth", { actor: "Ada", dice: [4] }).entries[0].played.outcome.total).toBe(4 + 6 - 2);
  });
});

it("nobody is out of turn until the initiative is rolled, and a dodge never is", () => {
  const play = duel();
  expect(warned(play.do("attack", { actor: "Bob", target: "Ada", dice: [2] }))).toEqual([]);
  play.next();
  expect(play.due()).toEqual([]);
  play.do("initiative", { dice: [9, 2] });
  expect(warned(play.do("dodge", { actor: "Bob", dice: [2] }))).toEqual([]);
  expect(warned(play.do("attack", { actor: "Bob", target: "Ada", dice: [2] }))).toEqual([
    "It is Ada’s turn, not Bob’s.",
  ]);
});

describe("reach", () => {
  it("a knife at 44 m warns the game master, out of the players' sight, and is refused to a player", () => {
    const play = duel({ player: "Léa" }, { x: 44 });
    const reason = "Bob is 44 m away, out of reach (Knife).";
    expect(refusalOf(() => act(play.scene, STAB, { player: "Léa" })).message).toBe(reason);
    expect(warned(play.act(STAB))).toEqual([reason]);
    expect(JSON.stringify(viewFor(play.scene, { player: "Léa" }))).not.toContain("out of reach");
  });

  it.each([
    [{ weapon: "pistol-9mm" }, { x: 900 }],
    [{ weapon: "pistol-9mm", rounds: 0 }, {}],
    [{ life: 0 }, {}],
  ])("what the rules forbid is refused, unless it is done anyway (%j, %j)", (ada, bob) => {
    const play = duel(ada, bob);
    expect(hindranceTo(play.scene, STAB).canOverrule).toBe(true);
    expect(refusalOf(() => play.act(STAB)).code).toBe("not-allowed");
    expect(play.act({ ...STAB, anyway: true }).warnings).toHaveLength(1);
  });
});

describe("a defence", () => {
  it("is offered within the attack, and rolled first, in one step of undo", () => {
    const play = duel();
    expect(previewAction(play.scene, STAB).offers.map(({ input }) => input.defend)).toEqual(["dodge", "parry"]);
    const { entries } = play.act({ ...STAB, input: { defend: "dodge" }, dice: [7, 7] });
    // A tie goes to the defender.
    expect(entries.map(({ played }) => played.outcome.total)).toEqual([7 + 5, 7 + 5]);
    expect(play.sheet("Bob").life).toBe(30);
    play.undo();
    expect(play.sheet("Bob").defence).toBeUndefined();
  });

  it.each([
    [3, []],
    [4, ["on guard"]],
  ])("shows only if it succeeds (a %i)", (die, conditions) => {
    const play = duel();
    play.do("dodge", { actor: "Bob", dice: [die] });
    expect(play.view().entities[1].conditions).toEqual(conditions);
  });
});

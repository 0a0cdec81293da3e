import { describe, expect, it } from "vitest";
import { hindranceTo, previewAction } from "../../src/scenes.ts";
import { act } from "../../src/scenes-api.ts";
import { refusalOf, table } from "../scene/table.ts";

const TRAITS = { quickness: "1d6", driving: "1d8", shooting: "1d8", artillery: "1d12", tinkering: "1d8" };
const holding = (...actionCards) => ({ ...TRAITS, actionCards, cardsDealt: actionCards.length });
const warned = ({ warnings }) => warnings.map(({ en }) => en);

function field(ada, bob = holding("2C")) {
  const play = table({ game: "deadlands" });
  play.add("Ada", "character", { ...ada, player: "Léa" });
  play.add("Bob", "character", { ...bob, x: 50, y: 51 });
  play.add("Wagon", "vehicle", { driver: "Ada", pace: 20, cruise: 20, reliability: 19, x: 0, y: 0, heading: 90 });
  play.add("Cart", "vehicle", { durability: 30, step: 10, x: 0, y: 9 });
  play.add("Bertha", "gun", { gunner: "Bob", speed: 3, loader: "breech", canisterDice: "1d8", x: 50, y: 50 });
  return play;
}

const SHOT = { type: "do", rule: "shoot-vehicle", actor: "Ada", target: "Cart", dice: [2] };

describe("a card", () => {
  it("is spent by braking, and the vehicle moves on it, in one step of undo", () => {
    const play = field(holding("AS", "3H"));
    // A 2 fails to slow it, and a 1 passes the reliability test.
    expect(warned(play.do("brake", { actor: "Wagon", dice: [2, 1] }))).toEqual([]);
    expect([play.sheet("Ada").actionCards, play.sheet("Wagon").x]).toEqual([["3H"], 10]);
    play.undo();
    expect([play.sheet("Ada").actionCards, play.sheet("Wagon").x]).toEqual([["AS", "3H"], 0]);
  });

  it("that is missing warns the game master, and is refused to a player", () => {
    const play = field(holding("AS"));
    play.act(SHOT);
    expect(play.sheet("Ada").actionCards).toEqual([]);
    expect(hindranceTo(play.scene, SHOT)).toMatchObject({ canOverrule: true });
    expect(refusalOf(() => act(play.scene, SHOT, { player: "Léa" })).message).toBe("Ada has no action card left.");
    expect(warned(play.act(SHOT))).toEqual(["Ada has no action card left."]);
  });

  it("waits for the higher ones", () => {
    const play = field(holding("3H"), holding("KS"));
    expect(refusalOf(() => act(play.scene, SHOT, { player: "Léa" })).message).toBe("It is Bob’s turn, not Ada’s.");
    play.set("Bob", { hidden: true });
    expect(act(play.scene, SHOT, { player: "Léa" }).warnings).toEqual([]);
  });
});

it("five wounds to the guts take someone out of the order", () => {
  const play = field({ ...holding("AS"), woundsUpperGuts: 3, woundsGizzards: 2 });
  expect(play.view().order.map(({ name }) => name)).toEqual(["Bob"]);
  expect(warned(play.act(SHOT))).toEqual(["Ada is in no state to act."]);
});

describe("a gun", () => {
  const FIRE = { actor: "Bertha", target: "Cart", dice: [11] };

  it.each([
    [{}, ["2S"]],
    [{ rushed: 1 }, ["5S", "2S"]],
  ])("takes its speed in its gunner's cards, less those saved by rushing (%j)", (input, left) => {
    const play = field(holding("2C"), holding("AS", "KS", "5S", "2S"));
    play.do("artillery", { ...FIRE, input: { ...input, modifier: 5 } });
    expect(play.sheet("Bob").actionCards).toEqual(left);
  });

  it("is served by its crew, whose actions count towards the next shot alone", () => {
    const play = field(holding("2C"), holding("KS", "5S"));
    play.add("Cy", "character", { ...holding("AS"), x: 51, y: 50 });
    expect(hindranceTo(play.scene, { type: "do", rule: "artillery", ...FIRE }).reasons).toHaveLength(2);
    play.do("serve-gun", { actor: "Cy", target: "Bertha" });
    play.do("serve-gun", { actor: "Bob" });
    expect(warned(play.do("artillery", FIRE))).toEqual([]);
    expect([play.sheet("Cy").actionCards, play.sheet("Bob").actionCards]).toEqual([[], []]);
    expect(play.sheet("Bertha").served).toBeUndefined();
  });

  it("fires again, or is reloaded early, only if the game master allows it", () => {
    const play = field(holding("2C"), holding("AS", "KS", "5S"));
    play.do("artillery", FIRE);
    expect(refusalOf(() => play.do("artillery", FIRE)).message).toBe("Bertha is not loaded.");
    expect(warned(play.do("artillery", { ...FIRE, anyway: true }))).toContain("Bertha is not loaded.");
    // A breech takes rounds 2 and 3.
    expect(warned(play.do("reload", { actor: "Bertha" }))[0]).toContain("round 4");
  });

  it("can't be served from afar", () => {
    const play = field(holding("AS"));
    expect(warned(play.do("serve-gun", { actor: "Ada", target: "Bertha" }))).toEqual(["Ada is too far from Bertha."]);
  });

  it("pays once for canister, however many are in the cone", () => {
    const play = field(holding("2C"), holding("AS", "KS", "5S", "3S"));
    expect(play.do("canister", { actor: "Bertha", target: "Wagon" }).entries.length).toBeGreaterThan(1);
    expect(play.sheet("Bob").actionCards).toEqual(["3S"]);
  });
});

describe("patching", () => {
  const PATCH = { actor: "Ada", target: "Wagon", input: { tn: 5, aptitude: "tinkering", patching: true }, dice: [5] };

  it("takes the whole round, though the cards are dealt afterwards", () => {
    const play = field(TRAITS);
    expect(warned(play.do("test", PATCH))).toEqual([]);
    play.do("action-cards", { actor: "Ada" });
    expect(play.sheet("Ada").actionCards).toEqual([]);
    play.next();
    play.do("action-cards", { actor: "Ada", dice: [2], cards: ["KC"] });
    expect(play.sheet("Ada").actionCards).toEqual(["KC"]);
  });

  it("comes too late once a card has been played", () => {
    const play = field(holding("AS", "KS"));
    play.act({ type: "done" });
    expect(warned(play.do("test", PATCH))).toEqual(["This takes a whole round, and Ada has already acted."]);
    expect(play.sheet("Ada").actionCards).toEqual([]);
  });
});

it("a construction TN that the plan's hand supplies is not said to be lacking", () => {
  const play = field(TRAITS);
  play.add("Ray", "plan", { hand: "three", reliability: 12 });
  play.add("Rod", "plan", { reliability: 12 });
  const lacking = (target) => previewAction(play.scene, { type: "do", rule: "build", actor: "Ada", target }).lacking;
  expect([lacking("Ray"), lacking("Rod")]).toEqual([[], ["tn"]]);
});

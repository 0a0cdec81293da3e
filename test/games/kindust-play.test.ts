import { describe, expect, it } from "vitest";
import { verifyScene } from "../../src/scenes-api.ts";
import { refusalOf, table } from "../scene/table.ts";

function road(round = 1) {
  const play = table({ example: "wasteland-overtake" });
  for (let done = 1; done < round; done++) play.next();
  return play;
}

const due = (play) => play.due().map(({ rule, actor, target }) => [rule.slice(8), actor, target].join(" ").trim());
const lives = (play, ...names) => names.map((name) => play.sheet(name).life);
const played = ({ entries }) => entries[0].played;

describe("a round of Kindust", () => {
  it("moves each vehicle for three seconds", () => {
    const play = road(2);
    expect(["Chacal", "Mammouth", "Vautour"].map((name) => play.sheet(name).x)).toEqual([90, 110, 350]);
    expect(play.due()).toEqual([]);
  });

  it("offers to pull out, to collide or to brake when a path meets something", () => {
    const play = road(3);
    expect(due(play)).toEqual(["manoeuvre Chacal Mammouth", "collision Chacal Mammouth", "speed Chacal Mammouth"]);
    play.follow(1, { dice: [5, 8] });
    expect(play.due()).toEqual([]);
    expect(play.sheet("Chacal").x).toBe(180);
  });

  it("brings up a running booster, which any manoeuvre settles", () => {
    const play = road();
    play.set("Chacal", { booster: 2 });
    play.next();
    expect(play.due()).toMatchObject([{ actor: "Chacal", input: { manoeuvre: "straight" }, optional: false }]);
    // One level for speed, two for the booster and one for gravel.
    expect(played(play.do("manoeuvre", { actor: "Chacal", target: "Mammouth", dice: [20, 20] })).outcome.levels).toBe(
      4,
    );
    expect(play.due()).toEqual([]);
  });
});

describe("driving in a scene of Kindust", () => {
  it("changes speed, and offers hard braking from the new one", () => {
    const play = road();
    play.do("speed", { actor: "Mammouth", input: { wanted: 0 } });
    expect(play.sheet("Mammouth").speed).toBe(42);
    play.follow(1, { input: { margin: 0 } });
    expect(play.sheet("Mammouth").speed).toBe(0);
  });

  it("turns the heading on a success", () => {
    const play = road();
    play.do("manoeuvre", { actor: "Zora", input: { angle: 30, towards: "left", margin: 0 } });
    expect(play.sheet("Chacal").heading).toBe(60);
  });

  it("rolls with the driver's figures and the scene's dice", () => {
    const play = road();
    play.act({ type: "settings", settings: { die: 12, baseTarget: 8 } });
    expect(played(play.do("test", { actor: "Chacal", dice: [2] })).outcome.margin).toBe(2);
    expect(played(play.do("handling", { actor: "Chacal" })).outcome.band).toBe(50);
    expect(played(play.do("difficulty", { actor: "Chacal", input: { manoeuvre: "squeeze" } })).outcome.levels).toBe(3);
  });

  it("pulls out to overtake, into the path of what comes the other way", () => {
    const play = road(2);
    play.do("manoeuvre", { actor: "Chacal", target: "Mammouth", dice: [5, 8] });
    expect(play.sheet("Chacal")).toMatchObject({ x: 90, y: 4 });
    play.next();
    expect(play.due()).toEqual([]);
    play.next();
    expect(due(play)).toContain("collision Chacal Vautour");
  });

  it("runs into the vehicle ahead on a near miss, and both must regain control", () => {
    const play = road(2);
    play.do("manoeuvre", { actor: "Chacal", input: { manoeuvre: "overtake" }, dice: [4] });
    expect(due(play)).toEqual(["collision Chacal Mammouth"]);
    play.follow(1, { dice: [5] });
    const { request } = played(play.follow(1, { dice: [6] }));
    expect(request.input).toMatchObject({ speed: 72, otherSpeed: 108, location: "rear" });
    // 36 km/h of difference is three steps.
    expect(play.sheet("Chacal")).toMatchObject({ x: 107.5, structure: 48, controlLost: true });
    expect(play.sheet("Mammouth")).toMatchObject({ structure: 143, controlLost: true });
    expect(lives(play, "Zora", "Pic", "Gaspard")).toEqual([27, 21, 35]);
    expect(due(play).sort()).toEqual(["manoeuvre Chacal", "manoeuvre Mammouth"]);

    play.follow("all", { input: { margin: 0 } });
    expect(play.view().entities.flatMap(({ conditions }) => conditions)).toEqual([]);
    expect(verifyScene(play.scene)).toEqual([]);
  });
});

describe("an accident in a scene of Kindust", () => {
  it("stops both vehicles of a head-on collision, and throws them back", () => {
    const play = road();
    play.move("Vautour", 2, 0);
    play.do("collision", { actor: "Chacal", target: "Vautour", chain: true, dice: [6, 1] });
    // 168 km/h is sixteen steps: 54 damage, and 49.
    expect(play.sheet("Chacal")).toMatchObject({ x: -16.8, speed: 0, structure: 8, controlLost: false });
    expect(play.sheet("Vautour")).toMatchObject({ x: 18.8, speed: 0, structure: 35 });
    expect(lives(play, "Zora", "Pic", "Irma")).toEqual([17, 11, 17]);
    expect(play.due()).toEqual([]);
  });

  it("hurts each occupant of a rollover by their own belt, through any armour", () => {
    const play = road();
    play.do("failure", { actor: "Chacal", input: { critical: true }, dice: [3, 1, 1, 1, 3, 1] });
    expect(play.sheet("Chacal")).toMatchObject({ speed: 0, structure: 15, onRoof: true, onFire: true });
    expect(lives(play, "Zora", "Pic")).toEqual([19, 2]);
    expect(refusalOf(() => play.do("speed", { actor: "Chacal", input: { wanted: 20 } })).code).toBe("not-allowed");
  });

  it("costs everyone aboard a fate point in a cartoon crash, while they have one", () => {
    const play = road();
    const crash = () => play.do("failure", { actor: "Chacal", input: { critical: true, speed: 50 }, dice: [6] });
    crash();
    expect(crash().entries[0].steps.at(-1).text.en).toContain("none left");
    expect(["Zora", "Pic", "Gaspard"].map((name) => play.sheet(name).fate)).toEqual([0, 0, 1]);
  });

  it("skids into what is within reach, and no farther", () => {
    const play = road();
    play.move("Chacal", 400, -1);
    play.do("failure", { actor: "Chacal", dice: [3] });
    expect(play.due()).toEqual([]);
    const { entries } = play.do("failure", { actor: "Chacal", chain: true, dice: [5, 2] });
    expect(entries[0].marks).toMatchObject([{ touches: ["Carcasse"] }]);
    // Down to 54, then 13.5 km/h: one step.
    expect(play.sheet("Chacal")).toMatchObject({ x: 415.65, speed: 0, structure: 57 });
  });

  it("skids into a vehicle ahead only while it is the faster", () => {
    const play = road();
    play.move("Chacal", 46, 0);
    play.do("failure", { actor: "Chacal", dice: [3] });
    expect(play.due()).toEqual([]);
    play.undo();
    play.do("failure", { actor: "Chacal", dice: [1] });
    expect(due(play)).toEqual(["collision Chacal Mammouth"]);
  });

  it("brings a pile-up to an end though every roll fails, and brings up control next round", () => {
    const play = road(3);
    play.follow(2);
    const { blocked } = play.follow("all", { input: { margin: -1 } });
    expect(blocked).toEqual([]);
    expect(play.due()).toEqual([]);
    play.next();
    expect(play.due()).toContainEqual(
      expect.objectContaining({ actor: "Chacal", input: { manoeuvre: "regain-control" } }),
    );
  });
});

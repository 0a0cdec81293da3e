import { describe, expect, it } from "vitest";
import { summaryOf, verifyScene } from "../../src/scenes-api.ts";
import { refusalOf } from "../scene/table.ts";
import { GAMES, line, roadside, said, speedField } from "./roadside.ts";

const NORTH = { x: 0, heading: 0 };
const WALL = { points: line("-50 40; 50 40") };
const played = ({ entries }) => entries[0].played;

/** What makes the game's own manoeuvre succeed. */
const SUCCESS = { avenir: { dice: [1] }, kindust: { input: { margin: 0, observationMargin: 0 } }, deadlands: {} };

describe.each(GAMES)("a meeting in %s", (game) => {
  const radius = game === "deadlands" ? 2 : 1;
  const crashOf = (play) => play.choices().find(({ rule }) => /collision|obstacle|crash/.test(rule));

  /** A gains 40 m a round on B, and touches it half way through. */
  function closing() {
    const play = roadside(game);
    play.car("A", { ...NORTH, y: 0 });
    play.car("B", { ...NORTH, y: 20 + 2 * radius, metres: 20 });
    play.car("C", { ...NORTH, x: 30, y: 0 });
    play.next();
    return play;
  }
  const places = (play) => ["A", "B", "C"].map((name) => play.sheet(name).y);

  it("stops the two where they touch, while the others go on, and waits through follow all and next", () => {
    const play = closing();
    expect(places(play)).toEqual([30, 30 + 2 * radius, 60]);
    expect(play.choices().map(({ text }) => text)).toEqual([
      "Try to get round",
      "Resolve the collision",
      "Brake in time",
    ]);
    const choices = play.choices();
    if (game === "deadlands") play.follow("all");
    play.next();
    expect(places(play)).toEqual([30, 30 + 2 * radius, 120]);
    expect(play.choices().map(({ id }) => id)).toEqual(choices.map(({ id }) => id));
  });

  it("that is got round lets both make the rest of their move", () => {
    const play = closing();
    play.follow(1, SUCCESS[game]);
    expect(places(play)).toEqual([60, 40 + 2 * radius, 60]);
    expect([play.sheet("A").x, play.sheet("A").moveLeft, play.choices()]).toEqual([-2 * radius - 1, undefined, []]);
    expect(verifyScene(play.scene)).toEqual([]);
  });

  it("that is set aside lets pass, and the log says so", () => {
    const play = closing();
    const acted = play.act({ type: "dismiss", which: 2 });
    expect(said(acted)).toContain("word, A gets past B.");
    expect([play.sheet("A").x, places(play), play.choices()]).toEqual([0, [60, 40 + 2 * radius, 60], []]);
  });

  it("ends when the pursuer brakes to the other's speed", () => {
    const play = closing();
    play.follow(3, { avenir: {}, kindust: SUCCESS.kindust, deadlands: { dice: [8, 7, 8, 2, 1] } }[game]);
    expect(play.sheet("A")[speedField(game)]).toBeCloseTo(play.sheet("B")[speedField(game)]);
    expect([places(play), play.choices()]).toEqual([[40, 40 + 2 * radius, 60], []]);
  });

  it("doesn't come back on the same spot after a collision from behind", () => {
    const play = closing();
    play.act({ type: "follow", task: crashOf(play).id });
    play.act({ type: "dismiss", which: "all" });
    play.next();
    expect(play.choices()).toEqual([]);
    expect(play.sheet("B").y - play.sheet("A").y).toBeCloseTo(2 * radius, 1);
    expect(play.sheet("A").y).toBeGreaterThan(50);
  });

  it("makes a pursuer wait, then meet the car that has crashed", () => {
    const play = roadside(game);
    play.block("Wall", WALL);
    play.car("A", { ...NORTH, y: 20 });
    play.car("B", { ...NORTH, y: 0 });
    play.next();
    expect([play.sheet("A").y, play.sheet("B").y]).toEqual([40 - radius, 40 - 3 * radius]);
    expect(new Set(play.choices().map(({ actor }) => actor))).toEqual(new Set(["A"]));
    play.act({ type: "follow", task: crashOf(play).id, chain: true });
    expect(crashOf(play)).toMatchObject({ actor: "B", target: "A" });
    expect(play.sheet("A").y - play.sheet("B").y).toBeCloseTo(2 * radius);
  });

  it("moves no wall when its roll is given another target", () => {
    const play = closing();
    play.block("Block", { x: 200, y: 200 });
    play.follow(1, { target: "Block", seed: 3 });
    expect(play.sheet("Block")).toMatchObject({ x: 200, y: 200 });
  });

  it("is followed by its collision when braking is not enough", () => {
    const play = roadside(game);
    play.block("Wall", WALL);
    play.car("A", { ...NORTH, y: 0, metres: 240 });
    play.next();
    play.follow(3, { avenir: {}, kindust: SUCCESS.kindust, deadlands: { dice: [2, 2, 1] } }[game]);
    expect([play.choices(), play.due()[0]]).toMatchObject([[], { target: "Wall", optional: false }]);
  });
});

describe("in Kindust, the map decides the kind of collision", () => {
  it("head-on at 168 km/h after a failed observation, which stops both", () => {
    const play = roadside("kindust");
    play.car("A", { ...NORTH, y: 0, speed: 108 });
    play.car("B", { x: 0, y: 100, heading: 180, speed: 60 });
    play.next();
    const { entries } = play.follow(1, { input: { observationMargin: -1 }, chain: true, dice: [3, 3] });
    expect(entries.flatMap(({ played }) => played?.outcome.damage ?? [])).toEqual([51, 51]);
    expect([play.sheet("A").speed, play.sheet("B").speed]).toEqual([0, 0]);
  });

  it.each([
    [{ x: 0, y: 30 }, 0, "head-on"],
    [WALL, 0, "head-on"],
    [{ points: line("5 0; 5 200") }, 20, "side"],
  ])("against %o, on a heading of %d: %s", (block, heading, kind) => {
    const play = roadside("kindust");
    play.block("Block", block);
    play.car("A", { x: 0, y: 0, heading });
    play.next();
    play.follow(1, { input: { observationMargin: -1 } });
    expect(played(play.follow(1, { dice: [1] })).request.input.kind).toBe(kind);
  });

  it.each([
    [45, "same-direction"],
    [315, "same-direction"],
    [46, "side"],
    [134, "side"],
    [135, "head-on"],
    [225, "head-on"],
  ])("between a car going north and one just ahead, on a heading of %d: %s", (heading, kind) => {
    const play = roadside("kindust");
    play.car("A", { ...NORTH, y: 0 });
    play.car("B", { x: 0, y: 2, heading, metres: 30 });
    expect(played(play.do("collision", { actor: "A", target: "B" })).request.input.kind).toBe(kind);
  });

  it.each([
    [50, "C"],
    [400, "B"],
  ])("and the third vehicle, which must be within reach: at %d m, %s is struck", (y, target) => {
    const play = roadside("kindust");
    play.car("A", { ...NORTH, y: 0 });
    play.car("B", { ...NORTH, y: 20, metres: 30 });
    play.car("C", { x: -4, y, heading: 180 });
    play.do("manoeuvre", { actor: "A", target: "B", input: { observationMargin: -4 } });
    expect(play.listed()).toEqual([`collision A ${target}`]);
    expect(play.sheet("A").y).toBe(play.sheet(target).y - 2);
  });
});

it("in Kindust, a car that a shunt has stopped is not left out of control", () => {
  const play = roadside("kindust");
  play.car("A", { ...NORTH, y: 0 });
  play.car("B", { ...NORTH, y: 20, speed: 0 });
  play.next();
  play.follow(2, { chain: true, dice: [1, 1] });
  expect([play.sheet("A"), play.due()]).toMatchObject([{ y: 18, speed: 0, controlLost: false }, []]);
});

describe("a skid", () => {
  it("in Kindust is measured to the edge of what it touches", () => {
    const play = roadside("kindust");
    play.block("Bus", { x: 0, y: 9, width: 10 });
    play.car("A", { ...NORTH, y: 0 });
    expect(played(play.do("failure", { actor: "A", dice: [1] })).request.input.obstacleDistance).toBe(3);
    expect([play.sheet("A").y, play.listed()]).toEqual([3, ["collision A Bus"]]);
  });

  it("in Deadlands that ends on a wall is a crash", () => {
    const play = roadside("deadlands");
    play.block("Wall", { points: line("-32 -9; -32 9") });
    play.car("A", { ...NORTH, y: 0 });
    play.do("turn", { actor: "A", input: { angle: 60 }, dice: [2, 2] });
    expect([play.sheet("A").x, play.listed()]).toEqual([-30, ["crash A Wall"]]);
  });

  it("in Avenir never takes a car that is out of control beyond a wall", () => {
    const play = roadside("avenir");
    play.block("Wall", { points: line("-50 100; 50 100") });
    play.car("A", { ...NORTH, y: 0, speed: 120, controlLost: true });
    play.next();
    expect(play.choices().map(({ rule }) => rule)).toEqual(["avenir.obstacle"]);
    play.do("loss-of-control", { actor: "A", seed: 1 });
    expect(play.sheet("A").y).toBe(99);
    expect(play.listed()).toContain("obstacle A Wall");
  });

  it("in Avenir comes after the collision and before the roll for control, and stops at the other car", () => {
    const play = roadside("avenir");
    play.car("A", { ...NORTH, y: 0, speed: 72 });
    play.car("B", { ...NORTH, y: 52, speed: 36 });
    play.next();
    play.follow(1, { dice: [99] });
    play.follow(1);
    const rules = play.listed().filter((one) => !one.startsWith("vehicle-damage"));
    expect(rules).toEqual(["loss-of-control A", "driving-test A", "driving-test B"]);
    play.do("loss-of-control", { actor: "A", seed: 1 });
    expect([play.sheet("A").y, play.sheet("B").y]).toEqual([100, 102]);
    expect(play.due().find(({ rule, actor }) => rule.endsWith("test") && actor === "A").optional).toBe(false);
  });
});

describe("what the rules forbid is left to the game master's word", () => {
  const WRECK = { lost: 900 };
  it.each([
    ["kindust", { controlLost: true }, "speed", { wanted: 100 }],
    ["kindust", { controlLost: true }, "manoeuvre", { angle: 30, margin: 0 }],
    ["kindust", { structure: 0, speed: 0 }, "speed", { wanted: 30 }],
    ["kindust", { structure: 0, speed: 0 }, "manoeuvre", { manoeuvre: "regain-control", margin: 0 }],
    ["kindust", { speed: 0 }, "failure", {}],
    ["avenir", { speed: 0 }, "loss-of-control", {}],
    ["avenir", { structure: 0 }, "driving-test", { angle: 30 }],
    ["avenir", { controlLost: true }, "speed", { wanted: 30 }],
    ["deadlands", WRECK, "speed", { wanted: 30 }],
    ["deadlands", WRECK, "turn", { angle: 30 }],
  ])("in %s, for a vehicle with %o: %s %o", (game, fields, rule, input) => {
    const play = roadside(game);
    play.car("A", fields);
    expect(refusalOf(() => play.do(rule, { actor: "A", input })).code).toBe("not-allowed");
    expect(said(play.do(rule, { actor: "A", input, anyway: true }))).toContain("The game master allows it.");
  });

  it.each(["kindust", "avenir"])("and in %s a wreck at a standstill has nothing due", (game) => {
    const play = roadside(game);
    play.car("A", { ...NORTH, y: 0, structure: 0, speed: 0, controlLost: true });
    play.next();
    expect([play.due(), play.chase("A"), play.sheet("A").y]).toEqual([[], {}, 0]);
  });

  it.each([
    [{ pace: 0, cruise: 20 }, "speed", [{ wanted: 30 }, { wanted: 40 }], { wanted: 41, tn: 3 }],
    [{ climbMode: "fixed", climb: 5 }, "climb", [{ metres: 3 }, { metres: 2 }], { metres: 1 }],
    [{ climbMode: "ratio", climb: 2 }, "climb", [{ metres: 10 }, { metres: 5 }], { metres: 1 }],
    [{ climbMode: "ratio", climb: 2, altitude: 90 }, "climb", [{ metres: -10 }, { metres: -5 }], { metres: -1 }],
  ])("in Deadlands, past the round's limit: %o", (fields, rule, within, past) => {
    const play = roadside("deadlands");
    play.car("A", fields);
    for (const input of within) play.do(rule, { actor: "A", input });
    expect(refusalOf(() => play.do(rule, { actor: "A", input: past })).code).toBe("not-allowed");
    expect(said(play.do(rule, { actor: "A", input: past, anyway: true }))).toContain("The game master allows it.");
    play.next();
    expect(play.do(rule, { actor: "A", input: past }).warnings).toEqual([]);
  });
});

describe("in Deadlands", () => {
  it("a ram counts a rider's riding", () => {
    const play = roadside("deadlands");
    play.car("A", {});
    play.add("Rider", "character", { dodge: "1d6", riding: "4d6" });
    expect(played(play.do("ram", { actor: "A", target: "Rider" })).outcome.tn).toBe(5 + 4);
  });

  it("shots at a moving target don't count towards ranging", () => {
    const play = roadside("deadlands");
    play.car("A", {});
    play.add("Gun", "gun", { damageDice: "3d8" });
    const fire = () => {
      play.set("Gun", { loaded: true });
      return played(play.do("artillery", { actor: "Gun", target: "A", input: { trait: "1d12" } })).request.input;
    };
    fire();
    play.set("A", { pace: 0 });
    expect([fire().shotsFired, fire().shotsFired]).toEqual([0, 1]);
  });

  it("water that reaches a damage step brings its reliability check", () => {
    const play = roadside("deadlands");
    play.car("A", { boat: true, step: 10, lost: 18 });
    play.do("flooding", { target: "A", dice: [3] });
    expect(play.due()[0]).toMatchObject({ rule: "deadlands.reliability", target: "A", input: { penalty: 1 } });
  });

  it("a card's move stops at what it meets, and later cards add to what is held", () => {
    const play = roadside("deadlands");
    play.block("Wall", { points: line("-50 12; 50 12") });
    play.car("A", { ...NORTH, y: 0 });
    play.set("A's driver", { actionCards: ["KH", "9D", "3C"], cardsDealt: 3 });
    play.do("play-card");
    play.do("play-card");
    expect(play.sheet("A").y).toBe(10);
    play.act({ type: "dismiss", which: 1 });
    expect(play.sheet("A").y).toBe(40);
  });
});

it("says once that two have collided, when a Kindust driver brakes too little", () => {
  const play = roadside("kindust");
  play.car("A", { ...NORTH, y: 0, metres: 150 });
  play.car("B", { ...NORTH, y: 40, metres: 0 });
  play.next();
  const { scene, entries } = play.do("speed", { actor: "A", input: { wanted: 170 }, chain: true });
  expect(summaryOf(scene, entries).events.filter((event) => event.includes("collide"))).toEqual(["A and B collide."]);
});

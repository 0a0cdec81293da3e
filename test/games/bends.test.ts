import { describe, expect, it } from "vitest";
import { verifyScene } from "../../src/scenes-api.ts";
import { GAMES, roadside, speedField } from "./roadside.ts";

/** East for 300 m, then a right-angled corner to the left. */
const CORNER = "0 0; 300 0; 300 900";
const seat = (along, lane = 1, more = {}) => ({ road: "Road", lane, along, ...more });
const played = ({ entries }) => entries[0].played;

const SUCCESS = { avenir: { dice: [1] }, kindust: { input: { margin: 0 } }, deadlands: { dice: [7, 7] } };

function onRoad(game, points = CORNER, fields = {}) {
  const play = roadside(game);
  play.road(points, fields);
  return play;
}
const bends = (play) => play.due().filter(({ input }) => input.purpose === "bend");

describe.each(GAMES)("on a road in %s", (game) => {
  it("a vehicle stops at a bend for the game's manoeuvre, then goes on along its lane", () => {
    const play = onRoad(game);
    play.car("A", seat(280));
    play.next();
    expect(play.sheet("A").along).toBe(300);
    expect(bends(play)).toMatchObject([{ actor: "A", text: "Take the bend: 90° left", optional: false }]);
    play.act({ type: "follow", task: bends(play)[0].id, ...SUCCESS[game] });
    // Its lane is on the outside of the corner, 2.5 m from the middle: 60 m there is a little less along the road.
    expect(play.sheet("A")).toMatchObject({ x: 302.5, heading: 0, road: "Road" });
    expect(play.sheet("A").y).toBeCloseTo(37.33, 1);
    expect([bends(play), verifyScene(play.scene)]).toEqual([[], []]);
  });

  it("traffic takes bends and slows behind others with nothing due, and picks up again", () => {
    const play = onRoad(game);
    play.car("Slow", seat(290, 1, { traffic: true, metres: 30 }));
    play.car("Fast", seat(270, 1, { traffic: true }));
    const usual = play.sheet("Fast")[speedField(game)];
    for (const _ of [1, 2]) play.next();
    const [slow, fast] = [play.sheet("Slow"), play.sheet("Fast")];
    expect([play.due(), fast.heading, fast[speedField(game)]]).toEqual([[], 0, slow[speedField(game)]]);
    expect(slow.along - fast.along).toBeGreaterThan(game === "deadlands" ? 4 : 2);
    play.act({ type: "remove", name: "Slow" });
    play.next();
    expect(play.sheet("Fast")[speedField(game)]).toBe(usual);
  });

  it("traffic stops short of an obstacle when no lane is free", () => {
    const play = onRoad(game);
    play.block("Rock", seat(50));
    play.block("Log", seat(50, 2));
    play.car("Van", seat(0, 1, { traffic: true }));
    play.next();
    expect([play.due(), play.sheet("Van")[speedField(game)]]).toEqual([[], 0]);
    expect(play.sheet("Van").along).toBeLessThan(46);
  });

  it("four chasers among six cars of traffic take a bend with next and follow all", () => {
    const play = onRoad(game, "0 0; 300 0; 900 200");
    for (const rank of [0, 1, 2, 3]) play.car(`Chaser ${rank}`, seat(290 - 12 * rank, 1 + (rank % 2)));
    for (const rank of [0, 1, 2, 3, 4, 5]) play.car(`Van ${rank}`, seat(230 - 9 * rank, 1, { traffic: true }));
    play.next();
    const lucky = { avenir: { dice: [1, 1, 1, 1] }, kindust: { input: { margin: 0 } }, deadlands: {} }[game];
    play.follow("all", lucky);
    expect(play.due()).toEqual([]);
    for (const rank of [0, 1, 2, 3]) expect(play.sheet(`Chaser ${rank}`).along).toBeCloseTo(350 - 12 * rank, 0);
    expect(play.sheet("Van 0").along).toBeCloseTo(290, 0);
  });

  it("a vehicle can turn along the barrier outside a bend, wherever it meets it", () => {
    for (const y of [0.5, 1.5]) {
      const play = roadside(game);
      const fields = { barriers: "both", laneWidth: 5 };
      play.act({ type: "road", name: "Road", route: "100, left 90 radius 40, 300", fields });
      play.car("A", { x: 90, y, heading: 90 });
      play.next();
      expect(play.choices()[0].text).toBe("Try to get round");
    }
  });

  it("each button of the chase is one call, with nothing asked", () => {
    const play = onRoad(game, "0 0; 900 0", { lanes: 3 });
    play.car("A", seat(0, 2));
    play.car("B", seat(30, 2, { metres: 20 }));
    const calls = play.chase("A");
    const offered = Object.keys(calls).filter((move) => calls[move]);
    expect(offered).toEqual(["accelerate", "brake", "left", "right", "overtake", "ram"]);
    const after = (move, rest = {}) => {
      play.tap("A", move, { ...rest, input: { ...calls[move].input, ...rest.input } });
      const [sheet, listed] = [play.sheet("A"), play.listed()];
      play.undo();
      return { ...sheet, listed };
    };
    const easy = { ...SUCCESS, kindust: { input: { margin: 0, observationMargin: 0 } }, deadlands: {} }[game];
    const speed = play.sheet("A")[speedField(game)];
    expect(after("accelerate")[speedField(game)]).toBeGreaterThan(speed);
    expect(after("brake", game === "deadlands" ? { dice: [8, 7, 7, 1] } : {})[speedField(game)]).toBeLessThan(speed);
    expect(["left", "right", "overtake"].map((move) => after(move, easy).lane)).toEqual([3, 1, 3]);
    const rammed = after("ram", game === "deadlands" ? { dice: [7, 7] } : easy);
    expect(rammed).toMatchObject({ along: game === "deadlands" ? 26 : 28, listed: [expect.stringMatching(/A B$/)] });
  });

  it("a ram's approach comes off the next move", () => {
    const play = onRoad(game);
    play.car("A", seat(0));
    play.car("B", seat(game === "deadlands" ? 34 : 32, 1, { metres: 30 }));
    const call = play.chase("A").ram;
    play.act({ type: "do", ...call, ...SUCCESS[game], input: { ...call.input, ...SUCCESS[game].input } });
    play.act({ type: "remove", name: "B" });
    play.act({ type: "dismiss", which: "all" });
    play.next();
    expect(play.sheet("A").x).toBeCloseTo(60, 1);
  });

  it("a vehicle that is off the road can rejoin it", () => {
    const play = onRoad(game);
    play.car("A", { x: 100, y: -12, heading: 120 });
    const { rejoin } = play.chase("A");
    const luck = game === "deadlands" ? {} : SUCCESS[game];
    play.act({ type: "do", ...rejoin, ...luck, input: { ...rejoin.input, ...luck.input } });
    expect(play.sheet("A")).toMatchObject({ road: "Road", lane: 1, x: 100, heading: 90 });
  });
});

describe("a bend", () => {
  it("in Kindust has the angle, the speed and the worst surface of its whole length", () => {
    const play = onRoad("kindust", "0 0; 300 0; 310 5; 315 15; 315 900");
    play.add("Ice", "hazard", { road: "Road", along: 310, length: 5 });
    play.car("A", seat(280));
    play.next();
    const { input } = played(play.follow(1, { input: { margin: 0 } })).request;
    expect(input).toMatchObject({ manoeuvre: "turn", angle: 90, speed: 72, surface: "ice" });
  });

  it("that is missed in Kindust leads straight on, off the road", () => {
    const play = onRoad("kindust");
    play.car("A", seat(280));
    play.next();
    play.follow(1, { input: { margin: -1 }, chain: true, dice: [3] });
    expect(play.sheet("A")).toMatchObject({ y: -2.5, heading: 90, speed: 36 });
    expect(play.sheet("A").road).toBeUndefined();
  });

  it("that is missed in Avenir sends the car between its entry and its exit", () => {
    const play = onRoad("avenir");
    play.car("A", seat(280, 1, { speed: 75 }));
    play.next();
    play.follow(1, { dice: [99] });
    const [skid] = play.follow(1, { dice: [99, 1] }).entries[0].marks;
    const [from, to] = skid.points;
    expect([to.x - from.x, to.y - from.y].map((metres) => metres.toFixed(2))).toEqual(["7.07", "7.07"]);
  });

  it("that ends in a spin in Avenir leaves the car where its skid ends", () => {
    const play = onRoad("avenir");
    play.car("A", seat(280, 1, { speed: 75 }));
    play.next();
    play.follow(1, { dice: [99] });
    // 10 m to the north-east of (302.5, −2.5), then (1 + 3) × 30° round.
    play.follow(1, { dice: [1, 1, 1] });
    expect(play.sheet("A")).toMatchObject({ x: 309.57, y: 4.57, heading: 210, speed: 75 });
    expect(play.sheet("A").moveLeft).toBeUndefined();
  });

  it("in Deadlands is free up to 45°, and takes two turns past 90°", () => {
    const anglesOf = (points) => {
      const play = onRoad("deadlands", points);
      play.car("A", seat(280));
      play.next();
      const angles = bends(play).map(({ input }) => input.angle);
      return [angles, played(play.act({ type: "follow", task: bends(play)[0].id })).outcome.rollNeeded];
    };
    expect(anglesOf("0 0; 300 0; 600 300")).toEqual([[45], false]);
    expect(anglesOf("0 0; 300 0; 0 300")).toEqual([[67.5, 67.5], true]);
  });

  it("is not taken by a car that is out of control, which meets the barrier", () => {
    const play = onRoad("kindust", CORNER, { barriers: "both" });
    play.car("A", seat(280, 1, { controlLost: true }));
    play.next();
    expect(play.sheet("A")).toMatchObject({ x: 305, y: -2.5 });
    expect(play.choices()).toMatchObject([{ rule: "kindust.collision", actor: "A" }]);
  });
});

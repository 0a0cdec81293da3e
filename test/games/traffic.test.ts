import { describe, expect, it } from "vitest";
import { freeSeatFor, readerOf, summaryOf, viewFor } from "../../src/scenes.ts";
import { GAMES, roadside } from "./roadside.ts";

const seat = (along, lane = 1, fields = {}) => ({ road: "Road", lane, along, ...fields });
const TRAFFIC = { traffic: true };
const eventsOf = ({ scene, entries }) => summaryOf(scene, entries).events;

function onRoad(game, fields = {}) {
  const play = roadside(game);
  play.road("0 0; 600 0", fields);
  return play;
}

describe.each(GAMES)("on a road of %s", (game) => {
  it("traffic goes round an obstacle by the oncoming lane once that is clear, and comes back", () => {
    const play = onRoad(game, { oncomingLanes: 1 });
    play.block("Rock", seat(150));
    play.car("Van", seat(100, 1, TRAFFIC));
    play.car("Bus", seat(200, 2, { ...TRAFFIC, oncoming: true }));
    const lanes = [1, 2, 3, 4, 5].map(() => play.next() && play.sheet("Van").lane);
    expect(lanes.join("")).toMatch(/^1+2+1+$/);
    expect(play.sheet("Van").along).toBeGreaterThan(160);
    expect(play.due()).toEqual([]);
  });

  it("traffic leaves the scene at the road's end, unless someone is aboard", () => {
    const play = onRoad(game);
    play.car("Van", seat(570, 1, TRAFFIC));
    play.car("Taxi", seat(570, 2, TRAFFIC));
    play.add("Fare", "character", { aboard: "Taxi" });
    expect(eventsOf(play.next())).toContain("Van drives out of the scene.");
    expect([play.sheet("Van"), play.sheet("Taxi").x]).toEqual([undefined, 630]);
  });

  it("a hidden road shows neither on a vehicle's sheet nor in the log", () => {
    const play = onRoad(game, { hidden: true });
    play.car("Car", seat(500, 1, { player: "Léa" }));
    play.tap(
      "Car",
      "left",
      { avenir: { dice: [1] }, kindust: { input: { ...play.chase("Car").left.input, margin: 0 } } }[game],
    );
    expect(play.sheet("Car").lane).toBe(2);
    for (const _ of [1, 2, 3]) {
      const { entities, log } = viewFor(play.scene, { player: "Léa" });
      expect(JSON.stringify([entities, log])).not.toMatch(/"(lane|along|road)"|lane 2|Lane|Along|the road/);
      play.next();
    }
  });

  it("vehicles that are set down on it each get a free place in a lane that goes their way", () => {
    const play = onRoad(game, { oncomingLanes: 1 });
    const seats = ["A", "B"].map((name) => {
      play.car(name, { x: -5, y: 20, metres: 0 });
      const stage = readerOf(play.scene);
      play.set(name, freeSeatFor(stage, stage.named(name)));
      return play.sheet(name);
    });
    expect(seats).toMatchObject([seat(0, 1, { heading: 90 }), seat(10, 1, { heading: 90 })]);
  });
});

it("a held move ends behind a vehicle that has made all of its own", () => {
  const play = onRoad("kindust");
  play.car("Ahead", seat(120));
  play.car("Behind", seat(100));
  const acted = play.set("Behind", { moveLeft: 0.5 });
  expect(eventsOf(acted)).toContain("Behind stays behind Ahead.");
  expect(play.sheet("Behind").moveLeft).toBeUndefined();
  expect(play.due()).toEqual([]);
});

describe("a Deadlands wagon", () => {
  it("is said to move when its driver's card ends", () => {
    const play = onRoad("deadlands");
    play.car("Wagon", seat(0));
    play.set("Wagon's driver", { quickness: "2d6", actionCards: ["KS", "2H"], cardsDealt: 2 });
    expect(eventsOf(play.act({ type: "done" }))).toContain("Wagon moves 30 m along its heading.");
  });

  it("keeps its pace to the centimetre", () => {
    const play = onRoad("deadlands");
    play.car("Wagon", seat(0, 1, { pace: 1.5 }));
    // One success takes off a quarter, which leaves 1.125.
    play.tap("Wagon", "brake", { dice: [5, 1, 1] });
    expect(play.sheet("Wagon").pace).toBe(1.13);
  });
});

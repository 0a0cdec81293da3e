import { describe, expect, it } from "vitest";
import { judge, offerOf, Prospect, undo, viewFor } from "../../src/scenes.ts";
import { render } from "../../src/text/phrase.ts";
import { GAMES, roadside } from "../games/roadside.ts";
import { refusalOf } from "./table.ts";

const LEA = { player: "Léa" };
const prospectOf = ({ scene }) => new Prospect(scene.kit, viewFor(scene, LEA), "Léa");
const rulesOf = ({ entries }) => entries.flatMap(({ played }) => played?.request.rule ?? []);

/** Léa drives Car. */
function drive(game, fields, road = "0 0; 300 0; 300 300") {
  const play = roadside(game);
  play.road(road);
  play.car("Car", { road: "Road", lane: 1, along: 0, ...fields });
  play.set("Car's driver", LEA);
  return play;
}

describe.each(GAMES)("a player who drives in %s", (game) => {
  it("is told which bend is due, and can't make it a gentler one", () => {
    const play = drive(game, { along: 280 });
    play.next();
    const prospect = prospectOf(play);
    const bend = prospect.due.find(({ title }) => render(title, "en") === "Take the bend: 90° left");
    expect(offerOf(prospect, bend)).toMatchObject({ reasons: [] });
    expect(offerOf(prospect, bend).choices).toEqual({});
    expect(refusalOf(() => judge(play.scene, { ...bend.action, input: { angle: 10 } }, LEA)).field).toBe("angle");
  });

  it("can't ram or overtake past a bend that is still to take", () => {
    const play = drive(game, { along: 280 });
    play.car("Parked", { road: "Road", lane: 1, along: 320, metres: 0 });
    play.next();
    expect(play.chase("Car")).toMatchObject({ ram: undefined, overtake: undefined });
  });

  it("is offered nothing twice", () => {
    const titles = prospectOf(drive(game))
      .atEase("Car's driver")
      .map(({ title }) => render(title, "fr"));
    expect(titles).toContain("Freiner");
    expect(titles).toEqual([...new Set(titles)]);
  });
});

it.each([
  ["avenir", { rule: "driving-test" }, [100]],
  ["kindust", { rule: "manoeuvre", input: { manoeuvre: "regain-control" } }, [5]],
])("in %s, a player tries to regain control once a round", (game, call, dice) => {
  const play = drive(game, { controlLost: true }, "0 0; 900 0");
  const roll = { type: "do", actor: "Car", ...call };
  play.act({ ...roll, dice });
  expect(refusalOf(() => judge(play.scene, roll, LEA)).message).toMatch(/already failed this round/);
  play.next();
  expect(viewFor(play.scene, LEA).due.map(({ text }) => text)).toContain("Roll to regain control");
  expect(judge(play.scene, roll, LEA).entries).not.toEqual([]);
});

describe("in Deadlands", () => {
  const headlineFor = ({ scene }) => viewFor(scene, LEA).log.at(-1).headline;

  it("a driver is told what comes of their roll on a road, unless it rests on hidden ice", () => {
    const play = drive("deadlands");
    play.add("Ice", "hazard", { road: "Road", along: 100, hidden: true });
    play.do("speed", { actor: "Car", input: { wanted: 50 } });
    expect(headlineFor(play)).toMatch(/50/);
    play.set("Car", { along: 120 });
    play.tap("Car", "brake");
    expect(
      viewFor(play.scene, LEA)
        .log.at(-1)
        .working.map(({ basis }) => basis),
    ).not.toContain("printed");
  });

  it("a passenger is told of their own cards", () => {
    const play = roadside("deadlands");
    play.car("Car", { x: 0, y: 0 });
    play.add("Ana", "character", { ...LEA, aboard: "Car", quickness: "2d6" });
    play.do("action-cards", { actor: "Ana" });
    expect(headlineFor(play)).toMatch(/^Ana /);
  });
});

it("tells a phone when play has gone to another scene", () => {
  const play = drive("kindust");
  play.act({ type: "add-scene", title: "Garage" });
  expect(viewFor(play.scene, LEA).evening).toBe(1);
  play.act({ type: "go", to: "Garage" });
  expect(viewFor(play.scene, LEA).evening).toBe(2);
  play.act({ type: "add-scene", title: "Dock" });
  play.act({ type: "go", to: "Dock" });
  expect(viewFor(play.scene, LEA).evening).toBe(3);
  expect(viewFor(undo(play.scene).scene, LEA).evening).toBe(2);
});

it("greys a due roll that the host would refuse", () => {
  const play = drive("deadlands");
  play.set("Car's driver", { quickness: "2d6" });
  play.block("Rock", { road: "Road", lane: 1, along: 30 });
  play.next();
  const prospect = prospectOf(play);
  const offer = offerOf(
    prospect,
    prospect.due.find(({ call }) => call.rule === "deadlands.brake"),
  );
  expect(offer.odds).toBeUndefined();
  expect(offer.reasons.map((one) => render(one, "en"))).toEqual([
    refusalOf(() => judge(play.scene, offer.action, LEA)).message,
  ]);
});

describe("physical dice at a live table", () => {
  it("lead on to what a player has no dice to throw for, and leave their next roll due", () => {
    const play = drive("avenir", { speed: 100, weaponDamage: 50 });
    play.car("Van", { road: "Road", lane: 2, along: 30 });
    play.act({ type: "dice", ...LEA, physical: true });
    const shot = { type: "do", rule: "shot", actor: "Car", target: "Van", chain: true, dice: [1] };
    expect(rulesOf(judge(play.scene, shot, LEA))).toEqual(["avenir.shot", "avenir.vehicle-damage"]);

    const crash = { type: "follow", which: 1, chain: true, dice: [100] };
    play.act({ type: "remove", name: "Van" });
    play.set("Car", { along: 280 });
    play.next();
    const failed = judge(play.scene, crash, LEA);
    expect(rulesOf(failed)[0]).toBe("avenir.driving-test");
    expect(viewFor(failed.scene, LEA).due).toHaveLength(1);
  });

  it("aren't asked of the game master for what follows a roll of the table", () => {
    const play = drive("avenir", { speed: 100, along: 290 });
    play.car("Van", { road: "Road", lane: 2, along: 200, speed: 100 });
    play.next();
    expect(play.listed()).toEqual(["driving-test Car", "driving-test Van"]);
    const all = { type: "follow", which: "all", forPlayers: true, masterDice: "physical" };
    expect(refusalOf(() => play.act(all)).code).toBe("needs-draw");
    const { entries, blocked } = judge(play.scene, all, {});
    expect(entries[0].played).toMatchObject({ actor: "Car", drawn: "rolled" });
    expect(blocked.map(({ task }) => task.actor)).toContain("Van");
  });
});

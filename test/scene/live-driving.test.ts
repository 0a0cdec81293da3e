import { describe, expect, it } from "vitest";
import { judge, offerOf, Prospect, viewFor } from "../../src/scenes.ts";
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

  it("is offered nothing twice", () => {
    const titles = prospectOf(drive(game))
      .atEase("Car's driver")
      .map(({ title }) => render(title, "fr"));
    expect(titles).toContain("Freiner");
    expect(titles).toEqual([...new Set(titles)]);
  });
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

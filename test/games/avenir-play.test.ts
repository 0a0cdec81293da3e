import { describe, expect, it } from "vitest";
import { marksOf } from "../../src/scene/views/overview.ts";
import { previewAction } from "../../src/scene/views/preview.ts";
import { sceneOdds, verifyScene } from "../../src/scenes-api.ts";
import { table } from "../scene/table.ts";

const CAR = { speed: 60, spaces: 60, armour: 10, structure: 1000, skill: 50, x: 0, y: 0, heading: 0 };

function chase(round = 1) {
  const play = table({ example: "city-chase" });
  for (let done = 1; done < round; done++) play.next();
  return play;
}

function street(vehicles, obstacles = {}) {
  const play = table({ game: "avenir" });
  for (const [name, fields] of Object.entries(vehicles)) play.add(name, "vehicle", { ...CAR, ...fields });
  for (const [name, fields] of Object.entries(obstacles)) play.add(name, "obstacle", fields);
  return play;
}

const due = (play) => play.due().map(({ rule, actor, target }) => [rule.slice(7), actor, target].join(" ").trim());
const played = ({ entries }) => entries[0].played;

describe("a round of L'Avenir du Véhicule", () => {
  it("moves each vehicle for ten seconds, and shows the gaps", () => {
    const play = chase(2);
    expect(["Mistral", "Vigile", "Colibri"].map((name) => play.sheet(name).x)).toEqual([260, 250, 245]);
    expect(play.view().gaps).toContainEqual({ from: "Mistral", to: "Vigile", distance: 10 });
    expect(play.due()).toEqual([]);
  });

  it("takes its length from the scene", () => {
    const play = street({ A: { speed: 36 } });
    play.act({ type: "settings", settings: { roundSeconds: 2 } });
    play.next();
    expect(play.sheet("A")).toMatchObject({ x: 0, y: 20 });
  });

  it("shows on the map what the next one will meet", () => {
    const line = marksOf(chase(2).scene).find(({ shape, owner }) => shape === "line" && owner === "Vigile");
    expect(line).toMatchObject({ points: [{ x: 250 }, { x: 500 }], touches: ["Mistral"] });
  });

  it("stops at the first meeting, and offers a roll to avoid it", () => {
    const play = chase(3);
    expect(due(play).slice(0, 2)).toEqual(["driving-test Vigile Mistral", "collision Vigile Mistral"]);
    expect(due(play)).not.toContain("obstacle Mistral Kiosque");
    expect(play.due().every(({ optional }) => optional)).toBe(true);
  });

  it("lets aircraft fly over what is on the ground, and stops a wreck", () => {
    const play = street({ Plane: { medium: "flying" }, Wreck: { x: 50, structure: 0 } }, { Wall: { x: 0, y: 50 } });
    play.next();
    expect(play.due()).toEqual([]);
    expect(play.sheet("Wreck")).toMatchObject({ y: 0, speed: 0 });
  });

  it("withdraws an offer when the vehicle is moved by hand", () => {
    const play = chase(3);
    play.move("Mistral", 300, 50);
    expect(due(play).join()).not.toContain("Mistral");
  });
});

describe("a collision in a scene of L'Avenir du Véhicule", () => {
  it("happens where the paths met, and wears the armour of the sides that touch", () => {
    const play = chase(3);
    play.follow(2);
    expect([play.sheet("Vigile").x, play.sheet("Mistral").x]).toEqual([290, 292]);
    play.follow("all", { dice: [3, 4, 55, 66] });
    // At 18 km/h, level 16.2 on Vigile and 22.68 on Mistral.
    expect(play.sheet("Vigile")).toMatchObject({
      speed: 81,
      armourFront: 21,
      structure: 450,
      controlLost: false,
    });
    expect(play.sheet("Mistral")).toMatchObject({
      speed: 81,
      armourRear: 0,
      structure: 314,
      controlLost: true,
    });
    expect(play.sheet("Mistral").armourFront).toBeUndefined();

    play.next();
    expect(play.due().filter(({ optional }) => !optional)).toMatchObject([
      { rule: "avenir.driving-test", actor: "Mistral" },
    ]);
    expect(due(play)).not.toContain("collision Vigile Mistral");
    play.follow("all", { dice: [65] });
    expect(play.sheet("Mistral").controlLost).toBe(false);
    expect(verifyScene(play.scene)).toEqual([]);
  });

  it("happens there too when it is asked for directly", () => {
    const play = chase(3);
    const { request } = played(play.do("collision", { actor: "Brunel", target: "Mistral" }));
    expect(request.input).toMatchObject({ angle: 0, locationA: "front", locationB: "rear" });
    expect(play.sheet("Vigile").x).toBe(290);
  });

  it("measures the angle and the side, and sends both along the sum of their velocities", () => {
    const play = street({ A: { speed: 30, y: -2 }, B: { speed: 30, heading: 270 } });
    const { request, outcome } = played(play.do("collision", { actor: "A", target: "B" }));
    expect(request.input).toMatchObject({ angle: 90, locationA: "front", locationB: "left" });
    expect(outcome.levelOnB).toBe(54);
    for (const name of ["A", "B"]) expect(play.sheet(name)).toMatchObject({ heading: 315, controlLost: true });
    expect(play.sheet("B").speed).toBeCloseTo(15 * Math.SQRT2);
  });

  it("is called off by a successful driving roll", () => {
    const play = chase(3);
    play.follow(1, { dice: [55] });
    expect(due(play)).not.toContain("collision Vigile Mistral");
    expect(play.sheet("Vigile").x).toBe(500);
  });

  it("follows a failed one, with the loss of control", () => {
    const play = chase(3);
    play.follow(1, { dice: [56] });
    expect(due(play).slice(0, 2)).toEqual(["collision Vigile Mistral", "loss-of-control Vigile"]);
    expect(play.due()[0].optional).toBe(false);
  });

  it("takes a vehicle through a flimsy obstacle, and out on the far side", () => {
    const play = chase();
    play.act({ type: "remove", name: "Vigile" });
    play.next();
    play.next();
    play.do("obstacle", { actor: "Mistral", target: "Kiosque" });
    expect(play.sheet("Mistral").x).toBe(403);
    play.follow("all", { dice: [1, 1] });
    // 40 % of level 259.2, and 80 % of the speed lost.
    expect(play.sheet("Mistral")).toMatchObject({
      speed: 14.4,
      armourFront: 0,
      structure: 236,
      controlLost: false,
    });
  });

  it("damages a slow vehicle that is treated as an obstacle", () => {
    const play = street({ A: { speed: 20 }, B: { speed: 0, y: 2 } });
    play.do("obstacle", { actor: "A", target: "B", input: { reflectivity: 50 }, chain: true, dice: [1, 1] });
    expect(play.sheet("A")).toMatchObject({ speed: 0, structure: 997 });
    expect(play.sheet("B")).toMatchObject({ armourRear: 0, structure: 985 });
  });

  it("gives odds from the sheets", () => {
    const { odds } = sceneOdds(chase().scene, {
      type: "do",
      rule: "driving-test",
      actor: "Mistral",
      odds: ["success"],
    });
    expect(odds.success.values.find(({ value }) => value).p).toBe(0.65);
  });
});

describe("an accident in a scene of L'Avenir du Véhicule", () => {
  it("doesn't happen when the turn succeeds", () => {
    const play = chase(2);
    play.do("driving-test", { actor: "Nadia", input: { intendedHeading: 0 }, dice: [65] });
    expect(play.sheet("Mistral").heading).toBe(0);
  });

  it("skids between the two headings, into what stands there", () => {
    const play = chase(2);
    play.do("driving-test", { actor: "Mistral", input: { intendedHeading: 0 }, dice: [66] });
    expect(previewAction(play.scene, { type: "follow" }).marks).toMatchObject([{ touches: ["Platane"] }]);
    play.follow(1, { dice: [61, 2] });
    expect(play.sheet("Mistral")).toMatchObject({ x: 267.59, y: 7.59, heading: 90, tyreDamage: 7 });
    expect(due(play)).toEqual(["obstacle Mistral Platane"]);

    play.follow("all", { dice: [3] });
    // 80 % of level 259.2, plus 3, less 20 of armour.
    expect(play.sheet("Mistral")).toMatchObject({ x: 267.59, y: 7.59, speed: 0, structure: 130 });
    expect(play.due()).toEqual([]);
    expect(verifyScene(play.scene)).toEqual([]);
  });

  it("turns a vehicle that spins, and draws it", () => {
    const play = street({ A: { speed: 75 } });
    const { entries } = play.do("loss-of-control", { actor: "A", dice: [30, 3, 4] });
    expect(play.sheet("A")).toMatchObject({ y: 10, heading: 180, speed: 75, tyreDamage: 4 });
    expect(entries[0].marks).toMatchObject([{ shape: "line" }, { shape: "spin", from: 0, angle: 180 }]);
  });

  it("deals each rollover to its own side", () => {
    const play = street({ A: { speed: 120 } });
    play.do("loss-of-control", { actor: "A", chain: true, dice: [5, 5, 1, 2, 3] });
    // Levels 216 and 54: the first takes the armour on top.
    expect(play.sheet("A")).toMatchObject({ y: 13, speed: 0, armourTop: 0, structure: 735, tyreDamage: 11 });
  });

  it("meets an obstacle at the speed of the rollover that reaches it", () => {
    const play = street({ A: { speed: 120 } }, { Wall: { x: 0, y: 12, material: "brick" } });
    play.do("loss-of-control", { actor: "A", dice: [1, 1, 1] });
    expect(play.due().at(-1)).toMatchObject({ rule: "avenir.obstacle", target: "Wall", input: { speed: 60 } });
  });

  it("doesn't skid into a vehicle that goes as fast the same way", () => {
    const play = street({ A: {}, B: { y: 2 } });
    play.do("loss-of-control", { actor: "A", dice: [1] });
    expect(play.due()).toEqual([]);
  });

  it("takes the grip from the scene", () => {
    const play = street({ A: { speed: 20 } });
    play.act({ type: "settings", settings: { grip: 20 } });
    expect(played(play.do("loss-of-control", { actor: "A", dice: [1] })).outcome.row).toBe(3);
  });

  it("leaves collisions to the game master when there is no map", () => {
    const play = street({ A: { speed: 20, x: null, y: null } });
    play.do("loss-of-control", { actor: "A" });
    expect(due(play)).toEqual(["collision A", "obstacle A"]);
  });

  it("brings up a stall each round, until the pilot recovers at -20", () => {
    const play = chase();
    play.do("loss-of-control", { actor: "Colibri", chain: true, dice: [41] });
    expect(play.sheet("Colibri")).toMatchObject({ speed: 40.5, stalled: true });
    play.next();
    play.follow("all", { dice: [40] });
    expect(play.sheet("Colibri").stalled).toBe(false);
    expect(play.due()).toEqual([]);
  });

  it("draws an accident path, and moves nothing", () => {
    const play = chase(2);
    const [entry] = play.do("accident-path", { actor: "Mistral", input: { intendedHeading: 0 } }).entries;
    expect(entry).toMatchObject({ changes: [], marks: [{ touches: ["Platane"] }] });
  });
});

describe("damage in a scene of L'Avenir du Véhicule", () => {
  it("attacks the passenger who is named with the structure lost", () => {
    const play = chase();
    play.do("vehicle-damage", { target: "Oscar", input: { damage: 32, location: "gauche" } });
    expect(play.sheet("Mistral")).toMatchObject({ armourLeft: 0, structure: 308 });
    expect(play.sheet("Oscar").attacks).toEqual([12]);
    expect(play.sheet("Nadia").attacks).toEqual([]);
  });

  it("attacks the driver, and not a passenger who was there first", () => {
    const play = street({ Van: {} });
    play.add("Rider", "character", { aboard: "Van" });
    play.add("Driver", "character", { aboard: "Van" });
    play.set("Van", { driver: "Driver" });
    play.do("vehicle-damage", { target: "Van", input: { damage: 15, cabinCritical: true } });
    expect(["Rider", "Driver"].map((name) => play.sheet(name).attacks)).toEqual([[], [5]]);
  });

  it("attacks the driver when nobody is named", () => {
    const play = chase();
    play.do("vehicle-damage", { target: "Mistral", input: { damage: 25, cabinCritical: true } });
    expect(play.sheet("Nadia").attacks).toEqual([5]);
  });
});

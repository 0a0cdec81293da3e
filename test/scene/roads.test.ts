import { describe, expect, test } from "vitest";
import { generatorFor } from "../../src/chance/generator.ts";
import { roadwaysIn, seatOf } from "../../src/engine/play/roadway.ts";
import { piecesIn } from "../../src/ground/lines.ts";
import { touchOn } from "../../src/ground/segments.ts";
import { chaseMoves, previewAction, readerOf, sureResultOf } from "../../src/scenes.ts";
import { exportSheets, importSheet, openScene, saveScene, viewFor, viewLedger } from "../../src/scenes-api.ts";
import { CARS } from "../games/roadside.ts";
import { refusalOf, table } from "./table.ts";

/** Eastwards from the origin. Its two lanes of 3.5 m have their middles at y = −1.75 and 1.75. */
function onRoad(route = "300, left 90 radius 50, 300", fields = {}, game = "kindust") {
  const play = table({ game });
  play.act({ type: "road", name: "N7", route, fields });
  return play;
}
const namesIn = (play) => play.view().entities.map(({ name }) => name);
const roadway = (play) => roadwaysIn(readerOf(play.scene))[0];
const bendsOf = (play) =>
  roadway(play)
    .bends()
    .map(({ angle, side }) => `${angle} ${side}`);
const rowsOf = (view) => view.chases[0].rows;

describe("laying out a road", () => {
  test("a route reads the same in both languages", () => {
    const english = onRoad(
      "300 m, 60° left, straight 200, ice 40 lane 1, right 90 radius 30, 50, obstacle lane 2, 9.5",
    );
    const french = onRoad([
      "300",
      "Virage à gauche de 60°; ligne droite 200",
      "verglas 40 m voie 1\ndroite 90 rayon 30, 50, obstacle voie 2, 9,5",
    ]);
    expect(french.view().entities).toEqual(english.view().entities);
    expect(bendsOf(english)).toEqual(["60 left", "90 right"]);
    // 300 m, a sixth of a circle of 50 m, and 200 m.
    expect(english.sheet("Ice 1")).toMatchObject({ road: "N7", along: 552, length: 40, lane: 1, surface: "ice" });
    expect(english.sheet("Obstacle 1")).toMatchObject({ lane: 2, along: 689 });
  });

  test.each([
    "",
    "left",
    "obstacle",
    "300, sideways 20",
    "300,200",
    "-5",
    "left 400",
    "ice 20 lane 3",
    "100 lane 1",
    "2000000",
  ])("the route %j is refused", (route) => expect(refusalOf(() => onRoad(route)).code).toBe("bad-input"));

  test("a drawn road has its corners rounded, and goes on from its end", () => {
    const play = table({ game: "avenir" });
    const draw = (...points) => play.act({ type: "road", name: "N7", points: points.map(([x, y]) => ({ x, y })) });
    draw([0, 0], [200, 0]);
    draw([200, 0], [200, 200]);
    play.act({ type: "road", name: "N7", route: "right 30, 100" });
    expect(bendsOf(play)).toEqual(["90 left", "30 right"]);
    expect(roadway(play).bends()[0].start).toBeCloseTo(160);
  });

  test.each(["motorway", "town", "mountain"])("a %s comes from its seed, and never crosses itself", (style) => {
    const generate = (seed) => {
      const play = table({ game: "deadlands" });
      play.act({ type: "road", style, seed, length: 2500 });
      return play;
    };
    expect(generate(1).view()).toEqual(generate(1).view());
    expect(generate(1).view()).not.toEqual(generate(2).view());
    for (const seed of [1, 2, 3]) {
      const road = roadway(generate(seed));
      expect(road.length).toBeGreaterThan(2490);
      const [right, left] = [1, -1].map((side) => piecesIn(road.course.lineAt(side * road.reach)));
      expect(right.some((piece) => left.some((other) => touchOn(piece, other)))).toBe(false);
    }
  });

  test("a seed keeps its road", () => {
    const play = table({ game: "kindust" });
    play.act({ type: "road", style: "town", seed: 7, length: 1200 });
    expect(bendsOf(play)).toMatchInlineSnapshot(`
      [
        "90 right",
        "90 left",
        "90 left",
        "90 right",
      ]
    `);
  });

  test("only the games that drive have roads, and the workshop doesn't shelve them", () => {
    expect(refusalOf(() => onRoad("100", {}, "starship")).code).toBe("not-allowed");
    expect(JSON.stringify(viewLedger(onRoad("100, ice 20", {}, "deadlands").scene))).not.toContain("N7");
  });
});

describe("what is on a road", () => {
  test("has its place and heading follow", () => {
    const play = onRoad();
    play.add("Red", "vehicle", { lane: 1, along: 100 });
    expect(play.sheet("Red")).toMatchObject({ road: "N7", x: 100, y: -1.75, heading: 90 });
    play.set("Red", { lane: 2, along: roadway(play).length - 50, oncoming: true });
    expect(play.sheet("Red")).toMatchObject({ x: 348.25, y: 300, heading: 180 });
    play.set("N7", { lanes: 1 });
    expect(play.sheet("Red")).toMatchObject({ lane: 1, x: 350 });
  });

  test("is put in a lane when dropped on it, and leaves it when put elsewhere", () => {
    const play = onRoad();
    play.add("Red", "vehicle");
    play.move("Red", 80, 3);
    expect(play.sheet("Red")).toMatchObject({ road: "N7", lane: 2, along: 80, y: 1.75, heading: 90 });
    play.move("Red", 80, 4);
    expect(play.sheet("Red")).not.toHaveProperty("lane");
    expect(play.sheet("Red")).toMatchObject({ x: 80, y: 4 });
  });

  test("several alike line up in their lane, and a model keeps no place on it", () => {
    const play = onRoad();
    play.act({ type: "add", name: "Cop", kind: "vehicle", count: 2, fields: { lane: 2, along: 30 } });
    expect(["Cop 1", "Cop 2"].map(play.sheet)).toMatchObject([
      { lane: 2, along: 30 },
      { lane: 2, along: 40 },
    ]);
    play.act({ type: "add", name: "Spare", from: "Cop 1" });
    expect(play.sheet("Spare")).not.toHaveProperty("along");
  });

  test("several that are set down together line up in a lane", () => {
    const play = onRoad();
    play.act({ type: "add", name: "Cop", kind: "vehicle", count: 3 });
    play.act({ type: "move", name: "Cop 1", x: 30, y: 1, with: ["Cop 2", "Cop 3"] });
    expect(["Cop 1", "Cop 2", "Cop 3"].map(play.sheet)).toMatchObject(
      [30, 40, 50].map((along) => ({ lane: 2, along })),
    );
  });

  test("an aircraft stays over it", () => {
    const play = onRoad(undefined, {}, "avenir");
    play.add("Bird", "vehicle", { medium: "flying" });
    play.move("Bird", 80, 3);
    expect(play.sheet("Bird")).not.toHaveProperty("road");
  });

  test.each([
    [{ lane: 3 }, "lane"],
    [{ along: 700 }, "along"],
    [{ road: "N8" }, "road"],
  ])("%j is refused", (fields, field) => {
    expect(refusalOf(() => onRoad().add("Red", "vehicle", fields)).field).toBe(field);
  });

  test("comes back from an export, and from a file", () => {
    const play = onRoad("300, ice 20, obstacle, 50", { barriers: "both" });
    play.add("Red", "vehicle", { lane: 2, along: 10, oncoming: true });
    play.act({ type: "rename", name: "N7", to: "N8" });
    const csv = exportSheets(play.scene, "csv");
    const { scene } = importSheet(table({ game: "kindust" }).scene, csv, { fileName: "a.csv" });
    expect(exportSheets(scene, "csv")).toBe(csv);
    expect(exportSheets(openScene(saveScene(play.scene)), "csv")).toBe(csv);
  });

  test.each([
    ["kindust", "manoeuvre", "surface", ["gravel", "ice"]],
    ["avenir", "loss-of-control", "grip", [20, 40]],
    ["avenir", "driving-test", "modifier", [-20, -40]],
    ["deadlands", "turn", "modifier", [-2, -4]],
  ])("in %s, its surface feeds %s", (game, rule, input, expected) => {
    const play = onRoad("100, ice 50 lane 2, 100", { surface: "gravel" }, game);
    const found = [1, 2].map((lane) => {
      play.add(`In ${lane}`, "vehicle", { lane, along: 120 });
      return previewAction(play.scene, { type: "do", rule, actor: `In ${lane}` }).values[input];
    });
    expect(found).toEqual(expected);
  });

  test.each(["avenir", "kindust", "deadlands"])("in %s, stays where its lane says, whatever is edited", (game) => {
    const [play, dice] = [onRoad(undefined, { barriers: "both" }, game), generatorFor(5)];
    const oneOf = (some) => some[dice.die(some.length) - 1];
    const edits = [
      () => ({ type: "traffic", count: 2 }),
      () => ({ type: "road", name: "N7", route: "right 40, wet 30, obstacle" }),
      () => ({ type: "set", name: "N7", fields: { lanes: dice.die(4), barriers: oneOf([null, "left", "both"]) } }),
      () => ({ type: "move", name: oneOf(namesIn(play)), x: dice.die(300), y: dice.die(12) - 6 }),
      () => ({
        type: "set",
        name: oneOf(namesIn(play)),
        fields: oneOf([{ heading: 10 }, { lane: 2 }, { road: null }]),
      }),
      () => ({ type: "remove", name: oneOf(namesIn(play).slice(1).concat("nobody")) }),
    ];
    let checked = 0;
    for (let step = 0; step < 60; step++) {
      try {
        play.act(oneOf(edits)());
      } catch (error) {
        if (error.name !== "Refusal") throw error;
      }
      const stage = readerOf(play.scene);
      for (const sheet of stage.sheets.filter(({ kind }) => kind !== "hazard")) {
        const seat = seatOf(stage, sheet);
        expect(seat === undefined).toBe(sheet.lane === undefined);
        if (seat && ++checked) expect(sheet).toMatchObject(seat.roadway.placeAt(seat));
      }
      const { barriers } = play.sheet("N7");
      expect(stage.sheets.filter(({ barrierOf }) => barrierOf)).toHaveLength(
        barriers === "both" ? 2 : barriers ? 1 : 0,
      );
    }
    expect(checked).toBeGreaterThan(100);
  });
});

describe("barriers", () => {
  test("stand a metre outside the lanes, stop a line but not the eye, and go with their road", () => {
    const play = onRoad("200", { barriers: "right" });
    expect(play.sheet("N7 rail 1").points).toEqual([
      { x: 0, y: -4.5 },
      { x: 200, y: -4.5 },
    ]);
    const { walls } = readerOf(play.scene);
    const across = [
      { x: 50, y: 0 },
      { x: 50, y: -10 },
    ] as const;
    expect([walls.solid().isClear(...across), walls.opaque().isClear(...across)]).toEqual([false, true]);
    play.add("Red", "vehicle", { along: 5 });
    play.act({ type: "remove", name: "N7" });
    expect(namesIn(play)).toEqual(["Red"]);
    expect(play.sheet("Red")).toMatchObject({ x: 5, y: -1.75 });
  });
});

describe("traffic", () => {
  test("is added ahead of the chase in one step, each car going its lane's way, with no turn", () => {
    const play = onRoad("2000", { oncomingLanes: 1 });
    play.add("Red", "vehicle", { along: 500 });
    play.act({ type: "traffic", count: 12, speed: 70, lang: "fr" });
    const cars = play.view().entities.filter(({ name }) => name.startsWith("Voiture"));
    expect(cars).toHaveLength(12);
    for (const { fields } of cars) {
      expect(fields).toMatchObject({ traffic: true, speed: 70, heading: fields.lane === 1 ? 90 : 270 });
      expect(fields.along).toBeGreaterThan(500);
    }
    expect(play.view().order.map(({ name }) => name)).toEqual(["Red"]);
    play.undo();
    expect(namesIn(play)).toEqual(["N7", "Red"]);
  });

  test.each(Object.keys(CARS))("in %s, has all the figures that it takes to be struck", (game) => {
    const play = onRoad("2000", {}, game);
    play.add("Red", "vehicle", { ...CARS[game], lane: 1, along: 0 });
    play.act({ type: "traffic", count: 1, lane: 1, along: 20, speed: 0 });
    play.next();
    const crash = play.due().find(({ rule }) => /collision|crash/.test(rule));
    play.act({ type: "follow", task: crash.id });
    expect(play.follow("all").blocked).toEqual([]);
    const { lost, structure } = play.sheet(crash.target);
    expect(lost > 0 || structure < play.scene.kit.play.driving.traffic.fields.structure).toBe(true);
  });

  test("is refused where there is no room", () => {
    expect(refusalOf(() => onRoad("100").act({ type: "traffic", count: 20 })).field).toBe("count");
  });
});

describe("the chase", () => {
  function chase() {
    const play = onRoad("300, left 90 radius 50, 100, ice 30, 100", { oncomingLanes: 1, barriers: "right" });
    play.add("Hare", "vehicle", { lane: 1, along: 100, speed: 72 });
    play.add("Hound", "vehicle", { lane: 1, along: 40, speed: 108 });
    play.add("Van", "vehicle", { lane: 2, along: 280, speed: 36, oncoming: true, traffic: true });
    return play;
  }

  test("gives the order, and gaps from the chaser behind in metres and seconds", () => {
    expect(rowsOf(chase().view())).toMatchObject([
      { is: "end" },
      { is: "hazard", surface: "ice" },
      { is: "bend", angle: 90, side: "left", gap: { from: "Hare", metres: 200, seconds: 10 } },
      // They close at 20 + 10 m/s.
      { is: "traffic", name: "Van", against: true, gap: { metres: 180, seconds: 6 } },
      { is: "chaser", name: "Hare", rank: 1, gap: { from: "Hound", metres: 60, seconds: 2 } },
      { is: "chaser", name: "Hound", rank: 2, gap: undefined },
    ]);
  });

  test("lists no gap to traffic", () => {
    expect(chase().view().gaps).toEqual([{ from: "Hare", to: "Hound", distance: 60 }]);
  });

  test("is seen the way that the chasers go", () => {
    const play = chase();
    play.set("Hare", { along: 420, oncoming: true });
    play.set("Hound", { along: 450, oncoming: true });
    const [view] = play.view().chases;
    expect(view).toMatchObject({ barriers: ["left"], lanes: [{ lane: 1, against: true }, { lane: 2 }] });
    expect(view.rows.map((row) => row.name ?? row.side ?? row.is)).toEqual(["end", "Van", "right", "Hare", "Hound"]);
  });

  test("keeps one that has left the road", () => {
    const play = chase();
    play.move("Hare", 100, 20);
    expect(rowsOf(play.view()).at(-2)).toMatchObject({ name: "Hare", lane: undefined, offRoad: "left" });
  });

  test("keeps one that could be back within two rounds", () => {
    const play = chase();
    play.move("Hound", 40, -170);
    expect(rowsOf(play.view()).at(-1)).toMatchObject({ name: "Hound", offRoad: "right" });
    play.set("Hound", { speed: 72 });
    expect(rowsOf(play.view()).map(({ name }) => name)).not.toContain("Hound");
  });

  test("isn't turned round by those that have spun off the road", () => {
    const play = chase();
    play.add("Fox", "vehicle", { x: 70, y: -10, heading: 270 });
    play.set("Hare", { y: 10, heading: 240 });
    expect(rowsOf(play.view()).at(-1)).toMatchObject({ name: "Hound", rank: 1, against: false });
  });

  test("braking to a stop shows its speed", () => {
    const play = chase();
    play.set("Hare", { speed: 30, manoeuvreSpeed: 80 });
    const stage = readerOf(play.scene);
    const { call } = chaseMoves(stage, stage.named("Hare")).find(({ move }) => move === "brake");
    expect(sureResultOf(stage, call, "en")).toMatch(/^0\skm\/h$/);
  });

  test("is the same for players, less what is hidden", () => {
    const [play, without] = [chase(), chase()];
    expect(viewFor(play.scene, {}).chases).toEqual(play.view().chases);
    for (const name of ["Hare", "Ice 1"]) {
      play.set(name, { hidden: true });
      without.act({ type: "remove", name });
    }
    const { chases, roads } = viewFor(without.scene, {});
    expect(viewFor(play.scene, {})).toMatchObject({ chases, roads });
    play.set("N7", { hidden: true });
    expect(viewFor(play.scene, {})).toMatchObject({ chases: [], roads: [], walls: [] });
  });
});

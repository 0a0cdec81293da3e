import assert from "node:assert/strict";
import { act, createScene, viewScene } from "../dist/lib/scene/index.js";
import { median, ms, printSection } from "./lib/report.js";

const [VEHICLES, LANES, ROUNDS, TARGET] = [200, 4, 41, 50];

/** Each game's car at about 90 km/h, and the field that holds its speed. */
const CARS = {
  avenir: ["speed", { speed: 90, spaces: 60, structure: 300, skill: 50 }],
  kindust: ["speed", { speed: 90, manoeuvreSpeed: 80, structure: 50 }],
  deadlands: ["pace", { pace: 100, cruise: 60, handling: 5 }],
};

/** 200 m of straight, then 30° in six corners, left and right by turns. */
const points = [{ x: 0, y: 0 }];
for (let [leg, angle] = [0, 0]; leg < 140; leg++) {
  const [{ x, y }, metres] = [points.at(-1), leg % 7 === 0 ? 200 : 10];
  if (leg % 7 > 0) angle += ((leg % 14 < 7 ? 5 : -5) * Math.PI) / 180;
  points.push({ x: x + metres * Math.cos(angle), y: y + metres * Math.sin(angle) });
}

const LAYOUTS = {
  "On a winding road with barriers, one in ten a chaser and the others traffic": (rank) => ({
    road: "Road",
    lane: 1 + (rank % LANES),
    along: 10 * rank,
    traffic: rank % 10 > 0,
  }),
  "On open ground, on all headings": (rank) => ({
    x: 40 * (rank % 20),
    y: -1000 - 40 * Math.floor(rank / 20),
    heading: (rank * 47) % 360,
  }),
};

function sceneOf(game, placeOf) {
  const [field, car] = CARS[game];
  const road = { name: "Road", kind: "road", fields: { points, lanes: LANES, laneWidth: 5, barriers: "both" } };
  const cars = Array.from({ length: VEHICLES }, (_, rank) => ({
    name: `Car ${rank}`,
    kind: "vehicle",
    fields: { ...car, [field]: car[field] - 5 * (rank % 7), ...placeOf(rank) },
  }));
  return act(createScene({ game, seed: 1 }), { type: "import", entities: [road, ...cars] }).scene;
}

function timedRound(scene) {
  const start = performance.now();
  act(scene, { type: "next" });
  return performance.now() - start;
}

const rows = Object.entries(LAYOUTS).flatMap(([layout, placeOf]) =>
  Object.keys(CARS).map((game) => {
    const scene = sceneOf(game, placeOf);
    const { due } = viewScene(act(scene, { type: "next" }).scene);
    const meetings = new Set(due.flatMap(({ choice }) => choice ?? [])).size;
    assert.ok(due.length > 0);
    const time = median(Array.from({ length: ROUNDS }, () => timedRound(scene)));
    return [layout, game, meetings, ms(time), `${ms(TARGET)}${time <= TARGET ? "" : " (missed)"}`];
  }),
);

printSection(
  "A round on the road",
  `One \`next\` with ${VEHICLES} vehicles at seven speeds; the median of ${ROUNDS}.`,
  ["Scene", "Game", "Meetings", "Time", "Target"],
  rows,
);

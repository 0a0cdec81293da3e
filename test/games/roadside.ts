import { readerOf } from "../../src/scene/views/overview.ts";
import { table } from "../scene/table.ts";

/** Each covers 60 m a round. */
export const CARS = {
  avenir: { speed: 21.6, spaces: 60, armour: 10, structure: 5000, skill: 50 },
  kindust: { speed: 72, manoeuvreSpeed: 80, armour: 0, structure: 500 },
  deadlands: { pace: 60, cruise: 60, handling: 5, durability: 900, step: 900, reliability: 19 },
};
const DRIVERS = { avenir: { skill: 50 }, kindust: { skill: 5, perception: 5 }, deadlands: { driving: "2d8" } };
const BLOCKS = { avenir: ["obstacle", { material: "metal" }], kindust: ["obstacle", {}], deadlands: ["wall", {}] };

export const GAMES = Object.keys(CARS);
export const speedField = (game) => (game === "deadlands" ? "pace" : "speed");

export const line = (text) =>
  text.split(";").map((pair) => {
    const [x, y] = pair.trim().split(" ").map(Number);
    return { x, y };
  });

/** A car and its driver. `metres` is what it covers in a round. */
export function carOf(game, name, { metres = 60, ...fields }) {
  const speed = { [speedField(game)]: (CARS[game][speedField(game)] * metres) / 60 };
  const driver = fields.traffic ? undefined : `${name}'s driver`;
  const car = { name, kind: "vehicle", fields: { ...CARS[game], ...speed, driver, ...fields } };
  return driver ? [car, { name: driver, kind: "character", fields: DRIVERS[game] }] : [car];
}

export const blockOf = (game, name, fields) => ({
  name,
  kind: BLOCKS[game][0],
  fields: { ...BLOCKS[game][1], ...fields },
});

/** An empty scene of a game that drives, with what its tests need. */
export function roadside(game) {
  const play = table({ game });
  const put = (entities) => play.act({ type: "import", entities });
  const sheetOf = (name) => readerOf(play.scene).named(name);
  return Object.assign(play, {
    car: (name, fields) => put(carOf(game, name, fields)),
    block: (name, fields) => put([blockOf(game, name, fields)]),
    road: (points, fields = {}) => play.add("Road", "road", { points: line(points), laneWidth: 5, ...fields }),
    choices: () => play.due().filter(({ choice }) => choice),
    listed: () => play.due().map(({ rule, actor, target }) => [rule.split(".")[1], actor, target].join(" ").trim()),
    chase: (name) => play.scene.kit.play.chase(readerOf(play.scene), sheetOf(name)),
    tap: (name, move, rest = {}) => play.act({ type: "do", ...play.chase(name)[move], ...rest }),
  });
}

export const said = ({ entries }) => entries.flatMap(({ steps = [] }) => steps.map(({ text }) => text.en)).join(" ");

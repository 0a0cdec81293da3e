import { act, createScene, sceneOdds, viewFor } from "../dist/lib/scene/index.js";
import { median, ms, printSection } from "./lib/report.js";

const [SIDE, ROOM, TOKENS, ROUNDS] = [50, 4, 100, 41];

/** Each room has a south and a west wall, each with a doorway at its end: 5,000 walls of one piece. */
const walls = Array.from({ length: SIDE ** 2 }, (_, rank) => {
  const [x, y] = [ROOM * (rank % SIDE), ROOM * Math.floor(rank / SIDE)];
  return [
    [
      { x, y },
      { x: x + ROOM - 1, y },
    ],
    [
      { x, y },
      { x, y: y + ROOM - 1 },
    ],
  ];
}).flat();

const entities = Array.from({ length: TOKENS }, (_, rank) => ({
  name: `Token ${rank}`,
  kind: "character",
  fields: { x: 1.3 + 20 * (rank % 10), y: 2.1 + 20 * Math.floor(rank / 10), player: rank === 55 ? "Léa" : undefined },
}));

function timed(work) {
  const start = performance.now();
  const result = work();
  return [performance.now() - start, result];
}

const empty = createScene({ game: "sorcellerie", seed: 1 });
const [importing, { scene: mapped }] = timed(() => act(empty, { type: "map", walls }));
const peopled = act(mapped, { type: "import", entities }).scene;
const scene = act(peopled, { type: "settings", settings: { sight: true } }).scene;

const step = (round) => ({ type: "move", name: "Token 55", x: 101 + round / 50, y: 102 });
/** The two take turns to shoot, since a plan remembers the last line that it traced. */
function shot(round) {
  const [actor, target] = round % 2 ? ["Token 0", "Token 99"] : ["Token 99", "Token 0"];
  return { type: "do", rule: "hit", actor, target, input: { damage: 30 }, odds: ["wound"] };
}

const WORKS = [
  ["A line of fire across the whole map, with the shot's odds", 1, (round) => () => sceneOdds(scene, shot(round))],
  [
    "A player's whole view, from a new place",
    16,
    (round) => {
      const moved = act(scene, step(round)).scene;
      return () => viewFor(moved, { player: "Léa" });
    },
  ],
  ["Dropping a dragged token: one `act`", 16, (round) => () => act(scene, step(round))],
];

const rows = WORKS.map(([name, target, prepare]) => {
  const time = median(Array.from({ length: ROUNDS }, (_, round) => timed(prepare(round))[0]));
  return [name, ms(time), `${ms(target)}${time <= target ? "" : " (missed)"}`];
});

printSection(
  "Walls and sight",
  `5,000 walls of one piece each and ${TOKENS} tokens, with sight on; the median of ${ROUNDS}. Adding the walls took ${ms(importing)}.`,
  ["Work", "Time", "Target"],
  rows,
);

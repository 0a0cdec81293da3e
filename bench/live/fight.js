import { join } from "../../dist/lib/live/in-node.js";
import { act, createScene } from "../../dist/lib/scene/index.js";

const SEATS = [0, 1, 2, 3, 4, 5];
const TOUGH = { life: 1000, endurance: 1000, strength: 0, weapon: "knife", base: 5, armour: "class-ii" };

/** Six players' characters, each at knives drawn with a bandit. Two more bandits are hidden. */
export function fight() {
  const person = (name, x, y, fields) => ({ name, kind: "character", fields: { ...TOUGH, x, y, ...fields } });
  const entities = [
    ...SEATS.map((seat) => person(`Hero ${seat}`, 3 * seat, 0, { player: `Player ${seat}` })),
    ...SEATS.map((seat) => person(`Bandit ${seat}`, 3 * seat, 1)),
    ...[0, 1].map((rank) => person(`Lookout ${rank}`, rank, 20, { hidden: true })),
  ];
  return act(createScene({ game: "sorcellerie", seed: 1 }), { type: "import", entities }).scene;
}

/** The seats take turns: they all move, then all attack, then all roll free dice. */
export function actionAt(rank) {
  const [seat, lap] = [rank % 6, Math.floor(rank / 6)];
  const [actor, target] = [`Hero ${seat}`, `Bandit ${seat}`];
  return [
    { type: "move", name: actor, x: 3 * seat, y: lap % 2 ? 0 : 0.2 },
    { type: "do", rule: "attack", actor, target, chain: true },
    { type: "do", rule: "dice.roll", input: { expression: "2d6" } },
  ][lap % 3];
}

export function fightOf(entries) {
  let scene = fight();
  for (let rank = 0; scene.file.log.length < entries; rank++)
    scene = act(scene, actionAt(rank), { player: `Player ${rank % 6}` }).scene;
  return scene;
}

export const seatsAt = ({ seats }) => Promise.all(SEATS.map((seat) => join(seats[`Player ${seat}`])));

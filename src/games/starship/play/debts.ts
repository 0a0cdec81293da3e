import { type Before, type Debt, type StageView, t } from "../../../engine/index.ts";
import { collision } from "../collision.ts";
import { drift } from "../drift.ts";
import { type Ship, ship } from "./sheets.ts";

export const DRIFT = t("Drift", "Dérive");

const words = {
  ram: t("Ramming: roll on the collision table", "Éperonnage : lancer sur la table des collisions"),
  meeting: t(
    "Same square after the drift: roll on the collision table",
    "Même case après la dérive : lancer sur la table des collisions",
  ),
};

export const driftOwed = ({ name, drift: isAdrift, moved }: Ship): Debt | false =>
  isAdrift && !moved && { rule: drift.id, actor: name, text: DRIFT, begins: "drift" };

const squareOf = ({ x, y }: Ship) => (x === undefined && y === undefined ? undefined : `${x ?? 0} ${y ?? 0}`);

/** The ships of each square that has several. */
function crowdsOf(ships: readonly Ship[]): Ship[][] {
  const squares = new Map<string | undefined, Ship[]>();
  for (const one of ships) {
    const square = squareOf(one);
    if (square && !squares.get(square)?.push(one)) squares.set(square, [one]);
  }
  return [...squares.values()].filter((crowd) => crowd.length > 1);
}

/** One for each two ships on a square to which either has come. Ships drift together, so they meet after the last. */
export function collisionsOwed(stage: StageView, before: Before): Debt[] {
  const ships = stage.all(ship);
  const owes = (one: Ship, { id }: { id: string }) =>
    stage.dueFor(one).some(({ rule, actor }) => rule === id && actor === one.name);
  const driftGoesOn = ships.some((one) => driftOwed(one) && owes(one, drift));
  const hasJustCome = (one: Ship) => (squareOf(before(one)) ?? squareOf(one)) !== squareOf(one);
  const hasCome = (one: Ship) => (one.moved || hasJustCome(one) || owes(one, collision)) && !(one.drift && driftGoesOn);
  const lateness = (one: Ship) => (one.drift ? 2 : Number(hasJustCome(one)));
  return crowdsOf(ships).flatMap((crowd) => {
    const others = new Set(crowd);
    const movers = crowd.filter(hasCome).sort((first, second) => lateness(second) - lateness(first));
    return movers.flatMap((mover) => {
      others.delete(mover);
      const debt = { rule: collision.id, actor: mover.name, text: mover.drift ? words.meeting : words.ram };
      return Array.from(others, ({ name }) => ({ ...debt, target: name }));
    });
  });
}

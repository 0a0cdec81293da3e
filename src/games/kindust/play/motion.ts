import { inKmh, type Motion } from "../../../engine/index.ts";
import { collision } from "../collision.ts";
import { accelerationOf, decelerationOf } from "../handling.ts";
import { manoeuvre } from "../manoeuvre.ts";
import { changeSpeed } from "../speed.ts";
import { type Obstacle, obstacle, SETTINGS, type Vehicle, vehicle } from "./sheets.ts";

const UNTOLD = { tell() {} };

/** What it gains or sheds in one action, if its sheet says enough. */
function changeOf(figure: typeof accelerationOf, sheet: Vehicle): number | undefined {
  const { manoeuvreSpeed } = sheet;
  return manoeuvreSpeed === undefined ? undefined : figure({ ...sheet, manoeuvreSpeed }, UNTOLD);
}

const toSpeed = ({ name }: Vehicle, wanted: number) => ({ rule: changeSpeed.id, actor: name, input: { wanted } });

export const motion: Motion<Vehicle, Obstacle> = {
  ...inKmh((stage) => stage.settings(SETTINGS).roundSeconds),
  vehicle,
  obstacles: (stage) => stage.all(obstacle),
  isWrecked: ({ structure, onRoof }) => structure === 0 || onRoof,
  isOutOfControl: ({ controlLost, speed }) => controlLost && speed !== 0,
  sharpestTurn: 180,
  turn: ({ name }, turn) => ({ rule: manoeuvre.id, actor: name, input: { manoeuvre: "turn", ...turn } }),
  getRound: (_, { name }, other) => ({
    rule: manoeuvre.id,
    actor: name,
    target: other.name,
    input: { manoeuvre: "overtake" },
  }),
  ram: (_, { name }, other) => ({
    rule: manoeuvre.id,
    actor: name,
    target: other.name,
    input: { manoeuvre: "turn", purpose: "ram" },
  }),
  accelerate(_, sheet) {
    const [speed, gain] = [sheet.speed, changeOf(accelerationOf, sheet)];
    return gain && speed !== undefined ? toSpeed(sheet, speed + gain) : undefined;
  },
  brake(_, sheet, wanted) {
    const loss = changeOf(decelerationOf, sheet);
    if (!loss) return undefined;
    const withEase = Math.max(0, (sheet.speed ?? 0) - loss);
    if (wanted === undefined || wanted >= withEase) return toSpeed(sheet, wanted ?? withEase);
    return { rule: manoeuvre.id, actor: sheet.name, input: { manoeuvre: "hard-brake", wanted } };
  },
  crash: (_, { name }, other) => ({ rule: collision.id, actor: name, target: other.name }),
};

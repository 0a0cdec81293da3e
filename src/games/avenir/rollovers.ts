import { type Context, ON_SIDE, type Side } from "../../engine/index.ts";
import { attackLevel } from "./fields.ts";
import { offerDamage } from "./follow-ups.ts";
import { rolloverSidesRuling, say, words } from "./loss-of-control.text.ts";

/** By the face of the die. */
const ROLLOVER_SIDES: Record<"six" | "four", readonly Side[]> = {
  six: ["front", "rear", "right", "left", "top", "bottom"],
  four: ["right", "top", "left", "bottom"],
};

interface Vehicle {
  readonly speed: number;
  readonly spaces: number;
  readonly width: number;
  readonly groundReflectivity: number;
}

const levelFromGround = ({ spaces, groundReflectivity }: Vehicle, speed: number): number =>
  (attackLevel(spaces, speed) * groundReflectivity) / 100;

export const speedAfterRollovers = (speed: number, done: number, count: number): number =>
  (speed * (count - done)) / count;

export const rolloverLength = (width: number): number => 2 * width;

/** The level of the landing. */
export function takeOffAndLand(vehicle: Vehicle, takeOff: number, context: Context): number {
  const level = levelFromGround(vehicle, vehicle.speed);
  context.tell(say.takeOff({ takeOff, level }));
  offerDamage({ level, location: "bottom", text: words.landingDamage }, context);
  return level;
}

export function rollOver(vehicle: Vehicle, count: number, context: Context) {
  const { chance, tell, ruling } = context;
  const each = rolloverLength(vehicle.width);
  const speedAt = (index: number) => speedAfterRollovers(vehicle.speed, index, count);
  const levelAt = (index: number) => levelFromGround(vehicle, speedAt(index) / 2);
  tell(say.rollovers({ count, each, distance: count * each }));

  const sides = ROLLOVER_SIDES[ruling(rolloverSidesRuling)];
  const faces = chance.only(["rolloverSides"], [], () => chance.dice(count, sides.length, words.sides));
  const rolloverSides = faces.flatMap((face) => sides[face - 1] ?? []);
  for (const [index, location] of rolloverSides.entries()) {
    const [number, side, speed, level] = [index + 1, ON_SIDE[location], speedAt(index), levelAt(index)];
    tell(say.rollover({ number, speed, side, level }));
    offerDamage({ level, location, text: words.rolloverDamage({ number, side }) }, context);
  }
  tell(say.standstill());
  return {
    rollovers: count,
    rolloverDistance: count * each,
    rolloverSides,
    rolloverLevels: Array.from({ length: count }, (_, index) => levelAt(index)),
    speedAfter: 0,
  };
}

import { atMost, ceil, forbidden, irregular, type Objection, phrase } from "../../../engine/index.ts";
import { type Wielding, weaponInUse } from "./arms.ts";
import { distanceSource } from "./look-ups.ts";

/** From the middle of one token to that of the other, in metres. The text gives no reach: these are ours. */
const REACH = { usual: 2, long: 3 };
const LONG_ARMS = ["staff-jab", "staff-swing", "spear", "spear-charge", "halberd"];

const words = {
  outOfReach: phrase(
    "{target} is {distance} m away, out of reach ({weapon}).",
    "{target} est à {distance} m, hors d'atteinte ({weapon}).",
  ),
  outOfRange: phrase(
    "{target} is {distance} m away, beyond the extreme range of {limit} m ({weapon}).",
    "{target} est à {distance} m, au-delà de la portée extrême de {limit} m ({weapon}).",
  ),
};

type Aiming = Wielding &
  Parameters<typeof distanceSource.value>[0] & {
    readonly given: { readonly distance?: number | undefined };
    readonly anyway?: boolean | undefined;
  };

const extremeOf = (aiming: Aiming) => weaponInUse(aiming)?.ranges?.at(-1);

/** A shot that the game master allows from too far off is made at extreme range. */
export const rangeSource = {
  ...distanceSource,
  value(aiming: Aiming) {
    const distance = distanceSource.value(aiming);
    return distance !== undefined && aiming.anyway ? Math.min(distance, extremeOf(aiming) ?? distance) : distance;
  },
};

/** A distance that is typed in is the game master's word, and the rule's own affair. */
function beyond(aiming: Aiming, limit: number) {
  const [arm, measured] = [weaponInUse(aiming), distanceSource.value(aiming)];
  if (!arm || !aiming.target || measured === undefined || aiming.given.distance !== undefined) return undefined;
  const distance = ceil(10 * measured) / 10;
  return atMost(measured, limit) ? undefined : { target: aiming.target.name, distance, limit, weapon: arm.name };
}

export function outOfRange(aiming: Aiming): Objection | undefined {
  const far = beyond(aiming, extremeOf(aiming) ?? Infinity);
  return far && forbidden(words.outOfRange(far), "distance");
}

export function outOfReach(aiming: Aiming): Objection | undefined {
  const arm = weaponInUse(aiming);
  const far = arm && !arm.ranges ? beyond(aiming, LONG_ARMS.includes(arm.id) ? REACH.long : REACH.usual) : undefined;
  return far && irregular(words.outOfReach(far));
}

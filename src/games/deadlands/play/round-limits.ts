import { above, clamp, forbidden, type Objection, phrase } from "../../../engine/index.ts";
import { climbOf } from "../vehicles/climb.ts";
import { topSpeedOf } from "../vehicles/fields.ts";
import type { Vehicle } from "./machines.ts";

// The rules hold one change of pace or of altitude to a round's limit. These hold the round's changes together.

const words = {
  pace: phrase(
    "The pace of {name} has already changed by {gained:signed} this round, and can't change by more than {top} in all.",
    "L'allure de {name} a déjà varié de {gained:signed} ce round-ci, et ne peut varier de plus de {top} en tout.",
  ),
  climb: phrase(
    "The altitude of {name} has already changed by {climbed:signed} m this round: this would pass the round's limit.",
    "L'altitude de {name} a déjà varié de {climbed:signed} m ce round-ci : la limite du round serait dépassée.",
  ),
};

const UNTOLD = { tell() {} };

type Figures<Name extends string> = { readonly [Key in Name]?: number | undefined };

export function changesPaceTooFar(
  name: Vehicle | undefined,
  given: Figures<"pace" | "wanted" | "cruise">,
): Objection | false {
  if (!name?.paceGained) return false;
  const { pace = name.pace, wanted = name.pace, cruise = name.cruise } = given;
  const [gained, top] = [name.paceGained, topSpeedOf(cruise ?? Infinity)];
  const total = Math.abs(gained + clamp(wanted - pace, -top, top));
  return above(total, Math.max(top, Math.abs(gained))) && forbidden(words.pace({ name, gained, top }));
}

type Climb = Figures<"metres" | "pace" | "cruise" | "climb"> & { readonly climbMode?: Vehicle["climbMode"] };

export function climbsTooFar(name: Vehicle | undefined, given: Climb): Objection | false {
  if (!name?.climbed) return false;
  const { metres, pace = name.pace, cruise = name.cruise, climb = name.climb, climbMode = name.climbMode } = given;
  if (metres === undefined || cruise === undefined || !climb || !climbMode) return false;
  const [climbed, machine] = [name.climbed, { climbMode, climb, cruise }];
  const now = climbOf({ ...machine, metres, pace }, UNTOLD);
  // Made in one go from the round's first pace, the two must be possible, and leave it no slower.
  const traded = climbMode === "ratio" ? Math.max(climbed * climb, -cruise / 2) : 0;
  const whole = climbOf({ ...machine, metres: climbed + now.metres, pace: pace + traded }, UNTOLD);
  const isTooFar =
    above(Math.abs(climbed + now.metres), Math.abs(whole.metres)) || above(now.paceAfter, whole.paceAfter);
  return isTooFar && forbidden(words.climb({ name, climbed }));
}

import { type Comparison, EVERYTHING, formatComparison, NOTHING, overlap, passing, type Range } from "./comparison.ts";
import { dieName, type Faces } from "./faces.ts";

/** Faces, then a reroll, then aces: each face that stands may ace, and the face that an ace adds may be rerolled. */
export interface Die extends Faces {
  /** These faces are set aside for a new one: once, or until another comes. */
  readonly reroll?: { readonly on: Comparison; readonly once: boolean } | undefined;
  /** On its highest face, or on those that pass, the die is rolled again and added to itself. */
  readonly aces?: boolean | Comparison | undefined;
}

export const rollsAgain = ({ reroll, aces }: Die): boolean => Boolean(aces || reroll);

export const rangeOfFaces = ({ sides, faceValues }: Faces): Range =>
  faceValues ? [Math.min(...faceValues), Math.max(...faceValues)] : [1, sides];

export const rerolledFaces = ({ reroll }: Die): Range => (reroll ? passing(reroll.on) : NOTHING);

export function acingFaces(die: Die): Range {
  if (!die.aces) return NOTHING;
  return die.aces === true ? [rangeOfFaces(die)[1], Infinity] : passing(die.aces);
}

function sidesIn({ sides, faceValues }: Faces, range: Range): number {
  if (faceValues) return faceValues.filter((value) => value >= range[0] && value <= range[1]).length;
  const [lowest, highest] = overlap(range, [1, sides]);
  return Math.max(0, highest - lowest + 1);
}

/** The ways for the face that stands, once any reroll is made, to be in a range. */
export function waysToStand(die: Die, range: Range = EVERYTHING): number {
  const atOnce = sidesIn(die, range) - sidesIn(die, overlap(range, rerolledFaces(die)));
  return die.reroll?.once ? atOnce * die.sides + sidesIn(die, rerolledFaces(die)) * sidesIn(die, range) : atOnce;
}

export const chanceToAce = (die: Die): number => waysToStand(die, acingFaces(die)) / waysToStand(die);

/** How many faces one die takes, on average: Infinity or NaN if it could never stop. */
export function meanDraws(die: Die): number {
  if (!rollsAgain(die)) return 1;
  const rerolled = sidesIn(die, rerolledFaces(die)) / die.sides;
  return (die.reroll?.once ? 1 + rerolled : 1 / (1 - rerolled)) / (1 - chanceToAce(die));
}

/** `beforeComparison` writes a bare ! in full, since it would take that comparison for its own. */
export function formatDie(die: Die, beforeComparison = false): string {
  const { reroll, aces } = die;
  const rerolls = reroll ? `${reroll.once ? "ro" : "rr"}${formatComparison(reroll.on).replace(/^=/, "")}` : "";
  const highest = beforeComparison ? `=${rangeOfFaces(die)[1]}` : "";
  return dieName(die) + rerolls + (aces ? `!${aces === true ? highest : formatComparison(aces)}` : "");
}

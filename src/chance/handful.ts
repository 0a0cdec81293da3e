import { within } from "./comparison.ts";
import { acingFaces, type Die, formatDie, rerolledFaces } from "./die.ts";
import { formatReading, type Reading } from "./reading.ts";

/** Dice of one kind, thrown together, and the way to read them. A die and all that it adds to itself is one die. */
export interface Handful extends Die, Reading {
  readonly count: number;
}

export const diceKept = ({ count, keep }: Handful): number => keep?.count ?? count;

/** Numbered from 1, rolled once, and added up. */
export const isOrdinary = ({ faceValues, reroll, aces, counts }: Handful): boolean =>
  !(faceValues || reroll || aces || counts);

export const formatHandful = (handful: Handful): string =>
  handful.count + formatDie(handful, Boolean(handful.counts && !handful.keep)) + formatReading(handful);

export interface Throw {
  /** Each die's total so far. */
  readonly totals: number[];
  /** The dice, by index, that still await a face because `facesFor` ran short. */
  readonly waiting: number[];
  /** Those of them whose one reroll is spent, so that their next face stands. */
  readonly bound: ReadonlySet<number> | undefined;
}

/** One of the faces that a die showed on its way to its total. */
export interface Shown {
  readonly face: number;
  readonly rerolled: boolean;
}

/** A handful as it fell. */
export interface Fallen {
  readonly totals: readonly number[];
  /** Each die's faces, for dice that roll again. */
  readonly shown: readonly (readonly Shown[])[];
}

export type OnFace = (die: number, face: number, rerolled: boolean) => void;

/**
 * The one order in which dice are drawn: the whole handful, then a face for each die that is rerolled or that aced,
 * left to right, and so on. `facesFor` may give fewer faces than asked, which stops the throw there.
 */
export function throwHandful(
  handful: Handful,
  facesFor: (count: number, again: boolean, places: readonly number[]) => readonly number[],
  onFace?: OnFace,
): Throw {
  const [acing, rerolling] = [acingFaces(handful), rerolledFaces(handful)];
  const bound = handful.reroll?.once ? new Set<number>() : undefined;
  const totals: number[] = [];
  let rolling: number[] = [];
  for (let die = 0; die < handful.count; die++) {
    totals.push(0);
    rolling.push(die);
  }
  for (let again = false; rolling.length > 0; again = true) {
    const faces = facesFor(rolling.length, again, rolling);
    const next: number[] = [];
    for (let index = 0; index < faces.length; index++) {
      const die = rolling[index] as number;
      const face = faces[index] as number;
      const rerolled = !bound?.delete(die) && within(rerolling, face);
      if (rerolled) bound?.add(die);
      else totals[die] = (totals[die] as number) + face;
      if (rerolled || within(acing, face)) next.push(die);
      onFace?.(die, face, rerolled);
    }
    if (faces.length < rolling.length) return { totals, waiting: [...next, ...rolling.slice(faces.length)], bound };
    rolling = next;
  }
  return { totals, waiting: [], bound };
}

/** Whether so many 1s among the first faces spoil a throw. */
export type Busts = (ones: number, count: number) => boolean;

export interface Highest {
  readonly highest: number;
  readonly bust: boolean;
}

export function highestOf(totals: readonly number[], busts: Busts): Highest {
  // An acing die totals 1 only when its first face is 1.
  const ones = totals.filter((total) => total === 1).length;
  return { highest: Math.max(...totals), bust: busts(ones, totals.length) };
}

/** The only figures that a rule holds the highest die against: `first`, then one at every `step`, up to `last`. */
export interface Marks {
  readonly first: number;
  readonly step: number;
  readonly last: number;
}

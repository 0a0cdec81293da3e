/** Dice of one kind, thrown together. */
export interface Handful {
  readonly count: number;
  readonly sides: number;
  /** A die on its highest face is rolled again and added to itself. */
  readonly aces?: boolean;
  /** Only so many of the highest or lowest dice count. */
  readonly keep?: Keep | undefined;
}

export interface Keep {
  readonly count: number;
  readonly end: "highest" | "lowest";
}

export interface Throw {
  /** Each die's total so far. */
  readonly totals: number[];
  /** The dice, by index, that still await a face because `facesFor` ran short. */
  readonly waiting: number[];
}

/**
 * The one order in which dice are drawn: the whole handful, then a face for each die that aced, left to right, and so
 * on. `facesFor` may give fewer faces than asked, which stops the throw there.
 */
export function throwHandful(
  { count, sides, aces }: Handful,
  facesFor: (count: number, again: boolean, places: readonly number[]) => readonly number[],
): Throw {
  const totals: number[] = [];
  let rolling: number[] = [];
  for (let die = 0; die < count; die++) {
    totals.push(0);
    rolling.push(die);
  }
  for (let again = false; rolling.length > 0; again = true) {
    const faces = facesFor(rolling.length, again, rolling);
    const aced: number[] = [];
    for (let index = 0; index < faces.length; index++) {
      const [die, face] = [rolling[index] as number, faces[index] as number];
      totals[die] = (totals[die] as number) + face;
      if (aces && face === sides) aced.push(die);
    }
    if (faces.length < rolling.length) return { totals, waiting: [...aced, ...rolling.slice(faces.length)] };
    rolling = aced;
  }
  return { totals, waiting: [] };
}

export function keptDice(totals: readonly number[], keep: Keep | undefined): readonly number[] {
  if (!keep) return totals;
  return totals.toSorted(keep.end === "highest" ? (a, b) => b - a : (a, b) => a - b).slice(0, keep.count);
}

export const sumOf = (numbers: readonly number[]): number => numbers.reduce((sum, number) => sum + number, 0);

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

import { bitLength, type Weighed, weighed } from "./distribution.ts";
import type { Explorer } from "./explorer.ts";
import { NOWHERE, type Position, type Reached } from "./position.ts";
import { Register } from "./register.ts";

export interface Draws<Drawn> extends Weighed<Reached<Drawn>> {
  readonly bits: number;
  /** They took no given face and no card, so they fall the same way wherever the deck stands, and are `NOWHERE`. */
  readonly anywhere: boolean;
}

/** The results of blocks of draws, worked out as seldom as can be. Blocks with equal keys must be alike. */
export class Recall<Drawn> {
  private readonly explorer: Explorer;
  private readonly keys = new Register<unknown>();
  private readonly known: Draws<Drawn>[] = [];

  constructor(explorer: Explorer) {
    this.explorer = explorer;
  }

  draws(key: unknown, from: Position, block: () => Drawn): Draws<Drawn> {
    const { explorer, keys, known } = this;
    const isFree = !explorer.givenLeftAt(from);
    const everywhere = keys.numberOf(key, NOWHERE);
    if (isFree && known[everywhere]) return known[everywhere];
    const here = keys.numberOf(key, from);
    if (known[here]) return known[here];

    const found = explorer.asIfCertain(() => explorer.explore(block, from));
    const anywhere = isFree && found.values.every(({ position }) => position === from);
    const values = anywhere ? found.values.map(({ value }) => ({ value, position: NOWHERE })) : found.values;
    const draws = { ...weighed(found), values, bits: bitLength(found.denominator), anywhere };
    known[anywhere ? everywhere : here] = draws;
    return draws;
  }
}

import type { Explorer } from "./explorer.ts";
import { placings } from "./jokers.ts";
import { advanced, type Position, undealt } from "./position.ts";
import { Register } from "./register.ts";

/** States that differ only by how many cards were dealt, and how many of those are known to be no joker. */
interface Family {
  readonly number: number;
  readonly value: unknown;
  /** With both those figures at 0. */
  readonly position: Position;
  /** Those that nobody has found. */
  readonly jokers: number;
  /** The numbers of its states, by `plain`, then by `dealt`. */
  readonly members: (number | undefined)[][];
}

export interface State {
  readonly family: Family;
  readonly dealt: number;
  readonly plain: number;
  /** The ways to place the jokers that nobody has found. */
  readonly placings: number;
}

/** The states of a fold, numbered, so that its rounds add weights in lists and compare nothing. */
export class States {
  private readonly explorer: Explorer;
  private readonly register = new Register<unknown>();
  private readonly families: Family[] = [];
  private readonly all: State[] = [];

  constructor(explorer: Explorer) {
    this.explorer = explorer;
  }

  get count(): number {
    return this.all.length;
  }

  at(state: number): State {
    return this.all[state] as State;
  }

  positionOf(state: number): Position {
    const { family, dealt, plain } = this.at(state);
    return dealt === 0 ? family.position : advanced(family.position, { dealt, plain });
  }

  numberOf(value: unknown, at: Position): number {
    const position = at.dealt === 0 ? at : undealt(at);
    const number = this.register.numberOf(value, position);
    this.families[number] ??= { number, value, position, jokers: this.jokersLeftAt(position), members: [] };
    return this.member(this.families[number], at.dealt, at.plain);
  }

  member(family: Family, dealt: number, plain: number): number {
    family.members[plain] ??= [];
    const known = family.members[plain][dealt];
    if (known !== undefined) return known;
    const left = this.explorer.deckSize - family.position.shown.length - plain;
    family.members[plain][dealt] = this.all.length;
    return this.all.push({ family, dealt, plain, placings: placings(family.jokers, left) }) - 1;
  }

  private jokersLeftAt({ shown }: Position): number {
    const { jokers } = this.explorer;
    return shown.length === 0 ? jokers.length : jokers.filter((joker) => !shown.includes(joker)).length;
  }
}

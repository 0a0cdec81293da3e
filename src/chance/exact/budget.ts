import { t } from "../../text/language.ts";
import { Refusal } from "../../text/refusal.ts";

/** Work is counted, never timed, so that an answer is the same on every machine. A unit is about a nanosecond. */
const WORK_LIMIT = 1e9;

const TOO_MUCH_WORK = t(
  "These exact odds are past the work limit of a billion steps; ask for an estimate with “simulate”.",
  "Ces probabilités exactes dépassent la limite de calcul d'un milliard d'opérations ; demandez une estimation avec « simulate ».",
);

export class TooMuchWork extends Refusal {
  constructor() {
    super("too-large", TOO_MUCH_WORK);
  }
}

export class Budget {
  private left = WORK_LIMIT;

  /** Called before the work, so that too much of it is refused and not begun. */
  spend(units: number): void {
    this.left -= units;
    if (!(this.left >= 0)) throw new TooMuchWork();
  }

  /** Refuses at once work that will be paid for bit by bit. */
  foresee(units: number): void {
    if (!(units <= this.left)) throw new TooMuchWork();
  }
}

const words = (bits: number) => Math.ceil(bits / 64);

/** Multiplying two weights of these sizes, and adding the product to a third. */
export const productCost = (bits: number, otherBits: number): number =>
  80 + 6 * words(bits + otherBits) + 1.5 * words(bits) * words(otherBits);

/** Working out one value of a distribution, and keeping it. */
export const valueCost = (bits: number): number => 1000 + 100 * words(bits);

/** Putting one value of an answer in order, and writing its weight out in decimal. */
export const reportCost = (bits: number): number => 2000 + 100 * words(bits) + 2 * words(bits) ** 2;

import { setTimeout as sleep } from "node:timers/promises";
import { HOST_LIMITS } from "./limits.ts";
import { type Pass, rankOf } from "./seating.ts";

/** Each link's share of the host's time. One that asks too much is slowed down, and not refused. */
export class Allowances {
  readonly #paidUntil = new Map<string, number>();

  /** Settles once the link may make one more request. */
  async earn(pass: Pass): Promise<void> {
    const debt = this.charge(pass, HOST_LIMITS.requestCost[rankOf(pass)]) - HOST_LIMITS.credit;
    if (debt > 0) await sleep(debt);
  }

  /** Work that holds up the host is charged several times over, so that the other links keep most of its time. */
  spend<T>(pass: Pass, work: () => T): T {
    const start = performance.now();
    try {
      return work();
    } finally {
      this.charge(pass, HOST_LIMITS.workCost * (performance.now() - start));
    }
  }

  /** Gives all that the link then owes. */
  charge({ secret }: Pass, ms: number): number {
    const now = performance.now();
    const owed = Math.max(0, (this.#paidUntil.get(secret) ?? 0) - now) + ms;
    this.#paidUntil.set(secret, now + owed);
    return owed;
  }
}

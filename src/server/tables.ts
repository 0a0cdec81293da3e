import { setTimeout as sleep } from "node:timers/promises";
import { playersIn } from "../scenes.ts";
import { digestOf, newSeating, type Pass, passesOf, type Seating, withSeatsFor } from "./seating.ts";
import type { KeptTable, Shelf } from "./store.ts";
import { type Building, Table } from "./table.ts";

/** How long a store has to say what is new, before a device is told what this process knows. */
const PATIENCE_MS = 1500;

interface Found {
  readonly table: Table;
  readonly pass: Pass;
}

/** A host's tables, found by the secrets of their links. */
export class Tables {
  readonly all: Table[] = [];
  /** Without one, no campaign can be added. */
  shelf: Shelf | undefined;
  readonly #passes = new Map<string, Found>();
  readonly #building: Omit<Building, "reseat">;

  constructor(building: Omit<Building, "reseat">) {
    this.#building = building;
  }

  find(secret: string): Found | undefined {
    return this.#passes.get(digestOf(secret));
  }

  /** Whether the store answers, and this process has caught up with it. */
  async isUpToDate(): Promise<boolean> {
    const refreshed = this.shelf?.refresh?.().then(() => true);
    return !refreshed || Promise.race([refreshed, sleep(PATIENCE_MS, false, { ref: false })]).catch(() => false);
  }

  /** Another process may just have made the link, or revoked it. */
  async lookUp(secret: string): Promise<Found | "unsure" | undefined> {
    const isSure = await this.isUpToDate();
    return this.find(secret) ?? (isSure ? undefined : "unsure");
  }

  async open(kept: KeptTable): Promise<Table> {
    // A campaign that was copied with its seats would share its links with the first.
    const own = kept.seating && !passesOf(kept.seating).some(({ secret }) => this.find(secret)) && kept.seating;
    const seating = own || withSeatsFor(newSeating(), playersIn(kept.scene));
    if (!own) await kept.store.keepSeating(seating);
    const reseat = (before: Seating, after: Seating) => {
      for (const { secret } of passesOf(before)) this.#passes.delete(digestOf(secret));
      for (const pass of passesOf(after)) this.#passes.set(digestOf(pass.secret), { table, pass });
    };
    const table = new Table(kept, seating, { ...this.#building, reseat });
    reseat(seating, seating);
    this.all.push(table);
    await table.refresh();
    return table;
  }

  /** One that can't be put away doesn't keep the others from it. Tells whether all were. */
  async close(): Promise<boolean> {
    let isClean = true;
    await Promise.race([Promise.all(this.all.map((table) => table.shut())), sleep(PATIENCE_MS, 0, { ref: false })]);
    await this.shelf?.close?.();
    for (const { keeper } of this.all) {
      await keeper.close().catch((error) => {
        isClean = false;
        this.#building.report(error);
      });
    }
    return isClean;
  }
}

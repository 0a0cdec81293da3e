import { playersIn } from "../scenes.ts";
import { digestOf, newSeating, type Pass, passesOf, type Seating, withSeatsFor } from "./seating.ts";
import type { KeptTable } from "./store.ts";
import { type Building, Table } from "./table.ts";

/** A host's tables, found by the secrets of their links. */
export class Tables {
  readonly all: Table[] = [];
  readonly #passes = new Map<string, { table: Table; pass: Pass }>();
  readonly #building: Omit<Building, "reseat">;

  constructor(building: Omit<Building, "reseat">) {
    this.#building = building;
  }

  find(secret: string): { table: Table; pass: Pass } | undefined {
    return this.#passes.get(digestOf(secret));
  }

  async open(kept: KeptTable): Promise<Table> {
    // A campaign that was copied with its seats would share its links with the first.
    const isFree = kept.seating && !passesOf(kept.seating).some(({ secret }) => this.find(secret));
    const seating = withSeatsFor((isFree && kept.seating) || newSeating(), playersIn(kept.scene));
    if (seating !== kept.seating) await kept.store.keepSeating(seating);
    const reseat = (before: Seating, after: Seating) => {
      for (const { secret } of passesOf(before)) this.#passes.delete(digestOf(secret));
      for (const pass of passesOf(after)) this.#passes.set(digestOf(pass.secret), { table, pass });
    };
    const table = new Table(kept, seating, { ...this.#building, reseat });
    reseat(seating, seating);
    this.all.push(table);
    return table;
  }

  /** One that can't be put away doesn't keep the others from it. Tells whether all were. */
  async close(): Promise<boolean> {
    let isClean = true;
    for (const table of this.all) table.shut();
    for (const table of this.all) {
      await table.putAway().catch((error) => {
        isClean = false;
        this.#building.report(error);
      });
    }
    return isClean;
  }
}

import type { Delta, Picture, Scene } from "../scenes.ts";
import type { Seating } from "./seating.ts";

/** The last request of a device that has taken effect, so that one sent twice happens once. */
export type Receipt = readonly [device: string, n: number];

/** Where a table is kept. Each write is lasting once it settles, and one that fails has changed nothing. */
export interface TableStore {
  /** `before` is the scene that the delta applies to. */
  append(delta: Delta, receipt: Receipt, before: Scene): Promise<void>;
  keepSeating(seating: Seating): Promise<void>;
  keepPicture(picture: Picture): Promise<void>;
  picture(id: string): Promise<Picture>;
  close(scene: Scene, receipts: readonly Receipt[]): Promise<void>;
}

export interface KeptTable {
  readonly store: TableStore;
  readonly scene: Scene;
  readonly seating: Seating | undefined;
  /** Oldest first. */
  readonly receipts: readonly Receipt[];
}

/** Where new campaigns go, and the secret of whoever may bring one. */
export interface Shelf {
  readonly owner: string;
  add(scene: Scene, pictures: readonly Picture[]): Promise<KeptTable>;
}

import type { Pointed } from "../live/protocol.ts";
import type { Delta, Picture, Scene } from "../scenes.ts";
import type { Seating } from "./seating.ts";

/** The last request of a device that has taken effect, so that one sent twice happens once. */
export type Receipt = readonly [device: string, n: number];

export interface Played {
  readonly delta: Delta;
  readonly receipt: Receipt;
}

/** A write came after another process's, or may not have arrived. What is new tells which. */
export class Overtaken extends Error {}

/** Where a table is kept. Each write is lasting once it settles, and one that is refused has changed nothing. */
export interface TableStore {
  /** For a store that several processes serve. */
  readonly peers?: Peers;
  /** `before` is the scene that the delta applies to. */
  append(played: Played, before: Scene): Promise<void>;
  keepSeating(seating: Seating): Promise<void>;
  keepPicture(picture: Picture): Promise<void>;
  picture(id: string): Promise<Picture>;
  /** Hands over how far a chat channel has got, and keeps what `post` makes of it; unless another process is posting. */
  posting(post: (progress: unknown) => Promise<unknown>): Promise<void>;
  close(scene: Scene, receipts: readonly Receipt[]): Promise<void>;
}

/** Who is at a table through one process: how many devices by link, and who waits. */
export interface Presence {
  readonly connected: Readonly<Record<string, number>>;
  readonly guests: readonly { readonly id: number; readonly name: string }[];
}

/** What concerns devices wherever they are connected, and is not kept. A guest with no `player` is turned away. */
export type Signal = { readonly pointed: Pointed } | { readonly guest: number; readonly player?: string | undefined };

/** The other processes that serve a table. */
export interface Peers {
  /** What they have written since this one last asked or wrote. It waits for a store that is out of reach. */
  news(): Promise<{ readonly played: readonly Played[]; readonly seating: Seating | undefined }>;
  signal(signal: Signal): void;
  present(presence: Presence): void;
  listen(listener: {
    written(): Promise<void>;
    signalled(signal: Signal): void;
    present(all: readonly Presence[]): void;
  }): void;
}

export interface KeptTable {
  readonly store: TableStore;
  readonly scene: Scene;
  readonly seating: Seating | undefined;
  /** Oldest first. */
  readonly receipts: readonly Receipt[];
}

/** Where a host's campaigns are, when more can be added. */
export interface Shelf {
  /** The secret of whoever may bring one. */
  readonly owner: string;
  /** Opens it as a table too, and gives the game master's secret. */
  add(scene: Scene, pictures: readonly Picture[]): Promise<string>;
  /** Takes in what other processes have done. It rejects while the store is out of reach. */
  refresh?(): Promise<void>;
  /** Gives up waiting for the store. */
  close?(): Promise<void>;
}

import { deltaBetween, type Scene, sceneAt, withDeltas } from "../scenes.ts";
import { History } from "./feeds.ts";
import { Receipts } from "./receipts.ts";
import type { Seating } from "./seating.ts";
import { type KeptTable, Overtaken, type Receipt, type TableStore } from "./store.ts";

interface Listener {
  reseat(seating: Seating): void;
  /** What another process did has been taken in. */
  caughtUp(): void;
}

/** Keeps a table in step with its store, which other processes may write too. */
export class Keeper {
  readonly store: TableStore;
  readonly history: History;
  readonly receipts: Receipts;
  readonly #table: Listener;
  #queue: Promise<unknown> = Promise.resolve();

  constructor({ store, scene, receipts }: KeptTable, table: Listener) {
    [this.store, this.history, this.receipts] = [store, new History(scene), new Receipts(receipts)];
    this.#table = table;
  }

  /** Runs `work` alone, on the present state, and again if another process got in before its write. */
  inTurn<T>(work: () => Promise<T> | T): Promise<T> {
    const turn = this.#queue.then(async () => {
      for (;;) {
        if (this.store.peers) await this.#catchUp();
        try {
          return await work();
        } catch (error) {
          if (!(error instanceof Overtaken)) throw error;
        }
      }
    });
    this.#queue = turn.catch(() => {});
    return turn;
  }

  async keepScene(scene: Scene, receipt: Receipt): Promise<void> {
    const before = this.history.scene;
    const delta = deltaBetween(before.file, scene.file);
    await this.store.append({ delta, receipt }, before);
    this.history.advance(scene, [delta]);
  }

  async keepSeating(seating: Seating): Promise<void> {
    await this.store.keepSeating(seating);
    this.#table.reseat(seating);
  }

  async close(): Promise<void> {
    await this.#queue;
    await this.store.close(this.history.scene, this.receipts.lasting);
  }

  async #catchUp(): Promise<void> {
    const { played = [], seating } = (await this.store.peers?.news()) ?? {};
    if (played.length > 0) {
      const [{ scene }, deltas] = [this.history, played.map(({ delta }) => delta)];
      const { file, kept } = withDeltas(scene.file, deltas);
      this.history.advance(sceneAt(scene, file, kept), deltas);
      for (const {
        receipt: [sender, n],
      } of played)
        this.receipts.note(sender, { n });
    }
    if (seating) this.#table.reseat(seating);
    if (seating || played.length > 0) this.#table.caughtUp();
  }
}

import {
  type Command,
  checkWhole,
  isWhole,
  type MasterView,
  masterView,
  obey,
  type Scene,
  type SceneFile,
  sceneAt,
  sceneFromData,
  sharedLength,
} from "../../../scenes.ts";
import { Store } from "../../app/store.ts";
import { pathOf } from "../table/address.ts";
import type { Seat } from "../table/seat.ts";
import { keepCheckpoint, readEarlier } from "./checkpoints.ts";
import type { Head } from "./database.ts";
import { brought, browserShelf } from "./pictures.ts";
import { readScene, type Saved, writeScene } from "./saves.ts";

/** Once another tab has erased a campaign, nothing of it is saved until the user asks. */
export type SaveState = "saved" | "saving" | "failed" | "erased";

const views = new WeakMap<Scene, MasterView>();

function viewOf(scene: Scene): MasterView {
  const view = views.get(scene) ?? masterView(scene);
  views.set(scene, view);
  return view;
}

/** An open campaign. A change shows at once and is saved behind it; another tab's saves are taken in. */
export class Session implements Seat {
  readonly id: string;
  readonly path: readonly string[];
  readonly scene: Store<Scene>;
  readonly view = {
    get: () => viewOf(this.scene.get()),
    subscribe: (listener: () => void) => this.scene.subscribe(listener),
  };
  readonly pictures = browserShelf;
  readonly saveState = new Store<SaveState>("saved");
  /** As it was last read or written. */
  readonly head: Store<Head | undefined>;
  /** This tab's version, when another tab saved first. */
  readonly overtaken = new Store<Scene | undefined>(undefined);
  readonly #onSaved: () => void;
  #saved: Saved | undefined;
  #isErased = false;
  #queue: Promise<void> = Promise.resolve();
  /** The last of the commands that wait for the start of the log. */
  #waiting: Promise<unknown> | undefined;

  /** `head` is that of the save which `scene` was read from. */
  constructor(id: string, scene: Scene, head: Head | undefined, onSaved: () => void) {
    this.id = id;
    this.path = pathOf(id);
    this.scene = new Store(scene);
    this.head = new Store(head);
    this.#saved = head && { head, file: scene.file };
    this.#onSaved = onSaved;
  }

  get hasUnsaved(): boolean {
    return this.scene.get().file !== this.#saved?.file;
  }

  async dispatch(command: Command) {
    const looksBack = command.type === "undo" || command.type === "note";
    if (this.#waiting || (looksBack && !isWhole(this.scene.get().file))) {
      const turn = (this.#waiting ?? this.sync()).then(() => {});
      this.#waiting = turn;
      await turn;
      if (this.#waiting === turn) this.#waiting = undefined;
    }
    if (looksBack) checkWhole(this.scene.get().file);
    const { scene, ...done } = obey(this.scene.get(), command);
    this.change(scene);
    return done;
  }

  change(scene: Scene): void {
    this.scene.set(scene);
    if (this.saveState.get() === "saved") this.saveState.set("saving");
    this.sync();
  }

  /** The campaign, once all of its log has been read. */
  async whole(): Promise<Scene> {
    if (!isWhole(this.scene.get().file)) await this.sync();
    checkWhole(this.scene.get().file);
    return this.scene.get();
  }

  /** Stores it afresh, after another tab has erased it. */
  saveAgain(): void {
    if (!isWhole(this.scene.get().file)) return;
    [this.#saved, this.#isErased] = [undefined, false];
    this.sync();
  }

  /** Saves what is unsaved, or else reads what another tab has saved. One exchange runs at a time. */
  sync(): Promise<void> {
    const settle = (otherwise: SaveState) => () =>
      this.saveState.set(this.#isErased ? "erased" : this.hasUnsaved ? otherwise : "saved");
    this.#queue = this.#queue.then(() => this.#exchange()).then(settle("saving"), settle("failed"));
    return this.#queue;
  }

  async #exchange(): Promise<void> {
    await this.#complete();
    const mayWrite = this.hasUnsaved && isWhole(this.scene.get().file) && !this.#isErased;
    if (!mayWrite || !(await this.#write())) await this.#read(mayWrite);
    this.head.set(this.#isErased ? undefined : this.#saved?.head);
    // It only makes opening quicker, so a full storage may refuse it.
    if (this.#saved && !this.hasUnsaved && isWhole(this.#saved.file))
      await keepCheckpoint(this.scene.get(), this.#saved.head).catch(() => {});
  }

  async #complete(): Promise<void> {
    const saved = this.#saved;
    const earlier = saved && !isWhole(saved.file) && (await readEarlier(saved.head));
    if (!earlier) return;
    const filled = (file: SceneFile) => ({ ...file, log: earlier.concat(file.log.slice(earlier.length)) });
    const scene = this.scene.get();
    this.#saved = { ...saved, file: filled(saved.file) };
    this.scene.set({ ...scene, file: scene.file === saved.file ? this.#saved.file : filled(scene.file) });
  }

  async #write(): Promise<boolean> {
    const saved = await writeScene(this.id, this.scene.get(), brought, this.#saved);
    if (!saved) return false;
    this.#saved = saved;
    this.#onSaved();
    return true;
  }

  async #read(wasRefused: boolean): Promise<void> {
    const known = this.#saved && !this.#isErased && isWhole(this.#saved.file) ? this.#saved : undefined;
    const theirs = await readScene(this.id, known);
    this.#isErased = !theirs;
    if (!theirs) return;
    if (theirs.file === known?.file) this.#saved = theirs;
    // A change made meanwhile has its own exchange waiting, which will meet the other tab's save.
    else if (wasRefused || !known || !this.hasUnsaved) this.#adopt(theirs);
  }

  #adopt({ head, file }: Saved): void {
    const ours = this.scene.get();
    if (this.hasUnsaved && isWhole(ours.file)) this.overtaken.set(ours);
    const kept = sharedLength(ours.file.log, file.log);
    const scene = file.format === ours.file.format ? sceneAt(ours, file, kept) : sceneFromData(file);
    this.#saved = { head, file: scene.file };
    this.scene.set(scene);
  }
}

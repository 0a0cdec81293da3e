import {
  type Command,
  type MasterView,
  masterView,
  obey,
  type Scene,
  sceneAt,
  sceneFromData,
} from "../../../scenes.ts";
import { Store } from "../../app/store.ts";
import type { Seat } from "../table/seat.ts";
import { readScene, type Saved, sharedLength, writeScene } from "./database.ts";
import { brought, browserShelf } from "./pictures.ts";

export type SaveState = "saved" | "saving" | "failed";

const views = new WeakMap<Scene, MasterView>();

function viewOf(scene: Scene): MasterView {
  const view = views.get(scene) ?? masterView(scene);
  views.set(scene, view);
  return view;
}

/** An open scene. A change shows at once and is saved behind it; another tab's saves are taken in. */
export class Session implements Seat {
  readonly id: string;
  readonly scene: Store<Scene>;
  readonly view = {
    get: () => viewOf(this.scene.get()),
    subscribe: (listener: () => void) => this.scene.subscribe(listener),
  };
  readonly pictures = browserShelf;
  readonly saveState = new Store<SaveState>("saved");
  /** This tab's version, when another tab saved first. */
  readonly overtaken = new Store<Scene | undefined>(undefined);
  readonly #onSaved: () => void;
  #saved: Saved | undefined;
  #queue: Promise<void> = Promise.resolve();

  /** `revision` is that of the save which `scene` was read from. */
  constructor(id: string, scene: Scene, revision: number | undefined, onSaved: () => void) {
    this.id = id;
    this.scene = new Store(scene);
    this.#saved = revision === undefined ? undefined : { revision, file: scene.file };
    this.#onSaved = onSaved;
  }

  async dispatch(command: Command) {
    const { scene, ...done } = obey(this.scene.get(), command);
    this.change(scene);
    return done;
  }

  change(scene: Scene): void {
    this.scene.set(scene);
    if (this.saveState.get() === "saved") this.saveState.set("saving");
    this.sync();
  }

  /** Saves what is unsaved, or else reads what another tab has saved. One exchange runs at a time. */
  sync(): Promise<void> {
    this.#queue = this.#queue
      .then(() => (this.#isSaved ? this.#read() : this.#write()))
      .then(
        () => this.saveState.set(this.#isSaved ? "saved" : "saving"),
        () => this.saveState.set(this.#isSaved ? "saved" : "failed"),
      );
    return this.#queue;
  }

  get #isSaved(): boolean {
    return this.scene.get().file === this.#saved?.file;
  }

  async #write(): Promise<void> {
    const saved = await writeScene(this.id, this.scene.get(), brought, this.#saved);
    if (saved) {
      this.#saved = saved;
      this.#onSaved();
      return;
    }
    const theirs = await readScene(this.id, this.#saved);
    if (!theirs) return this.#write();
    this.overtaken.set(this.scene.get());
    this.#adopt(theirs);
  }

  async #read(): Promise<void> {
    const theirs = await readScene(this.id, this.#saved);
    // A change made meanwhile has its own exchange waiting, which will meet the other tab's save.
    if (theirs && theirs !== this.#saved && this.#isSaved) this.#adopt(theirs);
  }

  #adopt({ revision, file }: Saved): void {
    const ours = this.scene.get();
    const kept = sharedLength(ours.file.log, file.log);
    const scene = file.format === ours.file.format ? sceneAt(ours, file, kept) : sceneFromData(file);
    this.#saved = { revision, file: scene.file };
    this.scene.set(scene);
  }
}

import { randomBytes } from "node:crypto";
import { patchBetween } from "../live/patch.ts";
import type { ToSeat } from "../live/protocol.ts";
import { type Delta, filePieces, MASTER, Projector, type Scene } from "../scenes.ts";
import type { Device } from "./device.ts";
import { HOST_LIMITS } from "./limits.ts";

/** A scene, and how it came to be so since the host started. */
export class History {
  scene: Scene;
  readonly #run = randomBytes(6).toString("hex");
  #deltas: Delta[] = [];
  #count = 0;

  constructor(scene: Scene) {
    this.scene = scene;
  }

  get revision(): string {
    return `${this.#run}-${this.#count}`;
  }

  advance(scene: Scene, deltas: readonly Delta[]): void {
    this.scene = scene;
    this.#count += deltas.length;
    this.#deltas = this.#deltas.concat(deltas).slice(-HOST_LIMITS.deltas);
  }

  /** Undefined for a revision that is too old, or of another run. */
  since(revision: string): Delta[] | undefined {
    const [run, count] = revision.split("-");
    const start = this.#deltas.length - (this.#count - Number(count));
    return run === this.#run && start >= 0 ? this.#deltas.slice(start) : undefined;
  }
}

/** Gives what a device has yet to be told of the scene, if anything. */
export type Feed = () => ToSeat | undefined;

function fileFeed(history: History, device: Device, held: string): Feed {
  let revision = held;
  return () => {
    if (revision === history.revision) return undefined;
    const deltas = history.since(revision);
    revision = history.revision;
    let first = true;
    for (const piece of deltas ? [] : filePieces(history.scene)) {
      device.send({ file: { piece, first } });
      first = false;
    }
    return { file: { revision, deltas: deltas ?? [] } };
  };
}

/** Nothing at all is sent of an action that a viewer doesn't know of. */
function viewFeed(history: History, { pass, greeting }: Device): Feed {
  const projector = new Projector(pass.role === "master" ? MASTER : { player: pass.player }, greeting.lang);
  let [scene, shown]: [Scene | undefined, object] = [undefined, {}];
  return () => {
    if (scene === history.scene) return undefined;
    const before = shown;
    [scene, shown] = [history.scene, projector.view(history.scene)];
    const view = patchBetween(before, shown);
    return view && { view };
  };
}

/** The only way from a scene to a socket. */
export function feedFor(history: History, device: Device): Feed {
  const [{ role }, { file }] = [device.pass, device.greeting];
  if (role === "guest") return () => undefined;
  return role === "master" && file !== undefined ? fileFeed(history, device, file) : viewFeed(history, device);
}

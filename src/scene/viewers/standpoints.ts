import { attached, keptIn } from "../memos.ts";
import type { Scene } from "../scene.ts";
import type { State } from "../state.ts";
import { readerOf } from "../views/overview.ts";
import { knownStage } from "./entities.ts";
import { Circles, Knowledge, keyOf, type Onlooker } from "./knowledge.ts";
import { Scenery } from "./scenery.ts";

export interface Standpoint {
  readonly knowledge: Knowledge;
  readonly scenery: Scenery;
}

/** Everyone's knowledge of one state. What doesn't depend on the viewer is worked out once. */
class Standpoints {
  readonly #circles: Circles;
  readonly #byViewer = new Map<string | undefined, Standpoint>();
  readonly #bySeen = new Map<string, Scenery>();

  constructor(scene: Scene) {
    this.#circles = new Circles(readerOf(scene));
  }

  of(viewer: Onlooker): Standpoint {
    return keptIn(this.#byViewer, keyOf(viewer), () => {
      const knowledge = new Knowledge(this.#circles.stage, viewer, this.#circles);
      return { knowledge, scenery: keptIn(this.#bySeen, knowledge.outlook, () => new Scenery(knownStage(knowledge))) };
    });
  }
}

const standpoints = attached<State, Standpoints>();

/** For a scene, whose state no longer changes, and so never for a draft. */
export const standpointOf = (scene: Scene, viewer: Onlooker): Standpoint =>
  standpoints(scene.state, () => new Standpoints(scene)).of(viewer);

import type { Lang } from "../../text/language.ts";
import { entriesOf, type Scene, sceneAt, stepStart } from "../scene.ts";
import { stateAfter } from "../state.ts";
import { knownActions } from "../viewers/entries.ts";
import { Knowledge, type Viewer } from "../viewers/knowledge.ts";
import type { KnownEntry } from "../viewers/view.ts";
import { readerOf } from "../views/overview.ts";
import { inScene, opensEvening } from "./scenes.ts";

/** One stay in a scene, as a viewer knew it when it ended. */
export interface Evening {
  /** The campaign at that time. */
  readonly scene: Scene;
  readonly beganAt: number;
  readonly log: readonly KnownEntry[];
}

/** Each is read from its own end: once the party has left a scene, nobody there sees anything. */
export function* eveningsOf(campaign: Scene, viewer: Viewer, lang: Lang): Generator<Evening> {
  const { file, kit } = campaign;
  const ends = entriesOf(campaign).flatMap((entry, index) =>
    opensEvening(entry) ? stepStart(file.log, index + 1) : [],
  );
  let scene: Scene = { kit, file: { ...file, cursor: 0 }, state: stateAfter(file.setup) };
  for (const cursor of [...ends, file.cursor]) {
    const beganAt = scene.state.clock;
    scene = inScene(cursor === file.cursor ? campaign : sceneAt(scene, { ...file, cursor }, cursor));
    const actions = [...knownActions(scene, new Knowledge(readerOf(scene), viewer), lang)];
    yield { scene, beganAt, log: actions.reverse().flatMap(({ entries }) => entries) };
  }
}

/** All that a viewer knows of the log, of which `viewFor` gives the end; or what they know of one scene. */
export const logFor = (campaign: Scene, viewer: Viewer, lang: Lang, only?: number): KnownEntry[] =>
  Array.from(eveningsOf(campaign, viewer, lang), ({ scene, log }) =>
    (only ?? scene.state.here) === scene.state.here ? log : [],
  ).flat();

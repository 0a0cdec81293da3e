import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Who } from "../actions/action.ts";
import { SCENE_LIMITS } from "../limits.ts";
import { LONGEST_TITLE, type Scene } from "../scene.ts";
import { entityKey } from "../state.ts";
import type { Draft, Heading } from "../writing/draft.ts";
import { FIRST_SCENE } from "./parking.ts";
import { findScene, sceneIds, titleOf, type Which } from "./scenes.ts";

/** Those with a `player` come along, unless `leave` names them, and so does whoever `bring` names. */
export interface Go {
  readonly type: "go";
  readonly to: Which;
  readonly bring?: readonly Who[] | undefined;
  readonly leave?: readonly Who[] | undefined;
}

/** `rename-scene` and `remove-scene` are about the action's `scene`. */
export type SceneEdit =
  { readonly type: "add-scene" | "rename-scene"; readonly title: string } | { readonly type: "remove-scene" };

export const isSceneEdit = <A extends { type: string }>(action: A): action is A & SceneEdit =>
  ["add-scene", "rename-scene", "remove-scene"].includes(action.type);

const say = {
  badTitle: phrase("A title has from 1 to {limit} characters.", "Un titre compte de 1 à {limit} caractères."),
  taken: phrase("The campaign already has a scene called {title}.", "La campagne a déjà une scène appelée {title}."),
  tooMany: phrase("A campaign holds {limit} scenes at most.", "Une campagne compte au plus {limit} scènes."),
  isCurrent: phrase(
    "{title} is the current scene; go to another one first.",
    "{title} est la scène en cours ; passez d'abord à une autre.",
  ),
  added: phrase("New scene: {title}", "Nouvelle scène : {title}"),
  renamed: phrase("The scene {from} is now called {title}", "La scène {from} s'appelle désormais {title}"),
  removed: phrase("Scene removed: {title}", "Scène supprimée : {title}"),
};

function checkedTitle(scene: Scene, given: string, own?: number): string {
  const refuse = (reason: Refusal["reason"]) => new Refusal("bad-input", reason, { field: "title" });
  const title = given.trim();
  if (entityKey(title) === "" || title.length > LONGEST_TITLE) throw refuse(say.badTitle({ limit: LONGEST_TITLE }));
  const other = findScene(scene, title);
  if (other !== undefined && other !== own) throw refuse(say.taken({ title: quote(titleOf(scene, other)) }));
  return title;
}

function addScene(scene: Scene, draft: Draft, given: string): string {
  const title = checkedTitle(scene, given);
  if (sceneIds(draft.state).length >= SCENE_LIMITS.scenes)
    throw new Refusal("too-large", say.tooMany({ limit: SCENE_LIMITS.scenes }));
  // From now on, the campaign can be renamed without its first scene.
  if (draft.state.titles.size === 0)
    draft.change({ op: "scene", scene: FIRST_SCENE, title: titleOf(scene).trim() || String(FIRST_SCENE) });
  draft.addScene(title);
  return title;
}

/** The draft is on the current scene, and `scene` is focused on the one that the action names. */
export function editScenes(scene: Scene, draft: Draft, edit: SceneEdit): Heading {
  if (edit.type === "add-scene") return { title: say.added({ title: addScene(scene, draft, edit.title) }) };
  const [id, from] = [scene.state.here, titleOf(scene)];
  if (edit.type === "remove-scene") {
    if (id === draft.state.current) throw new Refusal("not-allowed", say.isCurrent({ title: quote(from) }));
    draft.change({ op: "scene", scene: id, title: null });
    return { title: say.removed({ title: from }) };
  }
  const title = checkedTitle(scene, edit.title, id);
  draft.change({ op: "scene", scene: id, title });
  return { title: say.renamed({ from: quote(from), title: quote(title) }) };
}

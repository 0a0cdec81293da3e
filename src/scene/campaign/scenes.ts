import { t } from "../../text/language.ts";
import { nearest } from "../../text/names.ts";
import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Entry } from "../log.ts";
import { attached } from "../memos.ts";
import type { Scene } from "../scene.ts";
import { entityKey, type State } from "../state.ts";
import { FIRST_SCENE, sceneIn, turnedTo } from "./parking.ts";

/** A scene of a campaign: its title, or its id. */
export type Which = string | number;

const say = {
  unknown: phrase(
    "No scene is called {given}; the nearest title is {nearest}.",
    "Aucune scène ne s'appelle {given} ; le titre le plus proche est {nearest}.",
  ),
  gone: t("That scene is no longer in the campaign.", "Cette scène ne fait plus partie de la campagne."),
};

/** An evening is a stay in one scene, from the time that it becomes the current one. */
export const opensEvening = ({ changes }: Entry): boolean => changes[0]?.op === "current";

// An entry always follows the same ones, so earlier evenings are counted once.
const numberOpened = attached<Entry, number>();

export function eveningNumber({ file: { log, cursor } }: Scene): number {
  const start = log.findLastIndex((entry, rank) => rank < cursor && opensEvening(entry));
  const opener = log[start];
  return opener ? numberOpened(opener, () => 1 + log.slice(0, start + 1).filter(opensEvening).length) : 1;
}

export const isArrival = (entry: Entry): boolean => opensEvening(entry) || entry.changes[0]?.op === "arrive";

export const sceneOf = ({ scene = FIRST_SCENE }: Entry): number => scene;

/** The entry that an action is about: its first or, for a journey, the arrival. */
export const leadOf = (action: readonly [Entry, ...Entry[]]): Entry => action.find(isArrival) ?? action[0];

/** In the order added. */
export const sceneIds = ({ here, parked }: State): number[] =>
  [here, ...parked.keys()].sort((first, second) => first - second);

/** While it is alone, the first scene goes by the campaign's title. A scene that was removed keeps its own. */
export const titleOf = (scene: Scene, id = scene.state.here): string => scene.state.titles.get(id) ?? scene.file.title;

export function findScene(scene: Scene, which: Which): number | undefined {
  if (typeof which === "number") return sceneIn(scene.state, which) && which;
  return sceneIds(scene.state).find((id) => entityKey(titleOf(scene, id)) === entityKey(which));
}

/** The id of the scene that a user gave in `field`. */
export function sceneNamed(scene: Scene, which: Which, field = "scene"): number {
  const id = findScene(scene, typeof which === "number" ? which : String(which));
  if (id !== undefined) return id;
  const titles = sceneIds(scene.state).map((one) => titleOf(scene, one));
  const reason =
    typeof which === "number"
      ? say.gone
      : say.unknown({ given: quote(which), nearest: quote(nearest(String(which), titles)) });
  throw new Refusal("bad-input", reason, { field });
}

// Asked twice, it gives the same object, by which screens and stores know that nothing has changed.
const focused = new WeakMap<Scene, Scene>();

/**
 * The campaign with another of its scenes in focus, or else the current one: views show that scene, and actions change
 * it. The file is the same, and players still see the current scene.
 */
export function inScene(scene: Scene, which: Which = scene.state.current): Scene {
  const id = sceneNamed(scene, which);
  if (id === scene.state.here) return scene;
  const known = focused.get(scene);
  const turned = known?.state.here === id ? known : { ...scene, state: turnedTo(scene.state, id) };
  focused.set(scene, turned);
  return turned;
}

/** The scene in focus. */
export const placeInCampaign = (scene: Scene): { id: number; title: string; current: boolean } => ({
  id: scene.state.here,
  title: titleOf(scene),
  current: scene.state.here === scene.state.current,
});

/** Gives a later state the focus of an earlier one. Whoever was on the current scene goes where it goes. */
export function focusedLike(earlier: State, later: State): State {
  const stays = earlier.here !== earlier.current && sceneIn(later, earlier.here);
  return turnedTo(later, stays ? earlier.here : later.current);
}

import type { Change } from "../log.ts";
import type { Entity, State } from "../state.ts";

// A state holds one scene in focus. The others are parked beside it, where many states share them, so they never change.

/** An entry of this scene doesn't say so. */
export const FIRST_SCENE = 1;

export const emptyScene = () => ({
  round: 1,
  phase: null,
  acted: [],
  dealt: [],
  settings: {},
  backdrop: null,
  ground: {},
  entities: new Map(),
  ids: new Map(),
  gone: new Map(),
  due: new Map(),
});

/** What belongs to one scene. The rest of a state is the campaign's. */
export type Parked = Pick<State, keyof ReturnType<typeof emptyScene>>;

const OWN_KEYS = Object.keys(emptyScene()) as (keyof Parked)[];

/** Only the maps are changed in place, so they are all that needs copying. */
export const copyOf = <S extends Parked>(state: S): S => ({
  ...state,
  entities: new Map(state.entities),
  ids: new Map(state.ids),
  gone: new Map(state.gone),
  due: new Map(state.due),
});

export const sceneIn = (state: State, id: number): Parked | undefined =>
  id === state.here ? state : state.parked.get(id);

/** As it is, or as it last stood, in whichever scene: the log speaks of them all. */
export function entityAnywhere(state: State, id: number): Entity | undefined {
  const foundIn = ({ entities, gone }: Parked) => entities.get(id) ?? gone.get(id);
  return foundIn(state) ?? foundIn([...state.parked.values()].find(foundIn) ?? state);
}

/** The same campaign, with another of its scenes in focus. Nothing is copied, so it is only to be read. */
export function turnedTo(state: State, id: number): State {
  const wanted = state.parked.get(id);
  if (!wanted) return state;
  const parked = new Map(state.parked);
  parked.set(state.here, Object.fromEntries(OWN_KEYS.map((key) => [key, state[key]])) as Parked);
  parked.delete(id);
  return { ...state, ...wanted, here: id, parked };
}

export function focusOn(state: State, id: number): void {
  if (id !== state.here) Object.assign(state, copyOf(turnedTo(state, id)));
}

export function changeScene(state: State, { scene, title, phase = null }: Change & { op: "scene" }): void {
  const parked = new Map(state.parked);
  if (title === null) parked.delete(scene);
  else if (!sceneIn(state, scene)) parked.set(scene, { ...emptyScene(), phase });
  if (title !== null) state.titles = new Map(state.titles).set(scene, title);
  state.parked = parked;
}

/** Moves entities into the scene in focus. The one that they leave remembers them, since its log speaks of them. */
export function arrive(state: State, { from, who }: Change & { op: "arrive" }): void {
  const left: Parked = copyOf(state.parked.get(from) ?? emptyScene());
  const entities = [...state.entities];
  for (const { id, name } of who) {
    const entity = left.entities.get(id);
    if (!entity) continue;
    left.entities.delete(id);
    left.ids.delete(name);
    left.gone.set(id, entity);
    entities.push([id, entity]);
    state.ids.set(name, id);
    state.gone.delete(id);
  }
  const names = new Set<string | undefined>(who.map(({ name }) => name));
  for (const [id, { actor, target, behind }] of left.due)
    if ([actor, target, behind].some((name) => names.has(name))) left.due.delete(id);
  left.acted = left.acted.filter((id) => left.entities.has(id));
  state.entities = new Map(entities.sort(([first], [second]) => first - second));
  state.parked = new Map(state.parked).set(from, left);
}

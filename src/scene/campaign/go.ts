import type { Task } from "../../engine/play/stage.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Entry } from "../log.ts";
import type { Scene } from "../scene.ts";
import type { OpenSheet } from "../sheet.ts";
import { entityKey, type State } from "../state.ts";
import { Draft } from "../writing/draft.ts";
import { TOLD_TO_ALL } from "../writing/publicity.ts";
import type { Go } from "./actions.ts";
import { pack } from "./packing.ts";
import { copyOf, sceneIn, turnedTo } from "./parking.ts";
import { type Party, partiesFor } from "./party.ts";
import { sceneNamed, titleOf } from "./scenes.ts";

const say = {
  already: phrase("{title} is already the current scene.", "{title} est déjà la scène en cours."),
  taken: phrase(
    "{title} would have two called {names}. Rename one of them first.",
    "Il y aurait deux fois {names} dans {title}. Renommez d'abord l'un des deux.",
  ),
  leaving: phrase("Leaving {title}", "Départ de la scène {title}"),
  newScene: t("Change of scene", "Changement de scène"),
  arrival: t("Arrival", "Arrivée"),
  now: phrase("The scene is now {title}.", "Scène en cours : {title}."),
};

function checkNames(scene: Scene, goal: number, parties: readonly Party[]): void {
  const keys = new Set(Array.from(sceneIn(scene.state, goal)?.entities.values() ?? [], ({ key }) => key));
  const isTaken = ({ name }: OpenSheet) => keys.size === keys.add(entityKey(name)).size;
  const names = parties.flatMap(({ sheets }) => sheets.filter(isTaken)).map(({ name }) => quote(name));
  if (names.length > 0)
    throw new Refusal("not-allowed", say.taken({ title: quote(titleOf(scene, goal)), names }), { field: "to" });
}

/** Makes a scene the current one: an entry in each scene that someone leaves, then one where they arrive. */
export function go(scene: Scene, start: State, action: Go, note?: string): { state: State; entries: Entry[] } {
  const goal = sceneNamed(scene, action.to, "to");
  const [title, isMove] = [quote(titleOf(scene, goal)), goal !== start.current];
  const parties = partiesFor(scene, action, goal);
  if (!isMove && parties.length === 0) throw new Refusal("not-allowed", say.already({ title }), { field: "to" });
  checkNames(scene, goal, parties);

  let state = start;
  const draftIn = (id: number) => {
    state = copyOf(turnedTo(state, id));
    return new Draft(scene.kit, state);
  };
  const [entries, tasks]: [Entry[], Task[]] = [[], []];
  for (const party of parties) {
    const draft = draftIn(party.from);
    tasks.push(...pack(draft, party));
    const entry = draft.close({ title: say.leaving({ title: quote(titleOf(scene, party.from)) }) });
    if (entry.changes.length > 0) entries.push({ ...entry, offstage: true });
  }
  const draft = draftIn(goal);
  if (isMove) draft.change({ op: "current", scene: goal });
  for (const { from, sheets } of parties)
    draft.change({ op: "arrive", from, who: sheets.map(({ id, name }) => ({ id, name })) });
  for (const task of tasks) draft.raise(task);
  const heading = isMove ? { title: say.newScene, headline: say.now({ title }), ...TOLD_TO_ALL } : {};
  entries.push(draft.close({ title: say.arrival, ...heading, note }));
  return { state, entries };
}

import type { Task } from "../../engine/play/stage.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import { disembark } from "../actions/links.ts";
import type { DueTask, Entry } from "../log.ts";
import { namesIn } from "../lookup.ts";
import type { Scene } from "../scene.ts";
import type { OpenSheet } from "../sheet.ts";
import { entityKey, inOrder, type State } from "../state.ts";
import { onlySeenBy } from "../viewers/knowledge.ts";
import { Draft } from "../writing/draft.ts";
import { owedWithout } from "../writing/orphans.ts";
import { TOLD_TO_ALL } from "../writing/publicity.ts";
import type { Go } from "./actions.ts";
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
  now: phrase("The scene is now {title}.", "La scène est maintenant {title}."),
};

function checkNames(scene: Scene, goal: number, parties: readonly Party[]): void {
  const keys = new Set(Array.from(sceneIn(scene.state, goal)?.entities.values() ?? [], ({ key }) => key));
  const isTaken = ({ name }: OpenSheet) => keys.size === keys.add(entityKey(name)).size;
  const names = parties.flatMap(({ sheets }) => sheets.filter(isTaken)).map(({ name }) => quote(name));
  if (names.length > 0)
    throw new Refusal("not-allowed", say.taken({ title: quote(titleOf(scene, goal)), names }), { field: "to" });
}

/** Nobody names someone of another scene. Whoever is put down stands where their vehicle was, as hidden as it was. */
function part(draft: Draft, sheets: readonly OpenSheet[]): void {
  const names = new Set(sheets.map(({ name }) => name));
  for (const carrier of sheets) {
    const hidden = onlySeenBy(draft, carrier, undefined) && { hidden: true };
    for (const rider of draft.occupantsOf(carrier).filter(({ name }) => !names.has(name))) {
      disembark(draft, rider);
      draft.set(rider, { ...draft.placeOf(carrier), ...hidden });
    }
  }
  for (const { id } of new Set(sheets.flatMap((sheet) => [sheet, ...draft.citing(sheet)]))) {
    const sheet = draft.named(id);
    for (const { field } of draft.kit.links(sheet.kind)) {
      const other = sheet[field];
      if (typeof other !== "string" || names.has(other) === names.has(sheet.name)) continue;
      const keeper = draft.related(sheet, "owner");
      const hidden = keeper?.name === other && onlySeenBy(draft, keeper, undefined) && { hidden: true };
      draft.set(sheet, { [field]: undefined, ...hidden });
    }
  }
}

/** What is still owed on one side of a parting, such as damage that was dealt from the other. */
function owedAmong(draft: Draft, task: DueTask, isThere: (name: string) => boolean): Task | undefined {
  const absent = namesIn(task).filter((name) => !isThere(name));
  if (task.optional || absent.length === namesIn(task).length) return undefined;
  return absent.reduce<DueTask | undefined>(
    (left, name) => left && (owedWithout(draft.kit, left, name) as DueTask | undefined),
    task,
  );
}

/** Readies a party to leave the draft's scene, and gives what is due that goes with it. */
function pack(draft: Draft, { sheets }: Party): Task[] {
  const leaves = (name: string) => sheets.some((sheet) => sheet.name === name);
  const ids = new Set(sheets.flatMap(({ name }) => draft.lookup.sequels.of(name)));
  const tasks = inOrder([...ids].flatMap((id) => draft.state.due.get(id) ?? []));
  part(draft, sheets);
  for (const sheet of sheets) {
    const fleeting = Object.entries(draft.kit.kind(sheet.kind).fields).filter(([, { traits }]) => traits.fleeting);
    draft.set(sheet, Object.fromEntries(fleeting.map(([field]) => [field, undefined])));
  }
  draft.agenda.settle(tasks);
  for (const task of tasks.flatMap((one) => owedAmong(draft, one, (name) => !leaves(name)) ?? [])) draft.raise(task);
  return tasks.flatMap((task) => owedAmong(draft, task, leaves) ?? []);
}

/** Makes a scene the current one: an entry in each scene that someone leaves, then one where they arrive. */
export function go(scene: Scene, start: State, action: Go, note?: string): { state: State; entries: Entry[] } {
  const goal = sceneNamed(scene, action.to, "to");
  const [title, isMove] = [quote(titleOf(scene, goal)), goal !== start.current];
  const parties = partiesFor(scene, action);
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

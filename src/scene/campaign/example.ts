import type { Example } from "../../engine/play/play.ts";
import type { Lang } from "../../text/language.ts";
import { addHomebrew } from "../actions/homebrew.ts";
import type { Change } from "../log.ts";
import type { State } from "../state.ts";
import { Draft } from "../writing/draft.ts";
import { copyOf, FIRST_SCENE, turnedTo } from "./parking.ts";

/** Builds an example's scenes on a campaign's first draft. The one that it opens on comes first, and has the first ids. */
export function buildExample(first: Draft, example: Example, lang: Lang): { state: State; setup: Change[] } {
  const { evenings = [], homebrew = {}, title } = example;
  const opening = FIRST_SCENE + evenings.findIndex(({ build }) => !build);
  const setup: Change[] = [];
  let draft = first;
  const enter = (scene: number) => {
    setup.push(...draft.close({ title }).changes, { op: "current", scene });
    draft = new Draft(draft.kit, { ...copyOf(turnedTo(draft.state, scene)), current: scene });
  };
  // As the first round begins, so that what belongs to the start of a round is due.
  const begin = (scene: number) => {
    enter(scene);
    draft.change({ op: "turn", round: 1, phase: draft.state.phase });
  };
  for (const [table, rows] of Object.entries(homebrew)) addHomebrew(draft, table, rows, false);
  for (const [index, evening] of evenings.entries()) {
    if (index === 0) draft.change({ op: "scene", scene: FIRST_SCENE, title: evening.title[lang] });
    else draft.addScene(evening.title[lang]);
  }
  if (opening > FIRST_SCENE) begin(opening);
  example.build(draft, lang);
  for (const [index, { build }] of evenings.entries()) {
    if (!build) continue;
    begin(FIRST_SCENE + index);
    build(draft, lang);
  }
  if (evenings.length > 1) enter(opening);
  setup.push(...draft.close({ title }).changes);
  return { state: draft.state, setup };
}

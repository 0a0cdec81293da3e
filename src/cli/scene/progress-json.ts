import { drawnIn } from "../../engine/present.ts";
import { type Acted, describeChanges, type Entry, entryTitle, type Scene, summaryOf, viewScene } from "../../scenes.ts";
import type { Lang } from "../../text/language.ts";

function ruleAsJson({ played, headline }: Entry, lang: Lang) {
  if (!played) return {};
  const { request, actor, target, behind, outcome } = played;
  const draws = played.draws.map((draw) => ({ ...draw, text: draw.text[lang] }));
  const { rule, input } = request;
  return {
    rule,
    actor,
    target,
    behind,
    input,
    outcome,
    headline: headline?.[lang],
    ...drawnIn(draws),
    draws,
    drawn: played.drawn,
  };
}

const entryAsJson = (scene: Scene, entry: Entry, lang: Lang) => ({
  title: entryTitle(entry, lang),
  by: entry.by,
  ...ruleAsJson(entry, lang),
  steps: entry.steps.map(({ basis, ruling, text }) => ({ basis, ruling, text: text[lang] })),
  changes: describeChanges(scene, entry, lang),
  note: entry.note,
});

/** The first entry's keys stand at the top too, so that an action of one rule reads like that rule's response. */
export function progressAsJson({ scene, entries, blocked, warnings }: Acted, lang: Lang) {
  const { round, phase, due, order } = viewScene(scene, lang);
  const all = entries.map((entry) => entryAsJson(scene, entry, lang));
  const left = blocked.map(({ task, refusal, player }) => ({
    text: task.text[lang],
    message: refusal.describe(lang),
    player,
  }));
  return {
    ok: true,
    ...all[0],
    summary: summaryOf(scene, entries, lang),
    entries: all,
    blocked: left,
    warnings: warnings.map((text) => text[lang]),
    round,
    phase,
    due,
    order,
  };
}

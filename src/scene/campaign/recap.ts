import { type Lang, t } from "../../text/language.ts";
import { phrase, render } from "../../text/phrase.ts";
import { checkLang, checkViewer } from "../check-arguments.ts";
import type { Scene } from "../scene.ts";
import type { Viewer } from "../viewers/knowledge.ts";
import { viewFor } from "../viewers/project.ts";
import type { KnownEntry } from "../viewers/view.ts";
import { sheetLine } from "../views/changes.ts";
import { tollLines, UNTOLD } from "../views/summary.ts";
import { dateName, turnName } from "../views/time.ts";
import { type Evening, eveningsOf } from "./evenings.ts";
import type { Handout, HandoutSection } from "./handout.ts";
import { sceneNamed, type Which } from "./scenes.ts";

const say = {
  title: t("Recap", "Résumé"),
  titled: phrase("Recap of {count|evening|evenings} {numbers}", "Résumé {count|de la soirée|des soirées} {numbers}"),
  evening: phrase("Evening {number} · {heading}", "Soirée {number} · {heading}"),
  span: phrase("from {from} to {to}", "du {from} au {to}"),
  labelled: phrase("{label}: {text}", "{label} : {text}"),
  end: t("How things stand", "Le point sur la situation"),
  empty: t("Nothing has happened in front of the players yet.", "Il ne s'est encore rien passé devant les joueurs."),
};

/** An action in one line. A bare title is news only if a rule was played. */
function lineOf({ summary, rule }: KnownEntry, lang: Lang): string[] {
  if (!summary) return [];
  const { title, headline, events } = summary;
  const text = [headline ?? [], events, tollLines(summary, lang).map((line) => line.replace(/\.?$/, "."))]
    .flat()
    .join(" ");
  if (text === "") return rule === undefined ? [] : [title];
  return [title === UNTOLD[lang] ? text : render(say.labelled({ label: title, text }), lang)];
}

function roundsOf({ scene, log }: Evening, lang: Lang): HandoutSection[] {
  const rounds = new Map<number, string[]>();
  for (const entry of log)
    for (const line of lineOf(entry, lang)) if (!rounds.get(entry.round)?.push(line)) rounds.set(entry.round, [line]);
  return Array.from(rounds, ([round, lines]) => ({
    heading: render(turnName(scene.kit.play, round, null), lang),
    lines,
  }));
}

function standing({ scene }: Evening, viewer: Viewer, lang: Lang): HandoutSection[] {
  const lines = viewFor(scene, viewer, lang).entities.flatMap(({ name, gauges, conditions }) => {
    const worn = gauges.filter(({ health }) => health < 1);
    const states = [...worn.map(({ label, text }) => render(say.labelled({ label, text }), lang)), ...conditions];
    return states.length > 0 ? sheetLine(name, states, lang).text : [];
  });
  return lines.length > 0 ? [{ heading: say.end[lang], lines }] : [];
}

export interface RecapOptions {
  /** Every evening spent in this scene. Without it, the last evening on which something happened. */
  readonly scene?: Which | undefined;
  /** Without a player, it holds what everyone knows. */
  readonly viewer?: Viewer | undefined;
  readonly lang?: Lang | undefined;
}

/** An evening as the players lived it, from their log. Like all titles of scenes, its own is the game master's. */
export function recapOf(campaign: Scene, { scene: which, viewer = {}, lang = "en" }: RecapOptions = {}): Handout {
  checkViewer(viewer);
  checkLang(lang);
  const only = which === undefined ? undefined : sceneNamed(campaign, which);
  const all = Array.from(eveningsOf(campaign, viewer, lang), (evening, index) => ({
    ...evening,
    number: index + 1,
    rounds: roundsOf(evening, lang),
  })).filter(({ rounds }) => rounds.length > 0);
  const told = only === undefined ? all.slice(-1) : all.filter(({ scene }) => scene.state.here === only);
  const [first, last, { game, calendar }] = [told[0], told.at(-1), campaign.kit.play];
  if (!first || !last) return { lang, title: say.title[lang], lead: render(say.empty, lang), sections: [] };

  const [from, to] = [dateName(first.beganAt), dateName(last.scene.state.clock)];
  const dates = calendar ? [first.beganAt === last.scene.state.clock ? to : say.span({ from, to })] : [];
  const sections = told.flatMap((evening) =>
    [...evening.rounds, ...standing(evening, viewer, lang)].map((section) =>
      first === last
        ? section
        : { ...section, heading: render(say.evening({ number: evening.number, heading: section.heading }), lang) },
    ),
  );
  return {
    lang,
    title: render(say.titled({ count: told.length, numbers: told.map(({ number }) => String(number)) }), lang),
    lead: [game.title, ...dates].map((part) => render(part, lang)).join(" · "),
    sections,
  };
}

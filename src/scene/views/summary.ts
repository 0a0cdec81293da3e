import { type Lang, type Text, t } from "../../text/language.ts";
import { phrase, render } from "../../text/phrase.ts";
import { isArrival } from "../campaign/scenes.ts";
import { checkLang } from "../check-arguments.ts";
import type { Change, Entry, LoggedStep, Look } from "../log.ts";
import type { Scene } from "../scene.ts";
import { describeChanges, sheetLine } from "./changes.ts";
import { entryTitle } from "./entries.ts";
import { type Scope, tollsOf } from "./tolls.ts";

/** What an action did to one entity. */
export interface Toll {
  readonly name: string;
  /** Its figures that changed, rounded. Of a closed sheet: the damage that was told, and its rough gauges. */
  readonly losses: readonly string[];
  /** Those that it has gained. */
  readonly conditions: readonly string[];
  /** The action has put it out of the fight. */
  readonly down: boolean;
}

/** One action, to be read aloud. */
export interface Summary {
  readonly round: number;
  readonly title: string;
  readonly headline?: string | undefined;
  /** What else happened, in order. */
  readonly events: readonly string[];
  /** Those who are down come first, and people and machines before things. */
  readonly tolls: readonly Toll[];
  /** Those that a blast or a volley did nothing to. */
  readonly unharmed: readonly string[];
}

/** What someone may know of an entry. */
export interface Heard {
  readonly entry: Entry;
  /** Without it, they know only that something has changed. */
  readonly hasTitle: boolean;
  readonly headline: Text | undefined;
  readonly steps: readonly LoggedStep[];
  readonly changes: readonly Change[];
  readonly looks: readonly Look[];
  reads(id: number): boolean;
}

export const UNTOLD = t("Something has changed", "Quelque chose a changé");

const say = {
  moved: t("Move", "Déplacement"),
  harmed: phrase("{names} {count|takes|take} damage.", "{names} {count|subit|subissent} des dégâts."),
  hit: phrase("The shot hits {names}.", "Le tir touche {names}."),
  missed: t("The shot hits nobody.", "Le tir ne touche personne."),
  more: phrase("And {count} more, in the working.", "Et {count} de plus, dans le détail."),
  unharmed: phrase("No harm to {names}", "Aucun dégât pour {names}"),
  others: phrase("{count} others", "{count} autres"),
  nobody: t("Nobody takes any damage.", "Personne ne subit de dégâts."),
};

const MOST_NAMES = 4;

/** The rest is left to the working. */
const MOST_EVENTS = 12;

const ruleOf = ({ entry }: Heard) => entry.played?.request.rule;

export const isMove = (change: Change): boolean => change.op === "set" && ["x", "y", "points"].includes(change.field);

/** For those who may not know its own. It tells no more than the changes that they read. */
export const untoldTitle = ({ changes }: Heard, lang: Lang): string =>
  (changes.length > 0 && changes.every(isMove) ? say.moved : UNTOLD)[lang];

/** A volley or a blast names each side that is short enough. */
function titleOf([first, ...others]: readonly [Heard, ...Heard[]], lang: Lang): string {
  if (others.length === 0) return entryTitle(first.entry, lang);
  const sides = (["actor", "target"] as const).map((role) => [
    ...new Set([first, ...others].flatMap(({ entry }) => entry.played?.[role] ?? [])),
  ]);
  const everyone = [...new Set(sides.flat())];
  // In a crash, each is the other's target.
  const isMutual = everyone.length < sides.flat().length;
  const named = (isMutual ? [everyone] : sides).filter((names) => names.length > 0 && names.length <= MOST_NAMES);
  const parts = named.map((names) => names.join(", ")).join(" → ");
  return parts ? `${first.entry.title[lang]} — ${parts}` : first.entry.title[lang];
}

function commonHeadline(all: readonly string[], some: typeof say.harmed, none: Text, lang: Lang): string {
  const shown = all.length > MOST_NAMES ? all.slice(0, MOST_NAMES - 1) : all;
  const names = shown === all ? all : [...shown, say.others({ count: all.length - shown.length })];
  return render(all.length > 0 ? some({ names, count: all.length }) : none, lang);
}

function stepsTold({ entry, steps }: Heard): Text[] {
  return steps.flatMap(({ aloud, text }) => aloud ?? (entry.headline ? [] : text));
}

const isHit = ({ entry: { played, changes } }: Heard) =>
  changes.some((change) => change.op === "due" && change.tasks.some(({ target }) => target === played?.target));

const targetsOf = (some: readonly Heard[]) => some.flatMap(({ entry }) => entry.played?.target ?? []);

const wordsIn = (text: string) => ` ${text.split(/[^\p{L}\p{N}]+/u).join(" ")} `;

/** That something has joined or left goes without saying when its entry has named it already. */
function isUntold(change: Change, said: string): boolean {
  return (change.op !== "add" && change.op !== "remove") || !said.includes(wordsIn(change.name));
}

function shortened(events: readonly string[], lang: Lang): readonly string[] {
  if (events.length <= MOST_EVENTS) return events;
  return [...events.slice(0, MOST_EVENTS - 1), render(say.more({ count: events.length - MOST_EVENTS + 1 }), lang)];
}

function scopeOf({ entry: { played, tellings, steps, changes }, hasTitle }: Heard): Scope {
  if (played || tellings || changes.some(({ op }) => op === "turn" || op === "clock")) return "stakes";
  if (changes.some(isMove)) return hasTitle ? "place" : "motion";
  // What a decision or a removal writes on sheets is the scene's own bookkeeping.
  return steps.length > 0 || changes.some(({ op }) => op === "remove") ? "stakes" : "all";
}

/** The summary of one step of undo. It depends on nothing but what is heard of its entries. */
export function summaryOfHeard(scene: Scene, [opening, ...rest]: readonly [Heard, ...Heard[]], lang: Lang): Summary {
  // The record of an undone roll is no part of what happened.
  const action = [opening, ...rest.filter(({ entry }) => !entry.undone)] as const;
  const bindingOf = (heard: Heard) => scene.kit.bindingOf(ruleOf(heard));
  const titled = action.filter(({ hasTitle }) => hasTitle);
  const lead = titled.find((heard) => !bindingOf(heard)?.incidental) ?? titled[0];
  const again = titled.filter((heard) => lead?.entry.played && heard !== lead && ruleOf(heard) === ruleOf(lead));
  const isVolley = lead?.headline !== undefined && again.length > 0 && bindingOf(lead)?.harms !== undefined;
  const swept = lead?.headline && again.length > 0 && bindingOf(lead)?.sweeps ? [lead, ...again] : [];
  const isFolded = (heard: Heard) =>
    heard === lead || swept.includes(heard) || bindingOf(heard)?.incidental || bindingOf(heard)?.harms;
  const tellsDamage = titled.some((heard) => heard !== lead && bindingOf(heard)?.harms);
  const scope = scopeOf(action[0]);
  const { tolls, harmed, unharmed } = tollsOf(scene, action, { scope, tellsDamage }, lang);
  const isNews = ({ op }: Change) => op !== "set" && (op !== "setting" || scope === "all");
  const events = action.flatMap((heard) => {
    const said = [...(heard.headline && !isFolded(heard) ? [heard.headline] : []), ...stepsTold(heard)];
    const opening = heard.headline ?? (heard === lead ? heard.entry.title : undefined);
    const words = wordsIn([opening, ...said].map((text) => text?.[lang] ?? "").join(" "));
    const changes = heard.changes.filter((change) => isNews(change) && isUntold(change, words));
    const others = describeChanges(scene, { changes }, lang);
    return [...said.map((text) => text[lang]), ...others.map(({ text }) => text)];
  });
  const spared = targetsOf(swept.filter((heard) => !isHit(heard)));
  function headline(): string | undefined {
    if (swept.length > 0) return commonHeadline(targetsOf(swept.filter(isHit)), say.hit, say.missed, lang);
    return isVolley ? commonHeadline(harmed, say.harmed, say.nobody, lang) : lead?.headline?.[lang];
  }
  return {
    round: action[0].entry.round,
    title: lead ? titleOf([lead, ...again], lang) : untoldTitle(opening, lang),
    headline: headline(),
    events: shortened([...new Set(events)], lang),
    tolls,
    unharmed: [...new Set([...spared, ...unharmed])],
  };
}

const readsAll = () => true;

function whole(entry: Entry): Heard {
  const { headline, steps, changes, looks = [] } = entry;
  return { entry, hasTitle: true, headline, steps, changes, looks, reads: readsAll };
}

/** The game master's summary of the entries of one action, if it has any. */
export function summaryOf(scene: Scene, entries: readonly Entry[], lang: Lang = "en"): Summary | undefined {
  checkLang(lang);
  // What a party forgets as it sets out is no news.
  const arrival = entries.find(isArrival);
  const [first, ...others] = (arrival ? [arrival] : entries).map(whole);
  return first && summaryOfHeard(scene, [first, ...others], lang);
}

export const unharmedLine = ({ unharmed: names }: Summary, lang: Lang): string | undefined =>
  names.length > 0 ? render(say.unharmed({ names }), lang) : undefined;

/** Who lost what, as plain lines. */
export const tollLines = (summary: Summary, lang: Lang): string[] => [
  ...summary.tolls.map(({ name, losses, conditions }) => sheetLine(name, [...losses, ...conditions], lang).text),
  ...[unharmedLine(summary, lang) ?? []].flat(),
];

/** A log, action by action. */
export function actionsIn<E extends { readonly joined?: boolean | undefined }>(log: readonly E[]): [E, ...E[]][] {
  const actions: [E, ...E[]][] = [];
  for (const entry of log) {
    const last = actions.at(-1);
    if (last && entry.joined) last.push(entry);
    else actions.push([entry]);
  }
  return actions;
}

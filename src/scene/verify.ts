import { drawnIn } from "../engine/present.ts";
import { asTyped, type Lang, type Text } from "../text/language.ts";
import { phrase, render, renderBoth, type Wording } from "../text/phrase.ts";
import { Refusal } from "../text/refusal.ts";
import { checkLang } from "./check-arguments.ts";
import { DrawSupply } from "./draw-supply.ts";
import type { Change, Entry, FieldChange, LoggedRule } from "./log.ts";
import { resolvePrepared, writeBack } from "./play-rule.ts";
import { prepare } from "./prepare.ts";
import { entriesOf, type Scene } from "./scene.ts";
import { applyEntry, copyOf, stateAfter } from "./state.ts";
import { entryTitle } from "./views/entries.ts";
import { Draft } from "./writing/draft.ts";

const ofSheet = phrase("{name}: {label}", "{name} : {label}");

const differs = phrase(
  "{what} was {logged}, and would now be {now}.",
  "{what} valait {logged}, et vaudrait maintenant {now}.",
);

/** An entry that today's rules resolve otherwise. */
export interface Discrepancy {
  /** Its number in the log, from 1. */
  readonly entry: number;
  readonly title: string;
  readonly differences: readonly string[];
}

/** An entry's outcome, and what it wrote on sheets. */
function effectsOf({ played, changes }: Entry): Map<string, string> {
  const written = changes.flatMap((change) =>
    change.op === "set" ? [[`${change.name}.${change.field}`, change.to] as const] : [],
  );
  const effects = [...Object.entries(played?.outcome ?? {}), ...written];
  return new Map(effects.map(([what, value]) => [what, JSON.stringify(value)]));
}

function replay(draft: Draft, { actor, target, behind, request, options, draws }: LoggedRule): Entry {
  const { rule, input, rulings, cardsOut } = request;
  const supply = new DrawSupply({ seed: 0, rolls: 0 }, { ...drawnIn(draws), cardsOut });
  const prepared = prepare(draft, { rule, actor, target, behind, input: { ...input, ...options } });
  const entry = writeBack(draft, resolvePrepared(draft, prepared, supply.offer(), { rulings }), supply, {});
  supply.refuseLeftOver();
  return entry;
}

function isCount(draft: Draft, change: Change): change is FieldChange {
  const sheet = change.op === "set" && draft.lookUp(change.name);
  return sheet ? draft.kit.kind(sheet.kind).fields[change.field]?.traits.fleeting === true : false;
}

/** That of a key of `effectsOf`. */
function labelOf(draft: Draft, { request }: LoggedRule, what: string): Text {
  const dot = what.lastIndexOf(".");
  const [sheet, key] = [dot > 0 ? draft.lookUp(what.slice(0, dot)) : undefined, what.slice(dot + 1)];
  const field = sheet ? draft.kit.kind(sheet.kind).fields[key] : draft.kit.rule(request.rule).outcome[key];
  return renderBoth(sheet ? ofSheet({ name: sheet.name, label: field?.label ?? key }) : (field?.label ?? what));
}

function differencesIn(draft: Draft, entry: Entry, played: LoggedRule): Wording[] {
  try {
    const again = replay(draft, played);
    const [logged, now] = [effectsOf(entry), effectsOf(again)];
    // An outcome field that a later release adds is no difference, nor is its keeping a new count of the round.
    const counts = again.changes.flatMap((change) => (isCount(draft, change) ? `${change.name}.${change.field}` : []));
    const added = (what: string) =>
      !logged.has(what) && (what in (again.played?.outcome ?? {}) || counts.includes(what));
    return [...new Set([...logged.keys(), ...now.keys()])]
      .filter((what) => logged.get(what) !== now.get(what) && !added(what))
      .map((what) =>
        differs({
          what: asTyped(what, labelOf(draft, played, what)),
          logged: logged.get(what) ?? "—",
          now: now.get(what) ?? "—",
        }),
      );
  } catch (error) {
    if (error instanceof Refusal) return [error.wording()];
    throw error;
  }
}

/** Runs each rule of the log again, on its own dice and on the scene as it then was. */
export function verifyScene(scene: Scene, lang: Lang = "en"): Discrepancy[] {
  checkLang(lang);
  const state = stateAfter(scene.file.setup);
  return entriesOf(scene).flatMap((entry, index) => {
    applyEntry(state, { ...entry, changes: [] });
    const found = entry.played
      ? differencesIn(new Draft(scene.kit, copyOf(state), { anyway: true }), entry, entry.played)
      : [];
    applyEntry(state, entry);
    if (found.length === 0) return [];
    return { entry: index + 1, title: entryTitle(entry, lang), differences: found.map((one) => render(one, lang)) };
  });
}

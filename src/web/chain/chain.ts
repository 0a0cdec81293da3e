import type { RawValues } from "../../engine/fields/read-fields.ts";
import { drawnIn, presentDraws } from "../../engine/present.ts";
import { type AnyRequest, readRequest } from "../../engine/request.ts";
import { resolve } from "../../engine/resolve.ts";
import { gameOf } from "../../engine/rule.ts";
import { type Action, act, createScene, kitFor, previewAction, retitle, type Scene } from "../../scenes.ts";
import type { Lang } from "../../text/language.ts";
import { figureKey, holderOf, joining, targetKindOf, writing } from "./parties.ts";

/** One step of a chain, as the scene's actions. A chain is a scene with no map, made anew from its moves. */
export interface Move {
  readonly actions: readonly Action[];
  /** The figures that it asked for, answered or not: they are not asked for again. */
  readonly asked: readonly string[];
}

export const after = (scene: Scene, actions: readonly Action[]): Scene =>
  actions.reduce((before, action) => act(before, action).scene, scene);

export function sceneOf(rule: string, actions: readonly Action[], lang: Lang): Scene {
  const empty = createScene({ game: gameOf(rule), lang });
  return after(retitle(empty, empty.kit.rule(rule).title[lang]), actions);
}

/** A single rule's result, played again in a scene: its parties join, with the figures that its form gave. */
export function firstMove(request: AnyRequest, lang: Lang): Move {
  const kit = kitFor(gameOf(request.rule));
  const resolution = resolve(readRequest(kit.rulebook, request));
  const { rule, next } = resolution;
  const binding = kit.binding(rule);
  const actions: Action[] = [];
  const now = () => sceneOf(rule.id, actions, lang);

  const kinds = {
    actor: binding.actor?.[0],
    target: binding.actor ? targetKindOf(binding, next) : binding.target?.[0],
  };
  const cast: Record<string, string> = {};
  for (const [role, kind] of Object.entries(kinds)) {
    if (!kind) continue;
    const party = joining(now(), kind, lang);
    cast[role] = party.name;
    actions.push(...party.actions);
  }

  // Every input is given, so that no sheet alters the result.
  const input: RawValues = Object.fromEntries(
    Object.entries(rule.input).map(([name, { fallback }]) => [name, request.input?.[name] ?? fallback ?? null]),
  );
  const call = { type: "do", rule: rule.id, ...cast, input } as const;
  const scene = now();
  const preview = previewAction(scene, call);
  const given = Object.entries(input).filter(([, value]) => value !== null);
  const figures = given.flatMap(([name, value]) => {
    const holder = holderOf(scene, preview, name);
    return holder ? [[holder, value] as const] : [];
  });
  const settings = given.filter(([name]) => name in (kit.play.settings ?? {}) && request.input?.[name] !== undefined);

  const { rulings = {}, seed, dice, cards, cardsOut } = request;
  const draws = dice || cards ? drawnIn(presentDraws(resolution, String)) : { seed: resolution.seed ?? seed };
  if (settings.length > 0) actions.push({ type: "settings", settings: Object.fromEntries(settings) });
  if (Object.keys(rulings).length > 0) actions.push({ type: "rulings", rulings });
  actions.push(...writing(figures), { ...call, ...draws, cardsOut });
  return { actions, asked: figures.map(([holder]) => figureKey(holder)) };
}

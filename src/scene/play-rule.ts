import { readFields } from "../engine/fields/read-fields.ts";
import { labelled } from "../engine/label-refusal.ts";
import { drawnIn, presentDraws } from "../engine/present.ts";
import { type AnyRequest, type Job, readRequest } from "../engine/request.ts";
import { headlineInLog, resolve } from "../engine/resolve.ts";
import { gameOf } from "../engine/rule.ts";
import type { Rulings } from "../engine/ruling.ts";
import { aloud, withNames } from "../text/aloud.ts";
import { renderBoth } from "../text/phrase.ts";

import { Refusal } from "../text/refusal.ts";
import { partiesOf } from "./casting.ts";

import type { DrawSupply, Draws } from "./draw-supply.ts";
import { tasksFor } from "./follow-ups.ts";
import type { Entry } from "./log.ts";
import { objectionsTo, overrule } from "./objections.ts";
import { type Prepared, splitValues } from "./prepare.ts";
import type { Reader } from "./reader.ts";
import type { Draft } from "./writing/draft.ts";
import { publicityOf } from "./writing/publicity.ts";

/** What an action brings to each rule that it resolves. */
export interface Extras {
  /** For this action only. */
  readonly rulings?: Rulings | undefined;
  readonly note?: string | undefined;
}

/** The request that a prepared call stands for, with the scene's rulings, homebrew rows and deck. */
export function requestOf(stage: Reader, prepared: Prepared, draws: Draws, { rulings }: Extras): AnyRequest {
  const { rule, usesDeck } = prepared.binding;
  const { state, kit } = stage;
  const dealt = usesDeck ? state.dealt.filter((card) => !draws.cardsOut?.includes(card)) : [];
  return {
    rule: rule.id,
    input: splitValues(prepared).input,
    rulings: { ...state.rulings, ...rulings },
    homebrew: gameOf(rule.id) === kit.play.game.id ? state.homebrew : undefined,
    ...draws,
    cardsOut: [...dealt, ...(draws.cardsOut ?? [])],
  };
}

/** Resolves the rule and changes nothing, so that whatever can be refused is refused before anything is written. */
export function resolvePrepared(stage: Draft, prepared: Prepared, draws: Draws, extras: Extras) {
  const { binding, fields, situation } = prepared;
  labelled(fields, () => binding.check?.(situation));
  const overruled = overrule(objectionsTo(stage, prepared, stage.by), stage);
  const job: Job = readRequest(stage.kit.rulebook, requestOf(stage, prepared, draws, extras));
  const options = readFields(binding.options ?? {}, splitValues(prepared).options, stage.homebrew);
  return { prepared, job, options, overruled, resolution: resolve(job, true) };
}

/** What would refuse it, tried with no dice: if nothing else does, the first draw that it needs. */
export function trialOf(stage: Reader, prepared: Prepared): Refusal | undefined {
  try {
    labelled(prepared.fields, () => prepared.binding.check?.(prepared.situation));
    resolve(readRequest(stage.kit.rulebook, requestOf(stage, prepared, { dice: [], cards: [] }, {})), false);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Writes a resolved rule back to the sheets, raises its follow-ups, and closes its entry. */
export function writeBack(
  draft: Draft,
  { prepared, job, options, overruled, resolution }: ReturnType<typeof resolvePrepared>,
  supply: DrawSupply,
  { note }: Extras,
): Entry {
  const { binding, cast, fields } = prepared;
  const { rule, outcome } = resolution;
  const draws = presentDraws(resolution, renderBoth);
  const drawn = drawnIn(draws);
  const origin = supply.use(drawn);
  const parties = partiesOf(binding, cast);
  for (const step of resolution.steps) draft.tell(withNames(step, parties));
  for (const objection of overruled) draft.object(objection);
  if (binding.usesDeck && drawn.cards.length > 0)
    draft.change({ op: "deck", dealt: [...draft.state.dealt, ...drawn.cards] });

  const played = { input: job.input, options, outcome, ...cast };
  const offered = tasksFor(draft, prepared, resolution.next);
  const headline = aloud(binding.headline?.(played, draft) ?? headlineInLog(resolution), parties);
  const { own, ...publicity } = publicityOf(draft, prepared, played, draws);
  labelled(fields, () => {
    binding.apply?.(played, draft);
    for (const task of binding.followUps?.(offered, played, draft) ?? offered) draft.raise(task);
  });

  const raw = splitValues(prepared);
  const request = { rule: rule.id, input: raw.input, rulings: job.rulings, cardsOut: job.given.cardsOut };
  const ids = { actor: cast.actor?.id, target: cast.target?.id, behind: cast.behind?.id };
  return draft.close({
    title: rule.title,
    headline,
    played: {
      actor: cast.actor?.name,
      target: cast.target?.name,
      behind: cast.behind?.name,
      ids,
      request,
      options: raw.options,
      draws,
      drawn: origin,
      own,
      outcome,
      audience: publicity.working,
    },
    ...publicity,
    note,
  });
}

import { freshSeed } from "../../chance/generator.ts";
import { readRequest } from "../../engine/request.ts";
import { type Resolution, resolve } from "../../engine/resolve.ts";
import type { Rulebook } from "../../engine/rulebook.ts";
import { Refusal } from "../../text/refusal.ts";
import { attempt } from "../app/attempt.ts";
import { drawnOf, type Entry, entriesOf, stillCalledFor, type Trial } from "../draws/entries.ts";
import { type Draws, linkTo, type RuleRequest } from "./rule-link.ts";

/** One resolution of a rule, from its first die to its last correction. */
export interface Play {
  readonly id: number;
  readonly rulebook: Rulebook;
  readonly request: RuleRequest;
  readonly outcome: Resolution | Refusal;
  /** The physical dice and cards so far. */
  readonly entries: readonly Entry[];
  readonly href: string;
}

const run = (rulebook: Rulebook, request: RuleRequest): Resolution => resolve(readRequest(rulebook, request));

const trialOf =
  (rulebook: Rulebook, request: RuleRequest): Trial =>
  (drawn) =>
    run(rulebook, { ...request, ...drawn, seed: undefined });

export const isPhysical = ({ dice, cards }: Draws): boolean => dice !== undefined || cards !== undefined;

/** Runs a request up to its first draw. */
export const dryRun = (rulebook: Rulebook, request: RuleRequest): Resolution | Refusal =>
  attempt(() => run(rulebook, { ...request, dice: [], cards: [], seed: undefined }));

export function playOf(rulebook: Rulebook, asked: RuleRequest, id = freshSeed()): Play {
  const request = isPhysical(asked) ? asked : { ...asked, seed: asked.seed ?? freshSeed() };
  const { dice = [], cards = [] } = request;
  const outcome = attempt(() => run(rulebook, request));
  const entries = isPhysical(request) ? entriesOf({ dice, cards }, trialOf(rulebook, request)) : [];
  const seedIsIdle =
    !(outcome instanceof Refusal) && outcome.draws.length === 0 && Object.keys(request.input).length > 0;
  return {
    id,
    rulebook,
    request,
    outcome,
    entries,
    href: linkTo(seedIsIdle ? { ...request, seed: undefined } : request),
  };
}

/** The same play under other rulings or with other entries, keeping every draw that still applies. */
export function amended(play: Play, changes: Partial<RuleRequest>, entries = play.entries): Play {
  const { rulebook } = play;
  const request = { ...play.request, ...changes };
  if (!isPhysical(request)) return playOf(rulebook, request, play.id);
  const { dice, cards } = drawnOf(stillCalledFor(entries, trialOf(rulebook, request)));
  return playOf(rulebook, { ...request, dice, cards: cards.length > 0 ? cards : undefined }, play.id);
}

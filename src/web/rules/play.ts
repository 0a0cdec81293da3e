import { freshSeed } from "../../chance/generator.ts";
import { drawnIn, presentDraws } from "../../engine/present.ts";
import { readRequest } from "../../engine/request.ts";
import { type Resolution, resolve } from "../../engine/resolve.ts";
import type { Rulebook } from "../../engine/rulebook.ts";
import { Refusal } from "../../text/refusal.ts";
import { attempt } from "../app/attempt.ts";
import { drawnOf, type Entry, entriesOf, inUse, stillCalledFor, type Trial } from "../draws/entries.ts";
import { followRollers, slotKey } from "../draws/slots.ts";
import type { Kept } from "../draws/use-kept-draws.ts";
import { FREE_ROLL } from "./recent-rules.ts";
import { type Draws, linkTo, type RuleRequest } from "./rule-link.ts";

/** One resolution of a rule, from its first die to its last correction. */
export interface Play {
  readonly id: number;
  readonly request: RuleRequest;
  readonly outcome: Resolution | Refusal;
  readonly href: string;
}

const run = (rulebook: Rulebook, request: RuleRequest): Resolution => resolve(readRequest(rulebook, request));

export const trialOf =
  (rulebook: Rulebook, request: RuleRequest): Trial =>
  (drawn) =>
    run(rulebook, { ...request, ...drawn, seed: undefined });

export const isPhysical = ({ dice, cards }: Draws): boolean => dice !== undefined || cards !== undefined;

export const needOf = (play: Play | undefined) => (play?.outcome instanceof Refusal ? play.outcome.need : undefined);

/** Runs a request up to its first draw. */
export const dryRun = (rulebook: Rulebook, request: RuleRequest): Resolution | Refusal =>
  attempt(() => run(rulebook, { ...request, dice: [], cards: [], seed: undefined }));

export function playOf(rulebook: Rulebook, asked: RuleRequest, id = freshSeed()): Play {
  const request = isPhysical(asked) ? asked : { ...asked, seed: asked.seed ?? freshSeed() };
  const outcome = attempt(() => run(rulebook, request));
  const seedIsIdle =
    !(outcome instanceof Refusal) && outcome.draws.length === 0 && Object.keys(request.input).length > 0;
  return { id, request, outcome, href: linkTo(seedIsIdle ? { ...request, seed: undefined } : request) };
}

/** The physical draws that a link gave. A result has read them best: a d% may have come as two dice. */
export function entriesIn(rulebook: Rulebook, { request, outcome }: Play): Entry[] {
  const { dice = [], cards = [], seed } = request;
  const read = outcome instanceof Refusal || seed !== undefined ? undefined : drawnIn(presentDraws(outcome, String));
  return entriesOf(read ?? { dice, cards }, trialOf(rulebook, request));
}

/** Draws as they stand for another request, each still with its purpose and its roller. */
export const keptFor = (rulebook: Rulebook, request: RuleRequest, { entries, input }: Kept): Kept => ({
  entries: stillCalledFor(followRollers(entries, input, request.input), trialOf(rulebook, request)),
  input: request.input,
});

/** Whether some draw that was in use still is. */
export function goesOnWith({ entries, input }: Kept, before: Kept): boolean {
  const earlier = new Set(inUse(followRollers(before.entries, before.input, input)).map(({ slot }) => slotKey(slot)));
  return inUse(entries).some(({ slot }) => earlier.has(slotKey(slot)));
}

/** On the dice page, another expression is another roll, where for a rule other inputs correct the same one. */
export const isAnotherRoll = ({ rule, input }: RuleRequest, kept: Kept): boolean =>
  rule === FREE_ROLL && kept.entries.length > 0 && input.expression !== kept.input.expression;

/** The draws that may serve a request. Another roll may take over those of the result on show, but no older ones. */
export function drawsAtHand(request: RuleRequest, kept: Kept, shown: Play | undefined): Kept {
  if (!isAnotherRoll(request, kept)) return kept;
  return { ...kept, entries: shown && isPhysical(shown.request) ? inUse(kept.entries) : [] };
}

export function withDraws(request: RuleRequest, entries: readonly Entry[]): RuleRequest {
  const { dice, cards } = drawnOf(entries);
  return { ...request, dice, cards: cards.length > 0 ? cards : undefined };
}

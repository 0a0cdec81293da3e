import type { Card } from "../chance/cards.ts";
import type { Faces } from "../chance/faces.ts";
import type { OnProgress } from "../chance/simulate.ts";
import { render } from "../text/phrase.ts";
import { type Need, Refusal, type RefusalCode } from "../text/refusal.ts";
import type { RawValues } from "./fields/read-fields.ts";
import { computeOdds } from "./odds.ts";
import type { FieldOdds } from "./odds-report.ts";
import { presentRefusal, presentResolution } from "./present.ts";
import { languageOf, readRequest } from "./request.ts";
import { type RowInUse, resolve } from "./resolve.ts";
import type { FollowUp } from "./rule.ts";
import type { Rulebook } from "./rulebook.ts";
import type { Basis } from "./steps.ts";

export interface ResponseStep {
  readonly key: string;
  readonly values: RawValues;
  readonly basis: Basis;
  readonly ruling?: string;
  readonly text: string;
}

/** A handful, and the index of the step that it comes before. */
export type ResponseDraw<Said = string> = { readonly text: Said; readonly beforeStep: number } & (
  | (Faces & { readonly faces: readonly number[] })
  | { readonly cards: readonly Card[] }
);

export interface Resolved<Id extends string = string, Outcome = RawValues> {
  readonly ok: true;
  readonly rule: Id;
  readonly outcome: Outcome;
  /** The result in one sentence. */
  readonly headline: string;
  readonly steps: readonly ResponseStep[];
  readonly dice: readonly number[];
  readonly cards: readonly Card[];
  readonly draws: readonly ResponseDraw[];
  readonly next: readonly FollowUp<string>[];
  /** The rows of the game's tables that were used. */
  readonly rows: readonly RowInUse[];
  readonly seed?: number;
}

export interface OddsFound<Id extends string = string, Odds = Readonly<Record<string, FieldOdds>>> {
  readonly ok: true;
  readonly rule: Id;
  readonly odds: Odds;
  readonly seed?: number;
}

export interface Refused {
  readonly ok: false;
  readonly error: {
    readonly code: RefusalCode;
    readonly field?: string;
    readonly message: string;
    readonly need?: Need;
  };
}

export type AnyResponse = Resolved | OddsFound | Refused;

export interface RunOptions {
  /** Called now and then during a simulation, with the runs done and their total. */
  readonly onProgress?: OnProgress | undefined;
}

/** Answers a request, and throws its refusal: for interfaces, which word a refusal in their own way. */
export function answer(rulebook: Rulebook, request: unknown, options?: RunOptions): Resolved | OddsFound {
  const job = readRequest(rulebook, request);
  if (!job.odds) return presentResolution(resolve(job), languageOf(request));
  const { odds, seed } = computeOdds(job, job.odds, options?.onProgress);
  return { ok: true, rule: job.rule.id, odds, ...(seed === undefined ? {} : { seed }) };
}

export function respond(rulebook: Rulebook, request: unknown, options?: RunOptions): AnyResponse {
  try {
    return answer(rulebook, request, options);
  } catch (error) {
    if (error instanceof Refusal) return presentRefusal(error, languageOf(request));
    throw error;
  }
}

/** As `respond`, for a page: a refusal names its field by the label alone, without the key. */
export function respondToReader(rulebook: Rulebook, request: unknown, options?: RunOptions): AnyResponse {
  try {
    return answer(rulebook, request, options);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const lang = languageOf(request);
    return presentRefusal(error, lang, render(error.wording(), lang));
  }
}

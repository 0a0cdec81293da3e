import type { Card } from "../chance/cards.ts";
import type { Faces } from "../chance/faces.ts";
import type { OnProgress } from "../chance/simulate.ts";
import type { Lang } from "../text/language.ts";
import { render, type Value } from "../text/phrase.ts";
import { type Need, Refusal, type RefusalCode } from "../text/refusal.ts";
import type { RawValues } from "./fields/read-fields.ts";
import { computeOdds } from "./odds.ts";
import type { FieldOdds } from "./odds-report.ts";
import { languageOf, readRequest } from "./request.ts";
import { type Resolution, type RowInUse, resolve } from "./resolve.ts";
import type { FollowUp } from "./rule.ts";
import type { Rulebook } from "./rulebook.ts";
import type { Basis, Step } from "./steps.ts";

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

function plainValue(value: Value, lang: Lang): unknown {
  if (typeof value !== "object") return value;
  return Array.isArray(value) ? value.map((one) => plainValue(one, lang)) : render(value, lang);
}

function presentStep(step: Step, lang: Lang): ResponseStep {
  const { key, basis, ruling } = step;
  const values: Record<string, unknown> = {};
  for (const name in step.values) values[name] = plainValue(step.values[name] as Value, lang);
  const text = render(step, lang);
  return ruling ? { key, values, basis, ruling, text } : { key, values, basis, text };
}

/** `say` puts each handful's purpose in one language, or in both. */
export function presentDraws<Said>({ draws }: Resolution, say: (purpose: Value) => Said): ResponseDraw<Said>[] {
  return draws.map(({ draw, beforeStep }) => {
    const text = say(draw.purpose);
    if ("cards" in draw) return { cards: draw.cards, text, beforeStep };
    const { sides, faceValues, faces } = draw;
    return faceValues ? { sides, faceValues, faces, text, beforeStep } : { sides, faces, text, beforeStep };
  });
}

/** All the faces and cards of some handfuls, as a request takes them. */
export function drawnIn(draws: readonly ResponseDraw<unknown>[]): { dice: number[]; cards: Card[] } {
  const drawn: { dice: number[]; cards: Card[] } = { dice: [], cards: [] };
  for (const draw of draws) {
    if ("cards" in draw) drawn.cards.push(...draw.cards);
    else for (const face of draw.faces) drawn.dice.push(face);
  }
  return drawn;
}

export function presentResolution(resolution: Resolution, lang: Lang): Resolved {
  const { rule, outcome, rows, seed } = resolution;
  const draws = presentDraws(resolution, (purpose) => render(purpose, lang));
  const { dice, cards } = drawnIn(draws);
  const headline = render(resolution.headline, lang);
  const steps = resolution.steps.map((step) => presentStep(step, lang));
  const next = resolution.next.map((followUp) => ({ ...followUp, text: render(followUp.text, lang) }));
  return seed === undefined
    ? { ok: true, rule: rule.id, outcome, headline, steps, dice, cards, draws, next, rows }
    : { ok: true, rule: rule.id, outcome, headline, steps, dice, cards, draws, next, rows, seed };
}

export function presentRefusal(refusal: Refusal, lang: Lang): Refused {
  const { code, field, need } = refusal;
  return {
    ok: false,
    error: {
      code,
      ...(field === undefined ? {} : { field }),
      message: refusal.describe(lang),
      ...(need ? { need: { ...need, text: render(need.text, lang) } } : {}),
    },
  };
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

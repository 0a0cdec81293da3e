import { compileExpression } from "./chance/expression/compile.ts";
import { parseExpression } from "./chance/expression/parse.ts";
import { formatExpression } from "./chance/expression/tree.ts";
import { freshSeed, type Generator, generatorFor, isSeed } from "./chance/generator.ts";
import { type CatalogEntry, catalogOf } from "./engine/catalog.ts";
import type { AnyRequest, RequestOptions } from "./engine/request.ts";
import { notASeed } from "./engine/request-from-text.ts";
import {
  type AnyResponse,
  type OddsFound,
  type Refused,
  type Resolved,
  type RunOptions,
  respond,
} from "./engine/response.ts";
import { rulebook } from "./games/index.ts";
import type { Input, OddsField, OddsOf, Outcome, RuleId } from "./games/typed-rules.ts";
import { isLang, type Lang, t } from "./text/language.ts";
import { Refusal } from "./text/refusal.ts";

export type { FieldOdds } from "./engine/odds-report.ts";
export type {
  AnyRequest,
  AnyResponse,
  CatalogEntry,
  Generator,
  Input,
  Lang,
  OddsFound,
  Outcome,
  Refused,
  Resolved,
  RuleId,
};

type RequestFor<Id extends RuleId> = { readonly rule: Id } & (Record<never, never> extends Input<Id>
  ? { readonly input?: Input<Id> }
  : { readonly input: Input<Id> });

/** Resolves a rule. A refusal is a response, never an exception. */
export function run<Id extends RuleId>(
  request: RequestFor<Id> & RequestOptions & { readonly odds?: undefined },
  options?: RunOptions,
): Resolved<Id, Outcome<Id>> | Refused;
/** Gives the odds of some fields of a rule's outcome. */
export function run<Id extends RuleId, Name extends OddsField<Id>>(
  request: RequestFor<Id> & RequestOptions<Name> & { readonly odds: readonly Name[] },
  options?: RunOptions,
): OddsFound<Id, OddsOf<Id, Name>> | Refused;
/** Runs a request whose rule is known only at run time. */
export function run<Id extends string>(
  request: AnyRequest & { readonly rule: string extends Id ? Id : never },
  options?: RunOptions,
): AnyResponse;
export function run(request: unknown, options?: RunOptions): unknown {
  return respond(rulebook, request, options);
}

/** Every rule, with its inputs and outcome as JSON Schema. */
export function catalog(lang: Lang = "en"): CatalogEntry[] {
  if (!isLang(lang)) throw new Refusal("bad-request", t("The language is en or fr.", "La langue est en ou fr."));
  return catalogOf(rulebook, lang);
}

export interface Dice {
  /** The same total as `dice.roll` gives from the same seed. With no generator, a fresh one is used. */
  roll(generator?: Generator): number;
  /** The expression in its tidy form. */
  toString(): string;
}

let unseeded: Generator | undefined;

/** Reads a dice expression once, for many rolls. It throws an error that carries `code`. */
export function parseDice(expression: string): Dice {
  if (typeof expression !== "string") {
    throw new Refusal("bad-input", t("A dice expression is a text.", "Une expression de dés est un texte."));
  }
  const parsed = parseExpression(expression);
  const roll = compileExpression(parsed);
  return {
    roll(generator) {
      if (generator) return roll(generator);
      unseeded ??= generatorFor(freshSeed());
      return roll(unseeded);
    },
    toString: () => formatExpression(parsed),
  };
}

/** The stream of dice that a request with this seed draws from. */
export function seeded(seed: number): Generator {
  if (!isSeed(seed)) throw notASeed(seed);
  return generatorFor(seed);
}

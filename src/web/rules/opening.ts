import { unknownName } from "../../engine/fields/read-fields.ts";
import { oddsFieldsOf } from "../../engine/request.ts";
import type { Rule } from "../../engine/rule.ts";
import type { Rulebook } from "../../engine/rulebook.ts";
import type { Rulings } from "../../engine/ruling.ts";
import { Refusal } from "../../text/refusal.ts";
import { attempt } from "../app/attempt.ts";
import type { Route } from "../app/router.ts";
import { prefilled, type Reading, readForm, type Texts, textsOf } from "../form/use-form.ts";
import { ODDS_PARAMETERS, type OddsQuery } from "../odds/odds-query.ts";
import { earlierResults } from "../result/earlier.ts";
import { rulingsFor, tableRulings } from "../result/rulings.ts";

import { lastInputs } from "./last-inputs.ts";
import { isPhysical, type Play, playOf } from "./play.ts";
import { type Draws, optionsInLink, textsInLink } from "./rule-link.ts";
import type { Way } from "./ways.tsx";

/** How a rule's page starts. */
export interface Opening {
  readonly texts: Texts;
  readonly rulings: Rulings;
  readonly way: Way;
  readonly cardsOut?: Draws["cardsOut"];
  /** What a link asks of the odds. */
  readonly odds?: OddsQuery;
  /** The inputs that a link left out, and the rule needs. */
  readonly lacked?: readonly string[];
  readonly play?: Play;
  /** What is wrong with the link, its inputs aside. */
  readonly fault?: Refusal;
}

/** The inputs that the form requires and, failing those, the one that the rule asks for once it runs. */
function lackedBy(errors: Reading["errors"], play: Play | undefined): string[] {
  const refusals = play?.outcome instanceof Refusal ? [play.outcome] : [...errors.values()];
  return refusals.flatMap(({ missing, field }) => (missing && field ? [field] : []));
}

/** Reloading a result, or coming back to it, doesn't list it twice. */
function asListed(play: Play): Play {
  const listed = earlierResults.get().find(({ href }) => href === play.href && href === location.hash);
  return { ...play, id: listed?.id ?? play.id };
}

function oddsInLink(rule: Rule, query: URLSearchParams): OddsQuery | undefined {
  const name = query.get("odds");
  if (name === null) return undefined;
  if (name !== "" && !oddsFieldsOf(rule).includes(name)) throw unknownName(name, oddsFieldsOf(rule));
  return Object.fromEntries(ODDS_PARAMETERS.map((parameter) => [parameter, query.get(parameter) ?? undefined]));
}

export function openingOf(rulebook: Rulebook, rule: Rule, route: Route): Opening {
  const { query } = route;
  const usual = rulingsFor(rule, tableRulings.get());
  if (query.size === 0) return { texts: lastInputs(rule) ?? textsOf(rule.example), rulings: usual, way: "roll" };

  const texts = prefilled(rule.input, textsInLink(rule, route));
  const options = attempt(() => ({ ...optionsInLink(rulebook, rule, query), odds: oddsInLink(rule, query) }));
  if (options instanceof Refusal) return { texts, rulings: usual, way: "roll", fault: options };
  const { rulings: linked, odds, ...draws } = options;
  const rulings = rulingsFor(rule, { ...usual, ...linked });
  const { values, errors } = readForm(rule.input, texts);
  const play = errors.size > 0 ? undefined : playOf(rulebook, { rule: rule.id, input: values, rulings, ...draws });
  const way: Way = odds ? "odds" : isPhysical(draws) ? "dice" : "roll";
  const lacked = lackedBy(errors, play);
  const opening = { texts, rulings, way, odds, lacked, cardsOut: draws.cardsOut };

  // A follow-up waits for the leading inputs that it could not pass on: their defaults would give a wrong answer.
  const lacksLead = Object.entries(rule.input).some(
    ([name, field]) => field.isProminent && field.presence !== "optional" && !query.has(name),
  );
  const isDraft = query.get("draft") === "auto" ? lacksLead : query.has("draft");
  const wantsResult = !isDraft && (!odds || isPhysical(draws));
  return { ...opening, play: play && wantsResult ? asListed(play) : undefined };
}

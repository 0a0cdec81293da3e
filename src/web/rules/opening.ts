import type { Rule } from "../../engine/rule.ts";
import type { Rulebook } from "../../engine/rulebook.ts";
import type { Rulings } from "../../engine/ruling.ts";
import { Refusal } from "../../text/refusal.ts";
import { attempt } from "../app/attempt.ts";
import type { Route } from "../app/router.ts";
import { type Reading, readForm, type Texts, textsOf } from "../form/use-form.ts";
import { earlierResults } from "../result/earlier.ts";
import { rulingsFor, tableRulings } from "../result/rulings.ts";
import { currentChainLink } from "./chain.ts";
import { inputsToReuse, lastInputs } from "./last-inputs.ts";
import { type Play, playOf } from "./play.ts";
import { type Draws, optionsInLink, textsInLink } from "./rule-link.ts";

/** How a rule's page starts. */
export interface Opening {
  readonly texts: Texts;
  readonly rulings: Rulings;
  /** What a link gave, if it asked for a result. */
  readonly draws?: Draws;
  readonly play?: Play;
  /** The inputs that a follow-up lacked, filled in as the user last gave them. They wait to be checked. */
  readonly reused?: readonly string[];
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

export function openingOf(rulebook: Rulebook, rule: Rule, route: Route): Opening {
  const usual = rulingsFor(rule, tableRulings.get());
  if (route.query.size === 0) return { texts: lastInputs(rule) ?? textsOf(rule.example), rulings: usual };

  const texts = textsInLink(rule, route);
  const options = attempt(() => optionsInLink(rulebook, rule, route.query));
  if (options instanceof Refusal) return { texts, rulings: usual, fault: options };
  const { rulings: linked, ...draws } = options;
  const rulings = rulingsFor(rule, { ...usual, ...linked });
  const { values, errors } = readForm(rule.input, texts);
  const play = errors.size > 0 ? undefined : playOf(rulebook, { rule: rule.id, input: values, rulings, ...draws });

  const [passed, lacked] = [currentChainLink()?.passed, lackedBy(errors, play)];
  const added = passed && lacked.length > 0 ? inputsToReuse(rule, passed, lacked) : {};
  const reused = Object.keys(rule.input).filter((name) => name in added);
  if (reused.length > 0) return { texts: { ...added, ...texts }, rulings, draws, reused };
  return { texts, rulings, draws, play: play && asListed(play) };
}

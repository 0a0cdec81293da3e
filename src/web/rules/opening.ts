import { isRecord } from "../../engine/fields/read-fields.ts";
import type { Rule } from "../../engine/rule.ts";
import type { Rulings } from "../../engine/ruling.ts";
import { own } from "../../text/names.ts";
import { Refusal } from "../../text/refusal.ts";
import { attempt } from "../app/attempt.ts";
import { SavedStore } from "../app/store.ts";
import { readForm, type Texts, textsOf } from "../form/use-form.ts";
import { earlierResults } from "../result/earlier.ts";
import { rulingsFor, tableRulings } from "../result/rulings.ts";
import { type Play, playOf } from "./play.ts";
import { type Draws, optionsInLink, textsInLink } from "./rule-link.ts";

const isTexts = (pair: [string, unknown]): pair is [string, Texts] =>
  isRecord(pair[1]) && Object.values(pair[1]).every((text) => typeof text === "string");

/** By rule: at a table, the next use of a rule is mostly the last one with a figure changed. */
export const lastInputs = new SavedStore<Readonly<Record<string, Texts>>>("inputs", (found) =>
  Object.fromEntries(Object.entries(isRecord(found) ? found : {}).filter(isTexts)),
);

/** How a rule's page starts. */
export interface Opening {
  readonly texts: Texts;
  readonly rulings: Rulings;
  /** What a link gave, if it asked for a result. */
  readonly draws?: Draws;
  readonly play?: Play;
  /** What is wrong with the link, its inputs aside. */
  readonly fault?: Refusal;
}

export function openingOf(rule: Rule, query: URLSearchParams): Opening {
  const usual = rulingsFor(rule, tableRulings.get());
  if (query.size === 0) return { texts: own(lastInputs.get(), rule.id) ?? textsOf(rule.example), rulings: usual };

  const texts = textsInLink(rule, query);
  const options = attempt(() => optionsInLink(rule, query));
  if (options instanceof Refusal) return { texts, rulings: usual, fault: options };
  const { rulings: linked, ...draws } = options;
  const rulings = rulingsFor(rule, { ...usual, ...linked });
  const { values, errors } = readForm(rule.input, texts);
  if (errors.size > 0) return { texts, rulings, draws };

  const play = playOf({ rule: rule.id, input: values, rulings, ...draws });
  // Reloading a result, or coming back to it, doesn't list it twice.
  const id = earlierResults.get().find(({ href }) => href === play.href && href === location.hash)?.id ?? play.id;
  return { texts, rulings, draws, play: { ...play, id } };
}

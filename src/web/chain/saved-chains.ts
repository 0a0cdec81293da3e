import { isRecord } from "../../engine/fields/read-fields.ts";
import { LANGUAGES } from "../../text/language.ts";
import { own } from "../../text/names.ts";
import { SavedStore, useStore } from "../app/store.ts";
import type { Entry } from "../draws/entries.ts";
import type { Texts } from "../form/use-form.ts";
import type { Plan } from "./replay.ts";

/** What the user entered for something that is due. */
export interface Answer {
  readonly texts: Texts;
  /** Undefined when Fracas rolls. */
  readonly entries?: readonly Entry[] | undefined;
}

export interface SavedChain extends Plan {
  /** That of the result which the first move plays. */
  readonly address: string;
  /** By task. They outlast its step, so that an undo, a correction or a change of order loses nothing. */
  readonly answers: Readonly<Record<string, Answer>>;
  /** What was typed for the parties, which holds for whichever step asks first. */
  readonly figures: Texts;
  readonly chosen?: string | undefined;
}

const MOST_KEPT = 20;

const isMove = (move: unknown): move is Record<string, unknown> =>
  isRecord(move) && Array.isArray(move.actions) && Array.isArray(move.asked);
const isSequel = (move: unknown) => isMove(move) && isRecord(move.task) && isRecord(move.task.text);
const isChain = (chain: unknown): chain is SavedChain =>
  isRecord(chain) &&
  LANGUAGES.some((lang) => lang === chain.lang) &&
  [chain.answers, chain.figures, chain.passengers].every(isRecord) &&
  isMove(chain.first) &&
  Array.isArray(chain.sequels) &&
  chain.sequels.every(isSequel);

/** By the result that they follow up, the latest last. */
const chains = new SavedStore<Readonly<Record<string, SavedChain>>>("chains", (found) =>
  Object.fromEntries(
    Object.entries(isRecord(found) ? found : {}).flatMap(([name, chain]) => (isChain(chain) ? [[name, chain]] : [])),
  ),
);

export function useSavedChain(name: string): [SavedChain | undefined, (chain: SavedChain) => void] {
  const save = (chain: SavedChain) => {
    const others = Object.entries(chains.get()).filter(([other]) => other !== name);
    chains.set(Object.fromEntries([...others, [name, chain]].slice(-MOST_KEPT)));
  };
  return [own(useStore(chains), name), save];
}

import { isRecord } from "../../engine/fields/read-fields.ts";
import { own } from "../../text/names.ts";
import { SavedStore, useStore } from "../app/store.ts";
import type { Entry } from "../draws/entries.ts";
import type { Texts } from "../form/use-form.ts";
import type { Move } from "./chain.ts";

/** What the user entered for something that is due. */
export interface Answer {
  readonly texts: Texts;
  /** Undefined when Fracas rolls. */
  readonly entries?: readonly Entry[] | undefined;
}

export interface SavedChain {
  /** After the first, each names what it settled, which an undo comes back to. */
  readonly moves: readonly (Move & { readonly task?: string })[];
  /** By task. They outlast its step, so that an undo or a change of order loses nothing. */
  readonly answers: Readonly<Record<string, Answer>>;
  readonly chosen?: string | undefined;
}

const MOST_KEPT = 20;

const isMove = (move: unknown) => isRecord(move) && Array.isArray(move.actions) && Array.isArray(move.asked);
const isChain = (pair: [string, unknown]): pair is [string, SavedChain] =>
  isRecord(pair[1]) &&
  isRecord(pair[1].answers) &&
  Array.isArray(pair[1].moves) &&
  pair[1].moves.length > 0 &&
  pair[1].moves.every(isMove);

/** By the address of their page, the latest last. */
const chains = new SavedStore<Readonly<Record<string, SavedChain>>>("chains", (found) =>
  Object.fromEntries(Object.entries(isRecord(found) ? found : {}).filter(isChain)),
);

export function useSavedChain(address: string): [SavedChain | undefined, (chain: SavedChain) => void] {
  const save = (chain: SavedChain) => {
    const others = Object.entries(chains.get()).filter(([other]) => other !== address);
    chains.set(Object.fromEntries([...others, [address, chain]].slice(-MOST_KEPT)));
  };
  return [own(useStore(chains), address), save];
}

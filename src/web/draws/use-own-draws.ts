import { freshSeed } from "../../chance/generator.ts";
import type { RawValues } from "../../engine/fields/read-fields.ts";
import { Refusal } from "../../text/refusal.ts";
import { attempt } from "../app/attempt.ts";
import { type Drawn, drawnOf, type Entry, stillCalledFor, withGapsFilled } from "./entries.ts";
import { followRollers } from "./slots.ts";
import { useKeptDraws } from "./use-kept-draws.ts";

interface Options {
  readonly first?: readonly Entry[] | undefined;
  /** The action's, for following its rollers. */
  readonly input?: RawValues | undefined;
  /** Keeps the draws for as long as the page, and not only the component. */
  readonly name?: string;
}

/** The physical draws of an action that is tried until it is applied. `panel` is for a `DrawPanel`. */
export function useOwnDraws<Outcome>(
  trial: (drawn: Drawn) => Outcome,
  onRollRest: (draws: Partial<Drawn> & { seed: number }) => void,
  { first = [], input = {}, name }: Options,
) {
  const { kept, before, keep, undo } = useKeptDraws({ entries: first, input }, name);
  const sorted = stillCalledFor(followRollers(kept.entries, kept.input, input), trial);
  const drawn = drawnOf(sorted);
  const outcome = attempt(() => trial(drawn));
  return {
    entries: kept.entries,
    drawn,
    outcome,
    panel: {
      need: outcome instanceof Refusal ? outcome.need : undefined,
      entries: sorted,
      onChange: (entries: Entry[]) => keep({ entries, input }),
      onUndo: before && (() => undo(before)),
      onRollRest() {
        const given = sorted.length > 0 ? drawnOf(withGapsFilled(sorted, trial, freshSeed())) : {};
        onRollRest({ ...given, seed: freshSeed() });
      },
    },
  };
}

import { useEffect, useEffectEvent, useState } from "react";
import type { Ruling, Rulings } from "../../engine/ruling.ts";
import type { RulingChoice } from "./ruling-switch.tsx";
import { rememberRuling, soundChoice, tableRulings } from "./rulings.ts";

/** The rulings of a page. They start as its link says, and follow the table's when those change, here or in another tab. */
export function useRulings(
  rulings: readonly Ruling[],
  first: Rulings,
  onChange: (chosen: Rulings) => void,
): RulingChoice {
  const [chosen, setChosen] = useState(first);
  const choose = (changes: Rulings) => {
    setChosen({ ...chosen, ...changes });
    onChange({ ...chosen, ...changes });
  };

  const takeUp = useEffectEvent((before: Rulings, after: Rulings) => {
    const changed = rulings.filter((ruling) => soundChoice(before, ruling) !== soundChoice(after, ruling));
    if (changed.length > 0)
      choose(Object.fromEntries(changed.map((ruling) => [ruling.id, soundChoice(after, ruling)])));
  });

  useEffect(() => {
    let seen = tableRulings.get();
    return tableRulings.subscribe(() => {
      takeUp(seen, tableRulings.get());
      seen = tableRulings.get();
    });
  }, []);

  return {
    chosen,
    onChange(id, value) {
      rememberRuling(id, value);
      choose({ [id]: value });
    },
  };
}

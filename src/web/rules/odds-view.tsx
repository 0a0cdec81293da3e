import { useId, useState } from "react";
import type { Rule } from "../../engine/rule.ts";
import { t } from "../../text/language.ts";
import { useSay } from "../app/language.ts";
import { drawnOf, type Entry } from "../draws/entries.ts";
import { EntryFace } from "../draws/entry-face.tsx";
import { OddsPanel } from "../odds/odds-panel.tsx";
import type { RuleRequest } from "./rule-link.ts";

const GIVEN = t("Count what is already on the table", "Tenir compte de ce qui est déjà tiré");

interface Props {
  rule: Rule;
  request: RuleRequest | undefined;
  entered: readonly Entry[];
}

/** Part of the way through physical dice and cards, the odds are those of what is left to draw. */
export function OddsView({ rule, request, entered }: Props) {
  const say = useSay();
  const id = useId();
  const [counted, setCounted] = useState(true);
  const given = counted && entered.length > 0 ? drawnOf(entered) : {};
  return (
    <>
      {entered.length > 0 && (
        <div className="entered panel">
          <label htmlFor={id}>{say(GIVEN)}</label>
          <input id={id} type="checkbox" className="switch" checked={counted} onChange={() => setCounted(!counted)} />
          <div className="tray">
            {[...entered.entries()].map(([place, entry]) => (
              <EntryFace key={place} entry={entry} />
            ))}
          </div>
        </div>
      )}
      <OddsPanel rule={rule} request={request && { ...request, ...given }} />
    </>
  );
}

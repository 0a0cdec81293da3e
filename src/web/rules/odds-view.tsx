import { Link } from "lucide-react";
import { useEffect, useId, useState } from "react";
import { mainOddsField } from "../../engine/display.ts";
import type { Rule } from "../../engine/rule.ts";
import { t } from "../../text/language.ts";
import { useSay } from "../app/language.ts";
import { replaceAddress } from "../app/router.ts";
import type { Entry } from "../draws/entries.ts";
import { EntryFace } from "../draws/entry-face.tsx";
import { OddsPanel } from "../odds/odds-panel.tsx";
import type { Asking } from "../odds/odds-query.ts";
import { COPY_LINK } from "../result/result-card.tsx";
import { Button } from "../ui/button.tsx";
import { copy } from "../ui/copy.ts";
import { withDraws } from "./play.ts";
import { linkTo, type RuleRequest } from "./rule-link.ts";

const GIVEN = t("Count what is already on the table", "Tenir compte de ce qui est déjà tiré");

const ADDRESS_PAUSE = 100;

interface Props extends Asking {
  rule: Rule;
  request: RuleRequest | undefined;
  entered: readonly Entry[];
}

/** Part of the way through physical dice and cards, the odds are those of what is left to draw. */
export function OddsView({ rule, request, entered, query, onAsk }: Props) {
  const say = useSay();
  const id = useId();
  const [counted, setCounted] = useState(true);
  const asked = request && counted && entered.length > 0 ? withDraws(request, entered) : request;
  const href = asked && linkTo(asked, { ...query, odds: query.odds || (mainOddsField(rule) ?? "") });

  useEffect(() => {
    // A slider asks many times a second, which is more than browsers let an address change.
    const timer = setTimeout(() => href && replaceAddress(href), ADDRESS_PAUSE);
    return () => clearTimeout(timer);
  }, [href]);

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
      <OddsPanel rule={rule} request={asked} asking={{ query, onAsk }} />
      {href && (
        <div className="row">
          <Button variant="quiet" icon={Link} onPress={() => copy(new URL(href, location.href).href)}>
            {say(COPY_LINK)}
          </Button>
        </div>
      )}
    </>
  );
}

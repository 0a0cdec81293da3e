import "./browse.css";
import { useSay } from "../app/language.ts";
import { hrefTo } from "../app/router.ts";
import { hueStyle } from "../ui/page.tsx";
import type { Listing } from "./listing.ts";

export const ruleHref = ({ id }: { id: string }): string => hrefTo(["rule", id]);

interface Props {
  rules: readonly Listing[];
  withGame?: boolean;
  compact?: boolean;
}

export function RuleCards({ rules, withGame = false, compact = false }: Props) {
  const say = useSay();
  return (
    <ul className={compact ? "rule-cards compact" : "rule-cards"}>
      {rules.map((rule) => (
        <li key={rule.id} style={hueStyle(rule.game.hue)}>
          <a href={ruleHref(rule)}>
            <strong>{say(rule.title)}</strong>
            {withGame && <small>{say(rule.game.title)}</small>}
            {!compact && <span className="hint">{say(rule.summary)}</span>}
          </a>
        </li>
      ))}
    </ul>
  );
}

import "./browse.css";
import { gameOf, type Rule } from "../../engine/rule.ts";
import { rulebook } from "../../games/index.ts";
import { useSay } from "../app/language.ts";
import { hrefTo } from "../app/router.ts";
import { hueStyle } from "../ui/page.tsx";

export const ruleHref = ({ id }: Rule): string => hrefTo(["rule", id]);

interface Props {
  rules: readonly Rule[];
  withGame?: boolean;
  compact?: boolean;
}

export function RuleCards({ rules, withGame = false, compact = false }: Props) {
  const say = useSay();
  return (
    <ul className={compact ? "rule-cards compact" : "rule-cards"}>
      {rules.map((rule) => {
        const game = rulebook.game(gameOf(rule.id));
        return (
          <li key={rule.id} style={hueStyle(game.hue)}>
            <a href={ruleHref(rule)}>
              <strong>{say(rule.title)}</strong>
              {withGame && <small>{say(game.title)}</small>}
              {!compact && <span className="hint">{say(rule.summary)}</span>}
            </a>
          </li>
        );
      })}
    </ul>
  );
}

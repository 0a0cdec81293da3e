import type { Text } from "../../text/language.ts";
import { useSay } from "../app/language.ts";
import { hrefTo } from "../app/router.ts";
import { hueStyle } from "../ui/page.tsx";
import type { GameHeading } from "./contents.ts";
import type { Listing } from "./listing.ts";

export const ruleHref = ({ id }: { id: string }): string => hrefTo(["rule", id]);

interface Card {
  readonly href: string;
  readonly title: Text;
  readonly summary?: Text;
  readonly game: GameHeading;
}

interface Look {
  withGame?: boolean;
  compact?: boolean;
}

export function Cards({ cards, withGame = false, compact = false }: Look & { cards: readonly Card[] }) {
  const say = useSay();
  return (
    <ul className={compact ? "rule-cards compact" : "rule-cards"}>
      {cards.map(({ href, title, summary, game }) => (
        <li key={`${game.id} ${href}`} style={hueStyle(game.hue)}>
          <a href={href}>
            <strong>{say(title)}</strong>
            {withGame && <small>{say(game.title)}</small>}
            {!compact && summary && <span className="hint">{say(summary)}</span>}
          </a>
        </li>
      ))}
    </ul>
  );
}

export const RuleCards = ({ rules, ...look }: Look & { rules: readonly Listing[] }) => (
  <Cards cards={rules.map((rule) => ({ ...rule, href: ruleHref(rule) }))} {...look} />
);

import { CONTENTS } from "virtual:contents";
import { useState } from "react";
import { gameOf } from "../../engine/rule.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { useSay } from "../app/language.ts";
import { navigate } from "../app/router.ts";
import { useStore } from "../app/store.ts";
import { Page } from "../ui/page.tsx";
import { SearchBox } from "../ui/search-box.tsx";
import type { ListedGame } from "./contents.ts";
import { GamePanel } from "./game-panel.tsx";
import { listingsOf, searchRules } from "./listing.ts";
import { FREE_ROLL, recentRules } from "./recent-rules.ts";
import { RuleCards, ruleHref } from "./rule-cards.tsx";

const words = {
  title: t("What happens next?", "Que se passe-t-il ?"),
  search: t("Search the rules", "Chercher une règle"),
  recent: t("Recent", "Récentes"),
  found: phrase("{count|# rule|# rules}", "{count|# règle|# règles}"),
  nothing: t("No rule matches", "Aucune règle ne correspond"),
};

const GAMES = CONTENTS.filter(({ id }) => id !== gameOf(FREE_ROLL));
const MOST_RULES_A_LEAF = 20;

const isLong = ({ topics }: ListedGame) => topics.flatMap(({ rules }) => rules).length > MOST_RULES_A_LEAF;

/** Shown where there is room. On a phone, the panel leads to the game's page instead. */
function Topics({ game }: { game: ListedGame }) {
  const say = useSay();
  return (
    <div className="panel-topics">
      {game.topics.map(({ title, rules }) => (
        <div key={title.en}>
          <h3 className="eyebrow">{say(title)}</h3>
          <ul className="panel-links">
            {rules.map((rule) => (
              <li key={rule.id}>
                <a href={ruleHref(rule)} title={say(rule.summary)}>
                  {say(rule.title)}
                </a>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}

export function HomePage() {
  const say = useSay();
  const recent = useStore(recentRules);
  const [search, setSearch] = useState("");
  const found = search.trim() === "" ? undefined : searchRules(search, recent);

  const searchBox = (
    <SearchBox
      label={say(words.search)}
      value={search}
      onChange={setSearch}
      onKeyDown={({ key }) => key === "Enter" && found?.[0] && navigate(ruleHref(found[0]))}
    />
  );

  return (
    <Page title={say(words.title)} aside={searchBox}>
      {(found || recent.length > 0) && (
        <section className="stack">
          <h2 className="eyebrow" aria-live="polite">
            {say(found ? (found.length > 0 ? words.found({ count: found.length }) : words.nothing) : words.recent)}
          </h2>
          <RuleCards withGame compact={!found} rules={found ?? listingsOf(recent)} />
        </section>
      )}
      {!found?.length && (
        <div className="screen">
          {GAMES.map((game) => (
            <GamePanel key={game.id} game={game} wide={isLong(game)} withSummary>
              <Topics game={game} />
            </GamePanel>
          ))}
        </div>
      )}
    </Page>
  );
}

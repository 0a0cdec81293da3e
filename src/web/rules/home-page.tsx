import { CONTENTS } from "virtual:contents";
import { gameOf } from "../../engine/rule.ts";
import { THINGS_TO_TRY } from "../../games/things-to-try.ts";
import { t } from "../../text/language.ts";
import { useSay } from "../app/language.ts";
import { useStore } from "../app/store.ts";
import { HelpButton } from "../help/help-button.tsx";
import { useSearch } from "../search/use-search.tsx";
import { Page } from "../ui/page.tsx";
import type { ListedGame } from "./contents.ts";
import { GamePanel } from "./game-panel.tsx";
import { listingsOf } from "./listing.ts";
import { FREE_ROLL, recentRules } from "./recent-rules.ts";
import { Cards, RuleCards, ruleHref } from "./rule-cards.tsx";

const words = {
  title: t("What happens next?", "Que se passe-t-il ?"),
  toTry: t("Three things to try", "Trois choses à essayer"),
  newcomer: t("New here? Your first evening", "Vous débutez ? Suivez le guide"),
  recent: t("Recent", "Récentes"),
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

const TO_TRY = THINGS_TO_TRY.flatMap((thing) =>
  CONTENTS.filter(({ id }) => id === thing.game).map((game) => ({ ...thing, game })),
);

export function HomePage() {
  const say = useSay();
  const recent = useStore(recentRules);
  const { box, results } = useSearch();
  return (
    <Page title={say(words.title)} aside={box}>
      {results ?? (
        <>
          {recent.length === 0 && (
            <div className="row">
              <HelpButton topic="first-evening">{say(words.newcomer)}</HelpButton>
            </div>
          )}
          <section className="to-try stack">
            <h2 className="eyebrow">{say(words.toTry)}</h2>
            <Cards cards={TO_TRY} />
          </section>
          {recent.length > 0 && (
            <section className="recent stack">
              <h2 className="eyebrow">{say(words.recent)}</h2>
              <RuleCards withGame compact rules={listingsOf(recent)} />
            </section>
          )}
          <div className="screen">
            {GAMES.map((game) => (
              <GamePanel key={game.id} game={game} wide={isLong(game)} withSummary>
                <Topics game={game} />
              </GamePanel>
            ))}
          </div>
        </>
      )}
    </Page>
  );
}

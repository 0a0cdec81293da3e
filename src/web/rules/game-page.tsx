import { rulingsOf } from "../../engine/game.ts";
import { t } from "../../text/language.ts";
import { useSay } from "../app/language.ts";
import { hrefTo } from "../app/router.ts";
import { useGame } from "../app/rulebooks.ts";
import type { PageProps } from "../app/sections.ts";
import { useStore } from "../app/store.ts";
import { RulingSwitch } from "../result/ruling-switch.tsx";
import { rememberRuling, tableRulings } from "../result/rulings.ts";
import { LinkButton } from "../ui/button.tsx";
import { Page } from "../ui/page.tsx";
import { listingsOf } from "./listing.ts";
import { RuleCards } from "./rule-cards.tsx";

const words = {
  allGames: t("All the games", "Tous les jeux"),
  tables: t("Tables", "Tables"),
  rulings: t("Your table's rulings", "Les arbitrages de votre table"),
};

export default function GamePage({ route }: PageProps) {
  const say = useSay();
  const chosen = useStore(tableRulings);
  const game = useGame(route.path[1] ?? "");
  const rulings = rulingsOf(game);
  return (
    <Page
      title={say(game.title)}
      summary={say(game.summary)}
      hue={game.hue}
      back={{ href: "#/", label: say(words.allGames) }}
    >
      {game.topics.map(({ title, rules }) => (
        <section key={title.en} className="stack">
          <h2 className="ruled">{say(title)}</h2>
          <RuleCards rules={listingsOf(rules.map(({ id }) => id))} />
        </section>
      ))}
      {game.tables.length > 0 && (
        <section className="stack">
          <h2 className="ruled">{say(words.tables)}</h2>
          <div className="row">
            {game.tables.map(({ name, title }) => (
              <LinkButton key={name} href={hrefTo(["tables", game.id, name])}>
                {say(title)}
              </LinkButton>
            ))}
          </div>
        </section>
      )}
      {rulings.length > 0 && (
        <section className="stack">
          <h2 className="ruled">{say(words.rulings)}</h2>
          <div className="rulings">
            {rulings.map((ruling) => (
              <RulingSwitch key={ruling.id} ruling={ruling} chosen={chosen} onChange={rememberRuling} />
            ))}
          </div>
        </section>
      )}
    </Page>
  );
}

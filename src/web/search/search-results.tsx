import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { useSay } from "../app/language.ts";
import { useStore } from "../app/store.ts";
import { recentRules } from "../rules/recent-rules.ts";
import { Cards } from "../rules/rule-cards.tsx";
import { TableView } from "../tables/table-view.tsx";
import { hueStyle } from "../ui/page.tsx";
import { type Hit, hrefOfHit, searchEverything } from "./everything.ts";

const words = {
  found: phrase("{count|# match|# matches}", "{count|# résultat|# résultats}"),
  nothing: t("Nothing matches. Try fewer words.", "Aucun résultat. Essayez avec moins de mots."),
  rule: t("Rules", "Règles"),
  example: t("Example scenes", "Scènes d'exemple"),
};

/** So few rows show at once the rules that they lead to. */
const MOST_UNFOLDED = 2;

function TableHits({ hits }: { hits: readonly Hit[] }) {
  const say = useSay();
  const [first] = hits;
  if (first?.kind !== "table") return null;
  const { game, table } = first;
  const rows = hits.flatMap((hit) => (hit.kind === "table" && hit.row) || []);
  return (
    <section className="panel stack" style={hueStyle(game.hue)}>
      <div>
        <p className="eyebrow">{say(game.title)}</p>
        <h2>
          <a href={hrefOfHit({ ...first, row: undefined })}>{say(table.title)}</a>
        </h2>
      </div>
      {rows.length > 0 && <TableView game={game} table={table} rows={rows} unfolded={rows.length <= MOST_UNFOLDED} />}
    </section>
  );
}

function CardHits({ kind, hits }: { kind: "rule" | "example"; hits: readonly Hit[] }) {
  const say = useSay();
  const cards = hits.flatMap((hit) => {
    if (hit.kind === "table") return [];
    const { title, summary } = hit.kind === "rule" ? hit.rule : hit.example;
    return { href: hrefOfHit(hit), title, summary, game: hit.game };
  });
  return (
    <section className="stack">
      <h2 className="ruled">{say(words[kind])}</h2>
      <Cards withGame cards={cards} />
    </section>
  );
}

/** The rules, each table and the examples form groups, in the order of their best matches. */
export function SearchResults({ search }: { search: string }) {
  const say = useSay();
  const hits = searchEverything(search, useStore(recentRules));
  const groups = new Map<string, Hit[]>();
  for (const hit of hits) {
    const group = hit.kind === "table" ? `${hit.game.id} ${hit.table.name}` : hit.kind;
    groups.set(group, [...(groups.get(group) ?? []), hit]);
  }
  return (
    <div className="search-results stack">
      <p className="eyebrow" role="status">
        {say(hits.length > 0 ? words.found({ count: hits.length }) : words.nothing)}
      </p>
      {[...groups].map(([group, found]) =>
        group === "rule" || group === "example" ? (
          <CardHits key={group} kind={group} hits={found} />
        ) : (
          <TableHits key={group} hits={found} />
        ),
      )}
    </div>
  );
}

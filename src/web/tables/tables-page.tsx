import { useEffect, useMemo } from "react";
import { unknownName } from "../../engine/fields/read-fields.ts";
import type { Game } from "../../engine/game.ts";
import type { Table } from "../../engine/table.ts";
import { rulebook } from "../../games/index.ts";
import { t } from "../../text/language.ts";
import { useSay } from "../app/language.ts";
import { hrefTo, useRoute, useVisitState } from "../app/router.ts";
import type { PageProps } from "../app/sections.ts";
import { BasisMark } from "../result/basis-mark.tsx";
import { GamePanel } from "../rules/game-panel.tsx";
import { rowFinder } from "../search/finder.ts";
import { useSearch } from "../search/use-search.tsx";
import { Notice } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { SearchBox } from "../ui/search-box.tsx";
import { TableView } from "./table-view.tsx";

const words = {
  title: t("Tables", "Tables"),
  summary: t("What the texts print, row by row.", "Ce que les textes impriment, ligne par ligne."),

  searchOne: t("Search this table", "Chercher dans cette table"),
  nothing: t("No row matches.", "Aucune ligne ne correspond."),
  homebrewOnly: t(
    "This table has only the rows that you add to it in a scene.",
    "Cette table ne contient que les lignes que vous y ajoutez dans une scène.",
  ),
};

const GAMES = rulebook.games.filter(({ tables }) => tables.length > 0);
const hrefOf = (game: Game, table: Table) => hrefTo(["tables", game.id, table.name]);

function AllTables() {
  const say = useSay();
  const { box, results } = useSearch();
  return (
    <Page title={say(words.title)} summary={say(words.summary)} aside={box}>
      {results ?? (
        <div className="screen">
          {GAMES.map((game) => (
            <GamePanel key={game.id} game={game}>
              <ul className="panel-links">
                {game.tables.map((table) => (
                  <li key={table.name}>
                    <a href={hrefOf(game, table)}>{say(table.title)}</a>
                  </li>
                ))}
              </ul>
            </GamePanel>
          ))}
        </div>
      )}
    </Page>
  );
}

function OneTable({ game, table, inUse }: { game: Game; table: Table; inUse: string[] }) {
  const say = useSay();
  const { scroll } = useRoute();
  const [search, setSearch] = useVisitState("search");
  const rows = useMemo(() => rowFinder(table, table.rows), [table])(search);

  useEffect(() => {
    if (scroll !== undefined) return;
    // After the table has measured its room and taken its shape.
    const frame = requestAnimationFrame(() =>
      document.querySelector("tr[aria-current]")?.scrollIntoView({ block: "center" }),
    );
    return () => cancelAnimationFrame(frame);
  }, [scroll]);

  return (
    <Page
      title={say(table.title)}
      summary={say(game.title)}
      hue={game.hue}
      back={{ href: hrefTo(["tables"]), label: say(words.title) }}
      aside={<SearchBox label={say(words.searchOne)} value={search} onChange={setSearch} />}
    >
      <div className="panel stack">
        {rows.length > 0 ? (
          <TableView game={game} table={table} rows={rows} inUse={inUse} />
        ) : (
          <Notice>{say(table.rows.length > 0 ? words.nothing : words.homebrewOnly)}</Notice>
        )}
        <p className="hint">
          <BasisMark basis={table.basis ?? "printed"} /> {table.note && say(table.note)}
        </p>
      </div>
    </Page>
  );
}

export default function TablesPage({ route: { path, query, visit } }: PageProps) {
  const [, gameId, name] = path;
  if (gameId === undefined || name === undefined) return <AllTables />;
  const game = rulebook.game(gameId);
  const table = game.tables.find((one) => one.name === name);
  if (!table)
    throw unknownName(
      name,
      game.tables.map((one) => one.name),
    );
  return <OneTable key={visit} game={game} table={table} inUse={query.getAll("row")} />;
}

import { useDeferredValue, useEffect, useState } from "react";
import { unknownName } from "../../engine/fields/read-fields.ts";
import type { Game } from "../../engine/game.ts";
import { searchRows, type Table } from "../../engine/table.ts";
import { rulebook } from "../../games/index.ts";
import { t } from "../../text/language.ts";
import { matchesSearch } from "../../text/names.ts";
import { useSay } from "../app/language.ts";
import { hrefTo } from "../app/router.ts";
import type { PageProps } from "../app/sections.ts";
import { BasisMark } from "../result/basis-mark.tsx";
import { GamePanel } from "../rules/game-panel.tsx";
import { Notice } from "../ui/notice.tsx";
import { hueStyle, Page } from "../ui/page.tsx";
import { SearchBox } from "../ui/search-box.tsx";
import { TableView } from "./table-view.tsx";

const words = {
  title: t("Tables", "Tables"),
  summary: t("What the texts print, row by row.", "Ce que les textes impriment, ligne par ligne."),
  searchAll: t("Search all the tables", "Chercher dans toutes les tables"),
  searchOne: t("Search this table", "Chercher dans cette table"),
  nothing: t("No row matches.", "Aucune ligne ne correspond."),
  homebrewOnly: t(
    "This table has only the rows that you add to it in a scene.",
    "Cette table ne contient que les lignes que vous y ajoutez dans une scène.",
  ),
};

const GAMES = rulebook.games.filter(({ tables }) => tables.length > 0);
const hrefOf = (game: Game, table: Table) => hrefTo(["tables", game.id, table.name]);

function Found({ search }: { search: string }) {
  const say = useSay();
  const found = GAMES.flatMap((game) =>
    game.tables.map((table) => {
      const named = matchesSearch(search, [table.title.en, table.title.fr]);
      return { game, table, rows: named ? table.rows : searchRows(table, search) };
    }),
  ).filter(({ rows }) => rows.length > 0);
  if (found.length === 0) return <Notice>{say(words.nothing)}</Notice>;
  return found.map(({ game, table, rows }) => (
    <section key={hrefOf(game, table)} className="panel stack" style={hueStyle(game.hue)}>
      <div>
        <p className="eyebrow">{say(game.title)}</p>
        <h2>
          <a href={hrefOf(game, table)}>{say(table.title)}</a>
        </h2>
      </div>
      <TableView table={table} rows={rows} />
    </section>
  ));
}

function AllTables() {
  const say = useSay();
  const [typed, setTyped] = useState("");
  const search = useDeferredValue(typed.trim());
  return (
    <Page
      title={say(words.title)}
      summary={say(words.summary)}
      aside={<SearchBox label={say(words.searchAll)} value={typed} onChange={setTyped} />}
    >
      {search ? (
        <Found search={search} />
      ) : (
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
  const [search, setSearch] = useState("");
  const rows = searchRows(table, search);

  useEffect(() => {
    // After the table has measured its room and taken its shape.
    const frame = requestAnimationFrame(() =>
      document.querySelector("tr[aria-current]")?.scrollIntoView({ block: "center" }),
    );
    return () => cancelAnimationFrame(frame);
  }, []);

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
          <TableView table={table} rows={rows} inUse={inUse} />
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

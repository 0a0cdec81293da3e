import "./result.css";
import { Copy, Link } from "lucide-react";
import type { ReactNode } from "react";
import { presentResolution } from "../../engine/present.ts";
import type { Resolution } from "../../engine/resolve.ts";
import { gameOf } from "../../engine/rule.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { useLang, useSay } from "../app/language.ts";
import { onDemand } from "../app/on-demand.tsx";
import { hrefTo } from "../app/router.ts";
import { useGame } from "../app/rulebooks.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { Fold } from "../ui/controls.tsx";
import { copy } from "../ui/copy.ts";
import { COPY_AS_TEXT } from "./earlier-list.tsx";
import { Figures } from "./figures.tsx";
import { resultText } from "./result-text.ts";
import type { RulingChoice } from "./ruling-switch.tsx";
import { Working } from "./working.tsx";

const TableView = onDemand(async () => (await import("../tables/table-view.tsx")).TableView);

const words = {
  result: t("Result", "Résultat"),
  working: t("Working", "Détail"),
  allFigures: t("All the figures", "Tous les chiffres"),
  table: phrase("Table: {title}", "Table : {title}"),
  wholeTable: t("See the whole table", "Voir toute la table"),
};

export const COPY_LINK = t("Copy the link", "Copier le lien");

/** A longer table shows only its rows in use. */
const MOST_ROWS_INLINE = 14;

function TablesInUse({ resolution: { rule, rows } }: { resolution: Resolution }) {
  const say = useSay();
  const game = useGame(gameOf(rule.id));
  return game.tables.map((table) => {
    const inUse = rows.filter((row) => row.table === table.name).map(({ row }) => row);
    if (inUse.length === 0) return null;
    const shown = table.rows.length > MOST_ROWS_INLINE ? table.rows.filter(({ id }) => inUse.includes(id)) : table.rows;
    const href = hrefTo(
      ["tables", game.id, table.name],
      inUse.map((id) => ["row", id]),
    );
    return (
      <Fold key={table.name} summary={say(words.table({ title: table.title }))}>
        <TableView table={table} rows={shown} inUse={inUse} />
        <LinkButton variant="quiet" href={href}>
          {say(words.wholeTable)}
        </LinkButton>
      </Fold>
    );
  });
}

interface Props {
  resolution: Resolution;
  href: string;
  rulings: RulingChoice;
  /** What comes next, beside the working or under it. */
  children: ReactNode;
}

export function ResultCard({ resolution, href, rulings, children }: Props) {
  const [say, lang] = [useSay(), useLang()];
  const { rule, outcome } = resolution;
  const { headline, steps, draws } = presentResolution(resolution, lang);
  return (
    <section className="result panel" aria-label={say(words.result)}>
      <div className="verdict">
        <h2>{headline}</h2>
        <Figures keyOnly rule={rule} outcome={outcome} />
      </div>
      <div className="stack">
        <div className="result-body">
          <div className="stack">
            <h3 className="eyebrow">{say(words.working)}</h3>
            <Working steps={steps} draws={draws} rulings={rulings} />
          </div>
          <div className="stack">{children}</div>
        </div>
        <TablesInUse resolution={resolution} />
        <Fold summary={say(words.allFigures)}>
          <Figures rule={rule} outcome={outcome} />
        </Fold>
        <div className="result-foot row">
          <Button variant="quiet" icon={Copy} onPress={() => copy(resultText(resolution, lang))}>
            {say(COPY_AS_TEXT)}
          </Button>
          <Button variant="quiet" icon={Link} onPress={() => copy(new URL(href, location.href).href)}>
            {say(COPY_LINK)}
          </Button>
        </div>
      </div>
    </section>
  );
}

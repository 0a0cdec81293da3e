import "./tables.css";
import { ChevronDown, ChevronUp } from "lucide-react";
import { Fragment } from "react";
import type { Game } from "../../engine/game.ts";
import { isUsed } from "../../engine/row-uses.ts";
import type { Row, Table } from "../../engine/table.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { useSay } from "../app/language.ts";
import { useVisitState } from "../app/router.ts";
import { IconButton } from "../ui/button.tsx";
import { useWidth } from "../ui/use-width.ts";
import { RowLinks } from "./row-links.tsx";

/** About the width of a character, and of a cell's padding, in pixels. */
const [CHARACTER, PADDING] = [7.2, 16];
const LONGEST_FIGURE = 16;
const FOLD_BUTTON = 44;

const words = {
  rules: t("Rules", "Règles"),
  rulesFor: phrase("Rules that use: {row}", "Règles qui utilisent : {row}"),
};

/** The room that a column needs, with its sentences wrapped and its heading broken between words. */
function widthOf(label: string, cells: readonly string[]): number {
  const longestWord = Math.max(...label.split(" ").map(({ length }) => length));
  const longestCell = Math.max(0, ...cells.map(({ length }) => length));
  return Math.max(longestWord, Math.min(longestCell, LONGEST_FIGURE + longestCell / 12)) * CHARACTER + PADDING;
}

interface Props {
  table: Table;
  rows: readonly Row[];
  /** The ids of the rows to highlight. */
  inUse?: readonly string[];
  /** With its game, a row unfolds into the rules that use it. Those in use start unfolded. */
  game?: Game;
  unfolded?: boolean;
}

/** Where its columns don't fit, each row becomes a card, so that nothing scrolls sideways. */
export function TableView({ table, rows, inUse = [], game, unfolded = false }: Props) {
  const say = useSay();
  const [toggled, setToggled] = useVisitState(`rows ${game?.id} ${table.name}`);
  const leads = game && isUsed(game, table);
  const isToggled = ({ id }: Row) => toggled.includes(`<${id}>`);
  const isOpen = (row: Row) => (unfolded || inUse.includes(row.id)) !== isToggled(row);
  const toggle = (row: Row) =>
    setToggled(isToggled(row) ? toggled.replace(`<${row.id}>`, "") : `${toggled}<${row.id}>`);
  const [frame, room] = useWidth();
  const columns = Object.entries(table.columns).map(([key, column]) => {
    const textOf = (row: Row) => say(column.cell(row) ?? "");
    const label = say(column.label);
    return { key, label, textOf, width: widthOf(label, table.rows.map(textOf)) };
  });
  const needed = columns.reduce((sum, { width }) => sum + width, leads ? FOLD_BUTTON : 0);
  return (
    <div ref={frame} className={needed > room ? "table-frame cards" : "table-frame"}>
      <table className="table" aria-label={say(table.title)}>
        <thead>
          <tr>
            {columns.map(({ key, label }) => (
              <th key={key} scope="col">
                {label}
              </th>
            ))}{" "}
            {leads && (
              <th scope="col">
                <span className="visually-hidden">{say(words.rules)}</span>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <Fragment key={row.id}>
              <tr aria-current={inUse.includes(row.id) || undefined}>
                {columns.map(({ key, label, textOf }, index) => {
                  const text = textOf(row);
                  const Cell = index === 0 && text !== "" ? "th" : "td";
                  return (
                    <Cell
                      key={key}
                      scope={Cell === "th" ? "row" : undefined}
                      data-label={label}
                      data-named={"name" in row || undefined}
                      data-long={text.length > LONGEST_FIGURE || undefined}
                    >
                      {text}
                    </Cell>
                  );
                })}
                {leads && (
                  <td className="row-fold">
                    <IconButton
                      icon={isOpen(row) ? ChevronUp : ChevronDown}
                      label={say(words.rulesFor({ row: columns[0]?.textOf(row) ?? "" }))}
                      aria-expanded={isOpen(row)}
                      onPress={() => toggle(row)}
                    />
                  </td>
                )}
              </tr>
              {leads && isOpen(row) && (
                <tr className="row-links">
                  <td colSpan={columns.length + 1}>
                    <RowLinks game={game} table={table} row={row} />
                  </td>
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
      </table>
    </div>
  );
}

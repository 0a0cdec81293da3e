import "./tables.css";
import type { Row, Table } from "../../engine/table.ts";
import { useSay } from "../app/language.ts";
import { useWidth } from "../ui/use-width.ts";

/** About the width of a character, and of a cell's padding, in pixels. */
const [CHARACTER, PADDING] = [7.2, 16];
const LONGEST_FIGURE = 16;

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
}

/** Where its columns don't fit, each row becomes a card, so that nothing scrolls sideways. */
export function TableView({ table, rows, inUse = [] }: Props) {
  const say = useSay();
  const [frame, room] = useWidth();
  const columns = Object.entries(table.columns).map(([key, column]) => {
    const textOf = (row: Row) => say(column.cell(row) ?? "");
    const label = say(column.label);
    return { key, label, textOf, width: widthOf(label, table.rows.map(textOf)) };
  });
  const needed = columns.reduce((sum, { width }) => sum + width, 0);
  return (
    <div ref={frame} className={needed > room ? "table-frame cards" : "table-frame"}>
      <table className="table" aria-label={say(table.title)}>
        <thead>
          <tr>
            {columns.map(({ key, label }) => (
              <th key={key} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id} aria-current={inUse.includes(row.id) || undefined}>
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
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

import "../tables/tables.css";
import { useState } from "react";
import { phrase } from "../../text/phrase.ts";
import { useSay } from "../app/language.ts";
import { Button } from "../ui/button.tsx";

const more = phrase("Show more ({count} left)", "Afficher la suite (encore {count})");

const PAGE = 200;

interface Props<Row> {
  headings: readonly string[];
  rows: readonly Row[];
  cellsOf: (row: Row, index: number) => readonly string[];
}

/** The figures behind a chart. */
export function FiguresTable<Row>({ headings, rows, cellsOf }: Props<Row>) {
  const say = useSay();
  const [count, setCount] = useState(PAGE);
  return (
    <>
      <table className="table">
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...rows.slice(0, count).map(cellsOf).entries()].map(([place, cells]) => (
            <tr key={place}>
              {headings.map((heading, column) => (
                <td key={heading}>{cells[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > count && (
        <Button onPress={() => setCount(count + 5 * PAGE)}>{say(more({ count: rows.length - count }))}</Button>
      )}
    </>
  );
}

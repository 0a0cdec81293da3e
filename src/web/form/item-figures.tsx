import "./item-picker.css";
import type { Item, Table } from "../../engine/table.ts";
import { t } from "../../text/language.ts";
import { useSay } from "../app/language.ts";

const HOMEBREW = t("homebrew", "maison");

export function ItemFigures({ table, item }: { table: Table<Item>; item: Item }) {
  const say = useSay();
  const name = say(item.name);
  const cells = Object.entries(table.columns)
    .map(([key, column]) => ({ key, label: say(column.label), text: say(column.cell(item) ?? "") }))
    .filter(({ text }) => text !== "" && text !== name);
  return (
    <span className="item-figures">
      {item.homebrew && <b>{say(HOMEBREW)}</b>}
      {cells.map(({ key, label, text }) => (
        <span key={key}>
          {label} <b>{text}</b>
        </span>
      ))}
    </span>
  );
}

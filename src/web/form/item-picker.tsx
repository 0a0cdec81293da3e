import "./item-picker.css";
import { Search } from "lucide-react";
import { useState } from "react";
import { Autocomplete, Input, ListBox, ListBoxItem, SearchField } from "react-aria-components";
import { findItem } from "../../engine/find-item.ts";
import { type Homebrew, type Item, rowsOf, searchRows, type Table } from "../../engine/table.ts";
import { t } from "../../text/language.ts";
import { Refusal } from "../../text/refusal.ts";
import { attempt } from "../app/attempt.ts";
import { useSay } from "../app/language.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import type { ControlProps } from "./control.ts";

const words = {
  search: t("Search", "Rechercher"),
  choose: t("Choose…", "Choisir…"),
  none: t("None", "Aucun choix"),
  nothing: t("Nothing matches.", "Aucun résultat."),
  homebrew: t("homebrew", "maison"),
};

/** On a phone, focusing the search would raise a keyboard over half of the list. */
const hasMouse = () => matchMedia("(pointer: fine)").matches;

function Figures({ table, item }: { table: Table<Item>; item: Item }) {
  const say = useSay();
  const name = say(item.name);
  const cells = Object.entries(table.columns)
    .map(([key, column]) => ({ key, label: say(column.label), text: say(column.cell(item) ?? "") }))
    .filter(({ text }) => text !== "" && text !== name);
  return (
    <span className="item-figures">
      {item.homebrew && <b>{say(words.homebrew)}</b>}
      {cells.map(({ key, label, text }) => (
        <span key={key}>
          {label} <b>{text}</b>
        </span>
      ))}
    </span>
  );
}

interface DialogProps {
  title: string;
  table: Table<Item>;
  homebrew: Homebrew;
  onPick: (item: Item) => void;
  onClear?: (() => void) | undefined;
  onClose: () => void;
}

export function ItemDialog({ title, table, homebrew, onPick, onClear, onClose }: DialogProps) {
  const say = useSay();
  const [search, setSearch] = useState("");
  const items = searchRows(table, search, rowsOf(table, homebrew));
  const closing = (action: () => void) => () => {
    action();
    onClose();
  };
  return (
    <Dialog
      tall
      title={title}
      onClose={onClose}
      footer={onClear && <Button onPress={closing(onClear)}>{say(words.none)}</Button>}
    >
      <Autocomplete inputValue={search} onInputChange={setSearch}>
        <SearchField className="search-box box item-search" aria-label={say(words.search)} autoFocus={hasMouse()}>
          <Search />
          <Input placeholder={say(words.search)} />
        </SearchField>
        <ListBox className="item-list" aria-label={title} renderEmptyState={() => say(words.nothing)}>
          {items.map((item) => (
            <ListBoxItem
              key={`${item.id}${item.homebrew ?? ""}`}
              textValue={say(item.name)}
              onAction={closing(() => onPick(item))}
            >
              <strong>{say(item.name)}</strong>
              <Figures table={table} item={item} />
            </ListBoxItem>
          ))}
        </ListBox>
      </Autocomplete>
    </Dialog>
  );
}

export function ItemControl({
  field,
  shape: { table },
  homebrew,
  text,
  value,
  onChange,
  target,
}: ControlProps<"item">) {
  const say = useSay();
  const [open, setOpen] = useState(false);
  const found = typeof value === "string" ? attempt(() => findItem(table, value, homebrew)) : undefined;
  const item = found instanceof Refusal ? undefined : found;
  const shownId = `${target.id}-shown`;
  return (
    <>
      <button
        type="button"
        className="box picker"
        aria-haspopup="dialog"
        {...target}
        aria-describedby={`${shownId} ${target["aria-describedby"] ?? ""}`}
        onClick={() => setOpen(true)}
      >
        <span id={shownId}>
          {item ? <strong>{say(item.name)}</strong> : <span className="muted">{text || say(words.choose)}</span>}
          {item && <Figures table={table} item={item} />}
        </span>
        <Search />
      </button>
      {open && (
        <ItemDialog
          title={say(field.label)}
          table={table}
          homebrew={homebrew}
          onPick={({ id }) => onChange(id)}
          onClear={text === "" ? undefined : () => onChange("")}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

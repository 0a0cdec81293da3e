import "./item-picker.css";
import { Search } from "lucide-react";
import { useMemo, useState } from "react";
import { Autocomplete, Input, ListBox, ListBoxItem, SearchField } from "react-aria-components";
import { type Homebrew, type Item, rowsOf, type Table } from "../../engine/table.ts";
import { t } from "../../text/language.ts";
import { useSay } from "../app/language.ts";
import { rowFinder } from "../search/finder.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { ItemFigures } from "./item-figures.tsx";

const words = {
  search: t("Search", "Rechercher"),
  none: t("None", "Aucun choix"),
  nothing: t("Nothing matches.", "Aucun résultat."),
  empty: t(
    "This table is empty: type the figures in the form, or add homebrew rows in a scene's Scene panel.",
    "Cette table est vide : saisissez les chiffres dans le formulaire, ou créez des ajouts maison dans le volet Scène.",
  ),
};

/** On a phone, focusing the search would raise a keyboard over half of the list. */
const hasMouse = () => matchMedia("(pointer: fine)").matches;

interface Props {
  title: string;
  table: Table<Item>;
  homebrew: Homebrew;
  onPick: (item: Item) => void;
  onClear?: (() => void) | undefined;
  onClose: () => void;
}

export function ItemDialog({ title, table, homebrew, onPick, onClear, onClose }: Props) {
  const say = useSay();
  const [search, setSearch] = useState("");
  const items = useMemo(() => rowFinder(table, rowsOf(table, homebrew)), [table, homebrew])(search);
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
        <ListBox
          className="item-list"
          aria-label={title}
          renderEmptyState={() => say(search ? words.nothing : words.empty)}
        >
          {items.map((item) => (
            <ListBoxItem
              key={`${item.id}${item.homebrew ?? ""}`}
              textValue={say(item.name)}
              onAction={closing(() => onPick(item))}
            >
              <strong>{say(item.name)}</strong>
              <ItemFigures table={table} item={item} />
            </ListBoxItem>
          ))}
        </ListBox>
      </Autocomplete>
    </Dialog>
  );
}

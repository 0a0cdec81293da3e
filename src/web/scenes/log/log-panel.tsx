import { ChevronDown, ChevronUp } from "lucide-react";
import { useDeferredValue, useMemo, useRef, useState } from "react";
import { formatLog } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { useLang, useSay } from "../../app/language.ts";
import { Button } from "../../ui/button.tsx";
import { SearchBox } from "../../ui/search-box.tsx";
import { download } from "../storage/files.ts";
import { useTable } from "../table/table.ts";
import { EntryList } from "./entry-list.tsx";
import { PrintAndSave } from "./print-and-save.tsx";
import { actionsMatching } from "./search.ts";

const words = {
  search: t("Search the log", "Chercher dans le journal"),
  ending: t("-log", "-journal"),
  later: t("Later entries", "Entrées plus récentes"),
  earlier: t("Earlier entries", "Entrées plus anciennes"),
  empty: t("Nothing has happened yet.", "Il ne s'est encore rien passé."),
  noMatch: t("No entry matches.", "Aucune entrée ne correspond."),
};

/** Only this many are on the page, however long the log. */
const PAGE = 30;

/** The record of play, the latest first. */
export function LogPanel() {
  const [say, lang] = [useSay(), useLang()];
  const { scene, view } = useTable();
  const top = useRef<HTMLDivElement>(null);
  const [search, setSearch] = useState("");
  const [wantedPage, setPage] = useState(0);
  const sought = useDeferredValue(search).trim();
  const found = useMemo(() => actionsMatching(scene, sought, lang).reverse(), [scene, sought, lang]);
  const lastPage = Math.max(0, Math.ceil(found.length / PAGE) - 1);
  const page = Math.min(wantedPage, lastPage);

  function turnTo(next: number): void {
    setPage(next);
    top.current?.scrollIntoView({ block: "nearest" });
  }
  function seek(text: string): void {
    setSearch(text);
    setPage(0);
  }

  return (
    <div className="log stack tight">
      <div ref={top} className="tools">
        <PrintAndSave
          save={(format) => download(view.title, `${say(words.ending)}.${format}`, formatLog(scene, format, lang))}
        />
      </div>
      <SearchBox label={say(words.search)} value={search} onChange={seek} />
      {page > 0 && (
        <Button icon={ChevronUp} onPress={() => turnTo(page - 1)}>
          {say(words.later)}
        </Button>
      )}
      {found.length === 0 && <p className="muted">{say(sought ? words.noMatch : words.empty)}</p>}
      <EntryList actions={found.slice(page * PAGE, (page + 1) * PAGE)} />
      {page < lastPage && (
        <Button icon={ChevronDown} onPress={() => turnTo(page + 1)}>
          {say(words.earlier)}
        </Button>
      )}
    </div>
  );
}

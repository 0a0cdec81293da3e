import { useDeferredValue } from "react";
import { t } from "../../text/language.ts";
import { useSay } from "../app/language.ts";
import { onDemand } from "../app/on-demand.tsx";
import { navigate, useVisitState } from "../app/router.ts";
import { recentRules } from "../rules/recent-rules.ts";
import { SearchBox } from "../ui/search-box.tsx";

const LABEL = t("A rule, a table, an example…", "Règle, table, exemple…");

const load = () => import("./search-results.tsx");
const SearchResults = onDemand(async () => (await load()).SearchResults);

async function openBest(search: string): Promise<void> {
  const { hrefOfHit, searchEverything } = await import("./everything.ts");
  const [best] = searchEverything(search, recentRules.get());
  if (best) navigate(hrefOfHit(best));
}

/** The app's one search: its box and, once something is typed, its results. It loads when the box is first used. */
export function useSearch() {
  const say = useSay();
  const [typed, setTyped] = useVisitState("search");
  const search = useDeferredValue(typed.trim());
  return {
    box: (
      <SearchBox
        label={say(LABEL)}
        value={typed}
        onChange={setTyped}
        onFocus={load}
        onKeyDown={({ key }) => key === "Enter" && openBest(typed)}
      />
    ),
    results: search === "" ? undefined : <SearchResults search={search} />,
  };
}

import { useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { useTable } from "../table/table.ts";
import { EntryList } from "./entry-list.tsx";
import { actionsOf } from "./search.ts";

/** What a scene prints: its whole log, in order and unfolded. It is on the page only while printing. */
export function PrintedLog() {
  const { scene, view } = useTable();
  const [isPrinting, setPrinting] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("beforeprint", () => flushSync(() => setPrinting(true)), listening);
    addEventListener("afterprint", () => setPrinting(false), listening);
    return () => listening.abort();
  }, []);
  if (!isPrinting) return null;
  return (
    <div className="printed-log">
      <h1>{view.title}</h1>
      <EntryList actions={actionsOf(scene).map((action) => ({ ...action, isUnfolded: true }))} />
    </div>
  );
}

import { useTable } from "../table/table.ts";
import { Composer } from "./composer.tsx";
import { Overview } from "./overview.tsx";
import { Selection } from "./selection.tsx";

export function PlayPanel() {
  const { composing, actor, target } = useTable();
  if (composing) return <Composer key={`${composing.call.rule} ${composing.taskId}`} composing={composing} />;
  return actor ? <Selection actor={actor} target={target} /> : <Overview />;
}

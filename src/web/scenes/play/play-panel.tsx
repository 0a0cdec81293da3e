import { useTable } from "../table/table.ts";
import { Composer } from "./composer.tsx";
import { GroupSelection } from "./group-selection.tsx";
import { Overview } from "./overview.tsx";
import { Selection } from "./selection.tsx";

export function PlayPanel() {
  const { composing, actor, target, group } = useTable();
  if (composing) return <Composer key={`${composing.call.rule} ${composing.taskId}`} composing={composing} />;
  if (group) return <GroupSelection group={group} />;
  return actor ? <Selection actor={actor} target={target} /> : <Overview />;
}

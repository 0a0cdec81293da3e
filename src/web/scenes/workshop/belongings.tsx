import { useMemo } from "react";
import { callsFor, readerOf, type Scene } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { useSay } from "../../app/language.ts";
import { CallRow } from "../play/call-row.tsx";
import { useTable } from "../table/table.ts";

const BELONGINGS = t("Belongings", "Possessions");

/** What a thing's owner can do with it, such as drinking a dose or building a plan. If it has none, `patron` does. */
function usesOf(scene: Scene, name: string, patron?: string) {
  const stage = readerOf(scene);
  const isNobodys = patron !== undefined && !stage.related(stage.named(name), "owner");
  return (isNobodys ? callsFor(scene, patron, name) : callsFor(scene, name)).filter(
    ({ rule, target }) => target === name && scene.kit.binding(scene.kit.rule(rule)).byOwner,
  );
}

interface UsesProps {
  name: string;
  /** Which of the two parts the list doesn't show already. */
  about: "actor" | "target";
  patron?: string | undefined;
}

/** Rows for a list of calls. */
export function Uses({ name, about, patron }: UsesProps) {
  const say = useSay();
  const { scene } = useTable();
  const calls = useMemo(() => usesOf(scene, name, patron), [scene, name, patron]);
  return calls.map((call) => (
    <CallRow
      key={call.rule}
      title={say(scene.kit.rule(call.rule).title)}
      about={call[about]}
      action={{ type: "do", ...call }}
      form={{ call }}
    />
  ));
}

/** On someone's sheet: all that they can do with what they own. */
export function Belongings({ owner }: { owner: string }) {
  const say = useSay();
  const { scene } = useTable();
  const owned = useMemo(() => {
    const stage = readerOf(scene);
    return stage.relatedTo(stage.named(owner), "owner").filter(({ name }) => usesOf(scene, name).length > 0);
  }, [scene, owner]);
  if (owned.length === 0) return null;
  return (
    <section className="stack tight" aria-label={say(BELONGINGS)}>
      <h3 className="eyebrow">{say(BELONGINGS)}</h3>
      <ul className="calls">
        {owned.map(({ id, name }) => (
          <Uses key={id} name={name} about="target" />
        ))}
      </ul>
    </section>
  );
}

import { useEffect, useRef } from "react";
import { actionsIn } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { useSay } from "../../app/language.ts";
import { KnownCard } from "../../scenes/log/known-card.tsx";
import { usePhone } from "./phone.ts";

const EMPTY = t("Nothing has happened yet.", "Il ne s'est encore rien passé.");

export function Latest() {
  const { view, sent } = usePhone();
  const entries = actionsIn(view.log).at(-1);
  const [card, shown] = [useRef<HTMLDivElement>(null), useRef(sent)];
  // What they tapped may be far down a list, while the result and what is due are at its head.
  useEffect(() => {
    if (shown.current === sent) return;
    shown.current = sent;
    const body = card.current?.parentElement;
    for (const part of [body?.firstElementChild, card.current, body?.querySelector(".due")])
      part?.scrollIntoView({ block: "nearest" });
  });
  return (
    <div ref={card} className="latest" aria-live="polite">
      {entries && <KnownCard entries={entries} />}
    </div>
  );
}

export function LogTab() {
  const say = useSay();
  const actions = [...actionsIn(usePhone().view.log).entries()].reverse();
  if (actions.length === 0) return <p className="hint">{say(EMPTY)}</p>;
  return actions.map(([place, entries]) => <KnownCard key={place} entries={entries} />);
}

import { useMemo } from "react";
import { dateName, type KnownEntity } from "../../../scenes.ts";
import { capitalised, useSay } from "../../app/language.ts";
import { Latest } from "./log-tab.tsx";
import { OfferList } from "./offer-list.tsx";
import { usePhone } from "./phone.ts";
import { Figures, Sheet } from "./sheet-tab.tsx";

function Work({ actor, record }: { actor: KnownEntity; record?: string }) {
  const { prospect } = usePhone();
  return <OfferList deeds={useMemo(() => prospect.work(actor.name, record), [prospect, actor, record])} />;
}

/** A player's stocks, plans, formulas and orders, each with what can be done with it. */
export function WorkshopTab() {
  const say = useSay();
  const { prospect, view, actor } = usePhone();
  const stocks = prospect.scene.kit.play.calendar?.stocks;
  return (
    <>
      <h2 className="eyebrow">{capitalised(say(dateName(view.clock)))}</h2>
      <Latest />
      {actor && <Figures entity={actor} names={stocks?.fields ?? []} />}
      {actor && <Work actor={actor} />}
      {prospect.own
        .filter(({ token }) => !token)
        .map((record) => (
          <section key={record.name} className="own-sheet stack tight" aria-label={record.name}>
            <Sheet entity={record} />
            {actor && <Work actor={actor} record={record.name} />}
          </section>
        ))}
    </>
  );
}

import "./chase.css";
import { CornerUpLeft, CornerUpRight } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import { SURFACES } from "../../../engine/play/road-sheets.ts";
import { type ChaseRow, type ChaseView, gapText, rowTitle, speedText } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { useLang, useSay } from "../../app/language.ts";
import { Glyph, paint } from "../map/glyph.tsx";
import type { Figure } from "../map/pieces.ts";

const words = {
  title: phrase("Chase: {road}", "Poursuite : {road}"),
  gap: t("Gap", "Écart"),
  from: phrase("ahead of {name}", "devant {name}"),
  lane: phrase("lane {lane}", "voie {lane}"),
  against: t("oncoming", "en sens inverse"),
  offRoad: t("off the road", "hors de la route"),
};

interface Props {
  chase: ChaseView;
  /** They give the vehicles their colours and conditions. */
  figures: readonly Figure[];
  /** Without it, nothing can be pressed. */
  onPress?: ((name: string) => void) | undefined;
  /** The one that has `children` under its row. */
  open?: string | undefined;
  children?: ReactNode;
}

/** What stands in a lane, or beside the road. */
function Sign({ row, figure }: { row: ChaseRow; figure: Figure | undefined }) {
  const isCar = "speed" in row;
  return (
    <svg viewBox="-12 -12 24 24" style={paint(figure?.hue)} aria-hidden="true">
      <Glyph
        token={figure?.token ?? (isCar ? "vehicle" : "block")}
        portrait={figure?.portrait}
        heading={isCar && row.against ? 180 : 0}
      />
    </svg>
  );
}

function Lanes({
  chase: { lanes, barriers },
  row,
  figure,
}: {
  chase: ChaseView;
  row: ChaseRow;
  figure: Figure | undefined;
}) {
  const verge = (side: "left" | "right") => (
    <span className={`verge ${side} ${barriers.includes(side) ? "barred" : ""}`}>
      {"offRoad" in row && row.offRoad === side && <Sign row={row} figure={figure} />}
    </span>
  );
  return (
    <span className="lanes" aria-hidden="true">
      {verge("left")}
      {lanes.map(({ lane, against }, place) => (
        <span
          key={lane}
          className={place > 0 && lanes[place - 1]?.against !== against ? "lane parted" : "lane"}
          data-surface={row.is === "hazard" && (row.lane ?? lane) === lane ? row.surface : undefined}
        >
          {row.is === "bend" && (row.side === "left" ? <CornerUpLeft /> : <CornerUpRight />)}
          {row.is !== "hazard" && "lane" in row && row.lane === lane && <Sign row={row} figure={figure} />}
        </span>
      ))}
      {verge("right")}
    </span>
  );
}

function Cells({ chase, row, figure }: { chase: ChaseView; row: ChaseRow; figure: Figure | undefined }) {
  const [say, lang] = [useSay(), useLang()];
  const car = "speed" in row ? row : undefined;
  const [metres, seconds] = gapText(row, lang);
  const troubles = [...(figure?.conditions ?? []), ...(car?.offRoad ? [words.offRoad] : [])].map(say);
  const unseen = ["lane" in row && row.lane && words.lane({ lane: row.lane }), car?.against && words.against];
  return (
    <>
      <Lanes {...{ chase, row, figure }} />
      <span className="what">
        <span>
          {car?.rank && <i>{car.rank}</i>} {rowTitle(row, lang)}
        </span>
        {troubles.length > 0 && <small>{troubles.join(", ")}</small>}
        <span className="visually-hidden">{unseen.flatMap((one) => (one ? say(one) : [])).join(", ")}</span>
      </span>
      {car && <span className="speed">{speedText(chase, car.speed, lang)}</span>}
      <span className="metres">{metres && `+${metres}`}</span>
      <span className="seconds">{seconds}</span>
      {row.gap && <span className="visually-hidden">{say(words.from({ name: row.gap.from }))}</span>}
    </>
  );
}

/** A road, straightened, with the furthest ahead at the top. It needs no scene, so any screen can show it. */
export function ChaseBoard({ chase, figures, onPress, open, children }: Props) {
  const say = useSay();
  const byName = new Map(figures.map((figure) => [figure.name, figure]));
  const title = say(words.title({ road: chase.road }));
  return (
    <section className="chase" aria-label={title} style={{ "--lanes": chase.lanes.length } as CSSProperties}>
      <div className="chase-head">
        <h2 className="eyebrow">
          {[chase.road, chase.surface && say(SURFACES[chase.surface])].filter(Boolean).join(" · ")}
        </h2>
        <span className="eyebrow">{say(words.gap)}</span>
      </div>
      <ol>
        {chase.rows.map((row) => {
          const name = "name" in row ? row.name : undefined;
          const figure = name === undefined ? undefined : byName.get(name);
          const cells = <Cells {...{ chase, row, figure }} />;
          const isOpen = name !== undefined && name === open;
          return (
            <li key={name ?? `${row.is} ${row.along}`} className={`is-${row.is}`} data-row={name}>
              {onPress && name !== undefined ? (
                <button type="button" className="chase-row" aria-expanded={isOpen} onClick={() => onPress(name)}>
                  {cells}
                </button>
              ) : (
                <div className="chase-row">{cells}</div>
              )}
              {isOpen && children}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

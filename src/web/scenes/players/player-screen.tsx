import "./players.css";
import { useRef } from "react";
import type { Play } from "../../../engine/play/play.ts";
import { type PlayerView, type Summary, turnName } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { useSay } from "../../app/language.ts";
import { hueStyle, usePageLook } from "../../ui/page.tsx";
import { ChaseBoard } from "../chase/chase-board.tsx";
import { chasePoints } from "../chase/following.ts";
import { Conditions } from "../log/conditions.tsx";
import { SummaryCard } from "../log/summary-card.tsx";
import { closestScale, framing } from "../map/camera.ts";
import { Picture } from "../map/picture.tsx";
import { figuresIn, isStanding, marksIn, pointsOf } from "../map/pieces.ts";
import { pointsOn } from "../map/terrain.tsx";
import { useSize } from "../map/use-size.ts";

const words = {
  title: t("Player view", "Vue des joueurs"),
  map: t("Map", "Carte"),
  states: t("Conditions", "États"),
  latest: t("Latest", "Dernière action"),
};

/** The map is drawn as if it were this wide and then enlarged, to be read from across a room. */
const DRAWN_WIDTH = 860;

const hasNews = ({ headline, events, tolls }: Summary) => headline !== undefined || events.length + tolls.length > 0;

/** A new round in which nothing happens leaves the last result on the screen. */
const latestNews = ({ log }: PlayerView) => log.findLast(({ summary }) => summary && hasNews(summary));

/** A token only says that something is wrong. This says what. */
function States({ view }: { view: PlayerView }) {
  const say = useSay();
  const troubled = view.entities.filter(({ conditions }) => conditions.length > 0);
  if (troubled.length === 0) return null;
  return (
    <ul className="public-states" aria-label={say(words.states)}>
      {troubled.map(({ name, conditions, down }) => (
        <li key={name}>
          <b>{name}</b> <Conditions {...{ conditions, down }} />
        </li>
      ))}
    </ul>
  );
}

function PublicMap({ view, play }: { view: PlayerView; play: Play }) {
  const pieces = figuresIn(view, play).filter(isStanding);
  const marks = marksIn(view);
  const chased = chasePoints(view.chases, pieces, marks);
  const { grid = false } = play;
  const say = useSay();
  const frame = useRef<HTMLDivElement>(null);
  const real = useSize(frame);
  const zoom = Math.max(1, (real?.width ?? 0) / DRAWN_WIDTH);
  const size = real && { width: real.width / zoom, height: real.height / zoom };
  return (
    <div ref={frame} className="map-frame">
      {size && (
        <svg className="map" viewBox={`0 0 ${size.width} ${size.height}`} role="img" aria-label={say(words.map)}>
          <Picture
            camera={framing(chased ?? pointsOf(pieces, marks), size, closestScale(play), chased ? [] : pointsOn(view))}
            terrain={view}
            {...{ size, grid, pieces, marks }}
          />
        </svg>
      )}
    </div>
  );
}

/** For a television: the map and the latest result, and nothing to press. */
export function PlayerScreen({ view, play }: { view: PlayerView; play: Play }) {
  const say = useSay();
  const { summary, by } = latestNews(view) ?? {};
  usePageLook(say(words.title), play.game.hue);
  return (
    <div className="player-screen" style={hueStyle(play.game.hue)}>
      <h1>{say(turnName(play, view.round, view.phase))}</h1>
      {view.chases.length > 0 && (
        <div className="public-chase">
          {view.chases.map((chase) => (
            <ChaseBoard key={chase.road} chase={chase} figures={figuresIn(view, play)} />
          ))}
        </div>
      )}
      <PublicMap view={view} play={play} />
      <States view={view} />
      <div className="public-results" aria-live="polite">
        <h2 className="visually-hidden">{say(words.latest)}</h2>
        {summary && <SummaryCard {...{ summary, by }} />}
      </div>
    </div>
  );
}

import "./players.css";
import { useRef } from "react";
import type { Play } from "../../../engine/play/play.ts";
import { type PlayerView, turnName } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { useSay } from "../../app/language.ts";
import { hueStyle, usePageLook } from "../../ui/page.tsx";
import { closestScale, framing } from "../map/camera.ts";
import { Picture } from "../map/picture.tsx";
import { figuresIn, isStanding, marksIn, pointsOf } from "../map/pieces.ts";
import { pointsOn } from "../map/terrain.tsx";
import { useSize } from "../map/use-size.ts";

const words = {
  title: t("Player view", "Vue des joueurs"),
  map: t("Map", "Carte"),
};

/** The map is drawn as if it were this wide and then enlarged, to be read from across a room. */
const DRAWN_WIDTH = 860;
const MOST_RESULTS = 12;

/** The rules of the last action that had any. */
function latestResults({ log }: PlayerView) {
  const end = log.findLastIndex(({ rule }) => rule !== undefined);
  const start = log.findLastIndex(({ joined }, index) => index <= end && !joined);
  return log.slice(start, end + 1).filter(({ rule }) => rule !== undefined);
}

function PublicMap({ view, play }: { view: PlayerView; play: Play }) {
  const pieces = figuresIn(view, play).filter(isStanding);
  const marks = marksIn(view);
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
            camera={framing(pointsOf(pieces, marks), size, closestScale(play), pointsOn(view))}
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
  usePageLook(say(words.title), play.game.hue);
  return (
    <div className="player-screen" style={hueStyle(play.game.hue)}>
      <h1>{say(turnName(play, view.round, view.phase))}</h1>
      <PublicMap view={view} play={play} />
      <div className="public-results" aria-live="polite">
        {[...latestResults(view).slice(0, MOST_RESULTS).entries()].map(([place, { title, headline, changes }]) => (
          <div key={place}>
            <h2>{title}</h2>
            {headline && <p>{headline}</p>}
            {changes.length > 0 && <small>{changes.map(({ text }) => text).join(" · ")}</small>}
          </div>
        ))}
      </div>
    </div>
  );
}

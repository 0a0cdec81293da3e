import { Play as PlayIcon } from "lucide-react";
import { useMemo, useRef } from "react";
import type { Play } from "../../../engine/play/play.ts";
import { createScene, type NewScene, PLAYS } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { useLang, useSay } from "../../app/language.ts";
import { navigate } from "../../app/router.ts";
import { Button } from "../../ui/button.tsx";
import { hueStyle } from "../../ui/page.tsx";
import { closestScale, framing } from "../map/camera.ts";
import { Picture } from "../map/picture.tsx";
import { isStanding, piecesOf, pointsOf } from "../map/pieces.ts";
import { pointsOn, terrainOf } from "../map/terrain.tsx";
import { useSize } from "../map/use-size.ts";
import { keepScene } from "../storage/sessions.ts";
import { sceneHref } from "../table/address.ts";

const words = {
  title: t("Start a scene", "Commencer une scène"),
  play: t("Play the example", "Jouer l'exemple"),
  empty: t("Empty scene", "Scène vide"),
  about: phrase("{action}: {title}", "{action} : {title}"),
};

/** Drawn this much larger than it is shown. */
const REDUCTION = 1.5;

function Thumbnail({ play }: { play: Play }) {
  const { example, grid = false } = play;
  const frame = useRef<HTMLDivElement>(null);
  const real = useSize(frame);
  const size = real && { width: real.width * REDUCTION, height: real.height * REDUCTION };
  const [pieces, terrain] = useMemo(() => {
    const scene = createScene({ example: example.id });
    return [piecesOf(scene).filter(isStanding), terrainOf(scene)] as const;
  }, [example]);
  return (
    <div ref={frame} className="map-frame">
      {size && (
        <svg className="map" viewBox={`0 0 ${size.width} ${size.height}`} aria-hidden="true">
          <Picture
            camera={framing(pointsOf(pieces, []), size, closestScale(play), pointsOn(terrain))}
            marks={[]}
            {...{ size, grid, terrain, pieces }}
          />
        </svg>
      )}
    </div>
  );
}

export function Examples() {
  const [say, lang] = [useSay(), useLang()];
  const start = (wanted: NewScene) => navigate(sceneHref(keepScene(createScene({ ...wanted, lang }))));
  return (
    <section className="stack">
      <h2>{say(words.title)}</h2>
      <ul className="scene-cards">
        {PLAYS.map((play) => {
          const { game, example } = play;
          return (
            <li key={game.id} className="example" style={hueStyle(game.hue)} data-game={game.id}>
              <p className="eyebrow">{say(game.title)}</p>
              <Thumbnail play={play} />
              <h3>{say(example.title)}</h3>
              <p className="hint">{say(example.summary)}</p>
              <div className="row">
                <Button
                  variant="primary"
                  icon={PlayIcon}
                  aria-label={say(words.about({ action: words.play, title: example.title }))}
                  onPress={() => start({ example: example.id })}
                >
                  {say(words.play)}
                </Button>
                <Button
                  aria-label={say(words.about({ action: words.empty, title: game.title }))}
                  onPress={() => start({ game: game.id })}
                >
                  {say(words.empty)}
                </Button>
              </div>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

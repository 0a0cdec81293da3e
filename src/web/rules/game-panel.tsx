import "./browse.css";
import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { useSay } from "../app/language.ts";
import { hrefTo } from "../app/router.ts";
import { hueStyle } from "../ui/page.tsx";
import type { GameHeading } from "./contents.ts";

interface Props {
  game: GameHeading;
  /** Takes two leaves, where there is room. */
  wide?: boolean;
  withSummary?: boolean;
  children: ReactNode;
}

/** One leaf of the game master's screen. Leaves stand side by side in a `.screen`. */
export function GamePanel({ game, wide = false, withSummary = false, children }: Props) {
  const say = useSay();
  return (
    <section className={wide ? "game-panel wide" : "game-panel"} style={hueStyle(game.hue)}>
      <div className="game-banner">
        <h2>
          <a href={hrefTo(["game", game.id])}>{say(game.title)}</a>
        </h2>
        {withSummary && <p>{say(game.summary)}</p>}
        <ChevronRight />
      </div>
      {children}
    </section>
  );
}

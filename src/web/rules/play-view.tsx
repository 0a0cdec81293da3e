import { t } from "../../text/language.ts";
import { Refusal } from "../../text/refusal.ts";
import { useSay } from "../app/language.ts";
import { onDemand } from "../app/on-demand.tsx";
import { ResultCard } from "../result/result-card.tsx";
import type { RulingChoice } from "../result/ruling-switch.tsx";
import { Notice } from "../ui/notice.tsx";
import { FollowUps } from "./follow-ups.tsx";
import { isPhysical, needOf, type Play } from "./play.ts";
import type { PlayState } from "./use-play.ts";

const DrawPanel = onDemand(async () => (await import("../draws/draw-panel.tsx")).DrawPanel);

const STALE = t("The inputs have changed since.", "Les données ont changé depuis.");

interface Props {
  play: Play;
  isCurrent: boolean;
  rulings: RulingChoice;
  playing: PlayState;
}

export function PlayView({ play, isCurrent, rulings, playing }: Props) {
  const say = useSay();
  const { outcome, request, href } = play;
  const { entries } = playing.kept;
  const need = needOf(play);
  return (
    <>
      {!isCurrent && <Notice>{say(STALE)}</Notice>}
      {outcome instanceof Refusal && !need && <Notice tone="error">{say(outcome.wording())}</Notice>}
      {isPhysical(request) && (need || entries.length > 0) && (
        <div className="panel">
          <DrawPanel
            need={need}
            entries={entries}
            cardsOut={request.cardsOut}
            onChange={playing.enter}
            onUndo={playing.undo}
            onRollRest={playing.rollRest}
          />
        </div>
      )}
      {!(outcome instanceof Refusal) && (
        <ResultCard key={play.id} resolution={outcome} href={href} rulings={rulings}>
          <FollowUps next={outcome.next} after={play} />
        </ResultCard>
      )}
    </>
  );
}

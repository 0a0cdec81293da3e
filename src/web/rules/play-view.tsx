import { freshSeed } from "../../chance/generator.ts";
import { t } from "../../text/language.ts";
import { Refusal } from "../../text/refusal.ts";
import { useSay } from "../app/language.ts";
import { DrawPanel } from "../draws/draw-panel.tsx";
import { ResultCard } from "../result/result-card.tsx";
import type { RulingChoice } from "../result/ruling-switch.tsx";
import { Notice } from "../ui/notice.tsx";
import { FollowUps } from "./follow-ups.tsx";
import { amended, type Play } from "./play.ts";

const STALE = t("The inputs have changed since.", "Les données ont changé depuis.");

interface Props {
  play: Play;
  isCurrent: boolean;
  rulings: RulingChoice;
  onChange: (play: Play) => void;
}

export function PlayView({ play, isCurrent, rulings, onChange }: Props) {
  const say = useSay();
  const { outcome, entries, request, href } = play;
  const need = outcome instanceof Refusal ? outcome.need : undefined;
  return (
    <>
      {!isCurrent && <Notice>{say(STALE)}</Notice>}
      {outcome instanceof Refusal && !need && <Notice tone="error">{say(outcome.wording())}</Notice>}
      {(need || entries.length > 0) && (
        <div className="panel">
          <DrawPanel
            need={need}
            entries={entries}
            cardsOut={request.cardsOut}
            onChange={(changed) => onChange(amended(play, {}, changed))}
            onRollRest={() => onChange(amended(play, { seed: freshSeed() }))}
          />
        </div>
      )}
      {!(outcome instanceof Refusal) && (
        <ResultCard resolution={outcome} href={href} rulings={rulings}>
          <FollowUps next={outcome.next} after={request} />
        </ResultCard>
      )}
    </>
  );
}

import "./rule-page.css";
import { Dices } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { gameOf } from "../../engine/rule.ts";
import { t } from "../../text/language.ts";
import { useSay } from "../app/language.ts";
import { onDemand } from "../app/on-demand.tsx";
import { hrefTo } from "../app/router.ts";
import { useRulebook } from "../app/rulebooks.ts";
import type { PageProps } from "../app/sections.ts";
import { useStore } from "../app/store.ts";
import { earlierResults } from "../result/earlier.ts";
import { EarlierList } from "../result/earlier-list.tsx";
import { Notice } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { PlayView } from "./play-view.tsx";
import { FREE_ROLL } from "./recent-rules.ts";
import { Situation } from "./situation.tsx";
import { useRule } from "./use-rule.ts";
import { Ways } from "./ways.tsx";

const OddsView = onDemand(async () => (await import("./odds-view.tsx")).OddsView);

const words = {
  earlier: t("Earlier", "Plus tôt"),
  waiting: t(
    "Set the situation, then let Fracas roll, use your own dice, or weigh the odds.",
    "Décrivez la situation, puis laissez Fracas lancer, prenez vos propres dés, ou pesez les chances.",
  ),
};

const MOST_EARLIER = 4;

function Earlier({ except }: { except: number | undefined }) {
  const say = useSay();
  const results = useStore(earlierResults).filter(({ id }) => id !== except);
  if (results.length === 0) return null;
  return (
    <section className="stack">
      <h2 className="eyebrow">{say(words.earlier)}</h2>
      <EarlierList results={results.slice(0, MOST_EARLIER)} />
    </section>
  );
}

/** After each submission that is sound, takes the eye and the keyboard to the answer. So does a link to an answer. */
function useReveal(submissions: number, isSound: boolean, opensOnAnswer: boolean) {
  const answer = useRef<HTMLDivElement>(null);
  const revealed = useRef(opensOnAnswer ? -1 : 0);
  useEffect(() => {
    const element = answer.current;
    if (revealed.current === submissions || !element) return;
    const isReset = submissions < revealed.current;
    revealed.current = submissions;
    if (!isSound || isReset) return;
    const isBeside = element.offsetLeft > innerWidth / 4;
    if (!isBeside || element.getBoundingClientRect().top < 0) element.scrollIntoView({ block: "start" });
    // A phone's keyboard would otherwise hide the answer.
    if (!isBeside && document.activeElement instanceof HTMLInputElement) element.focus({ preventScroll: true });
  }, [submissions, isSound]);
  return answer;
}

function RuleScreen({ route }: PageProps) {
  const say = useSay();
  const id = route.path[1] ?? "";
  const rulebook = useRulebook(gameOf(id));
  const rule = rulebook.rule(id);
  const game = rulebook.game(gameOf(id));
  const state = useRule(rulebook, rule, route);
  const { form, play, way, rulings, submissions, submit } = state;
  const [query, setQuery] = useState(state.opening?.odds ?? {});
  const opensOnAnswer = route.scroll === undefined && (way === "odds" || play !== undefined);
  const answer = useReveal(submissions, form.isValid && !state.refusal, opensOnAnswer);
  return (
    <Page
      title={say(rule.title)}
      summary={say(rule.summary)}
      hue={game.hue}
      back={id === FREE_ROLL ? undefined : { href: hrefTo(["game", game.id]), label: say(game.title) }}
    >
      {state.opening?.fault && <Notice tone="error">{say(state.opening.fault.wording())}</Notice>}
      <div className="rule-screen">
        <div className="asking">
          <Situation rule={rule} state={state} />
          <Ways way={way} isCertain={state.isCertain} onPress={submit} />
        </div>
        <div ref={answer} className="answer stack" data-filled={way === "odds" || play ? "" : undefined} tabIndex={-1}>
          {way === "odds" && (
            <OddsView
              rule={rule}
              request={state.request}
              entered={state.entered}
              query={query}
              onAsk={(changes) => setQuery((before) => ({ ...before, ...changes }))}
            />
          )}
          {way !== "odds" && play && (
            <PlayView play={play} isCurrent={state.isCurrent} rulings={rulings} playing={state.playing} />
          )}
          {way !== "odds" && !play && (
            <p className="awaiting">
              <Dices />
              {say(words.waiting)}
            </p>
          )}
          <p className="visually-hidden" role="status">
            {play && "headline" in play.outcome && <span key={play.id}>{say(play.outcome.headline)}</span>}
          </p>
          <Earlier except={way === "odds" ? undefined : play?.id} />
        </div>
      </div>
    </Page>
  );
}

export default function RulePage({ route }: PageProps) {
  return <RuleScreen key={route.visit} route={route} />;
}

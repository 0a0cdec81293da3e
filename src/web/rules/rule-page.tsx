import "./rule-page.css";
import { Dices } from "lucide-react";
import { type KeyboardEvent, useEffect, useRef, useState } from "react";
import { gameOf, type Rule } from "../../engine/rule.ts";
import { rulebook } from "../../games/index.ts";
import { t } from "../../text/language.ts";
import { useSay } from "../app/language.ts";
import { hrefTo } from "../app/router.ts";
import type { PageProps } from "../app/sections.ts";
import { useStore } from "../app/store.ts";
import { FieldsForm } from "../form/fields-form.tsx";
import { type Texts, textsOf } from "../form/use-form.ts";
import { OddsPanel } from "../odds/odds-panel.tsx";
import { earlierResults } from "../result/earlier.ts";
import { EarlierList } from "../result/earlier-list.tsx";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { DiceTray } from "./dice-tray.tsx";
import { PlayView } from "./play-view.tsx";
import { FREE_ROLL } from "./recent-rules.ts";
import { RuleNotes } from "./rule-notes.tsx";
import { useRule } from "./use-rule.ts";
import { Ways } from "./ways.tsx";

const words = {
  situation: t("The situation", "La situation"),
  example: t("Example", "Exemple"),
  clear: t("Clear", "Effacer"),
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

/** After each submission that is sound, takes the eye and the keyboard to the answer. */
function useReveal(submissions: number, isSound: boolean) {
  const answer = useRef<HTMLDivElement>(null);
  const revealed = useRef(0);
  useEffect(() => {
    const element = answer.current;
    if (revealed.current === submissions || !element) return;
    revealed.current = submissions;
    if (!isSound) return;
    const isBeside = element.offsetLeft > innerWidth / 4;
    if (!isBeside || element.getBoundingClientRect().top < 0) element.scrollIntoView({ block: "start" });
    // A phone's keyboard would otherwise hide the answer.
    if (!isBeside && document.activeElement instanceof HTMLInputElement) element.focus({ preventScroll: true });
  }, [submissions, isSound]);
  return answer;
}

function RuleScreen({ rule, query }: { rule: Rule; query: URLSearchParams }) {
  const say = useSay();
  const game = rulebook.game(gameOf(rule.id));
  const state = useRule(rule, query);
  const { form, play, way, rulings, submissions, submit } = state;
  const answer = useReveal(submissions, form.isValid && !state.refusal);
  const [firstTexts] = useState(form.texts);
  const [resets, setResets] = useState(0);
  const isFree = rule.id === FREE_ROLL;

  const reset = (texts: Texts) => {
    form.reset(texts);
    setResets(resets + 1);
  };
  const submitOnEnter = ({ key, target, currentTarget }: KeyboardEvent) =>
    key === "Enter" && target instanceof HTMLInputElement && currentTarget.contains(target) && submit(way);

  return (
    <Page
      title={say(rule.title)}
      summary={say(rule.summary)}
      hue={game.hue}
      back={isFree ? undefined : { href: hrefTo(["game", game.id]), label: say(game.title) }}
    >
      {state.linkFault && <Notice tone="error">{say(state.linkFault.wording())}</Notice>}
      <div className="rule-screen">
        <div className="asking">
          <form className="panel stack" onKeyDown={submitOnEnter} onSubmit={(event) => event.preventDefault()}>
            <div className="form-head">
              <h2 className="eyebrow">{say(words.situation)}</h2>
              <Button variant="quiet" onPress={() => reset(textsOf(rule.example))}>
                {say(words.example)}
              </Button>
              <Button variant="quiet" onPress={() => reset({})}>
                {say(words.clear)}
              </Button>
            </div>
            <FieldsForm key={resets} form={form} submissions={submissions} refusal={state.refusal} />
            {isFree && <DiceTray form={form} startsAfresh={state.isCurrent || form.texts === firstTexts} />}
            <RuleNotes rule={rule} choice={rulings} />
          </form>
          <Ways way={way} isCertain={state.isCertain} onPress={submit} />
        </div>
        <div ref={answer} className="answer stack" tabIndex={-1}>
          {way === "odds" && <OddsPanel rule={rule} request={state.request} />}
          {way !== "odds" && play && (
            <PlayView
              key={play.id}
              play={play}
              isCurrent={state.isCurrent}
              rulings={rulings}
              onChange={state.setPlay}
            />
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

export default function RulePage({ route: { path, query, visit } }: PageProps) {
  return <RuleScreen key={visit} rule={rulebook.rule(path[1] ?? "")} query={query} />;
}

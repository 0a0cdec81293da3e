import "./chain.css";
import { Copy, Map as MapIcon, SkipForward, Undo2 } from "lucide-react";
import { useEffect, useRef } from "react";
import type { DueTask } from "../../scenes.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { capitalised, useLang, useSay } from "../app/language.ts";
import { navigate } from "../app/router.ts";
import type { PageProps } from "../app/sections.ts";
import { COPY_AS_TEXT } from "../result/earlier-list.tsx";
import { tableRulings } from "../result/rulings.ts";
import { FollowUpList } from "../rules/follow-ups.tsx";
import { keepScene } from "../scenes/storage/sessions.ts";
import { sceneHref } from "../scenes/table/address.ts";
import { Button } from "../ui/button.tsx";
import { copy } from "../ui/copy.ts";
import { Page } from "../ui/page.tsx";
import { ChainResult, chainText, resultsOf, summaryOf } from "./account.tsx";
import { PassengerCounts } from "./passenger-counts.tsx";
import { StepForm } from "./step-form.tsx";
import { type ChainState, useChain } from "./use-chain.ts";

const words = {
  title: t("What follows", "Les suites"),
  progress: phrase("Step {number} of {count}", "Étape {number} sur {count}"),
  waiting: t("Still to resolve", "Reste à résoudre"),
  soFar: t("So far", "Jusqu'ici"),
  summary: t("Summary", "Bilan"),
  unchanged: t("No figure has changed.", "Aucun chiffre n'a changé."),
  earlier: t("Earlier in this chain", "Plus tôt dans cette suite"),
  skip: t("Skip", "Passer"),
  undo: t("Undo the last step", "Annuler la dernière étape"),
  asScene: t("Go on as a scene", "Continuer en scène"),
};

const partiesOf = ({ actor, target }: DueTask) => [actor, target].filter(Boolean).join(" → ");

function Current({ chain }: { chain: ChainState }) {
  const say = useSay();
  if (!chain.current) return null;
  const {
    scene,
    due,
    count,
    play,
    current: { key, task, step, answer, note, add },
  } = chain;
  const left = due.filter((other) => other !== task && !other.optional).length;
  return (
    <section className="chain-step panel stack">
      <div>
        <p className="eyebrow">
          {say(words.progress({ number: count, count: count + left }))} · {partiesOf(task)}
        </p>
        <h2>{say(task.text)}</h2>
      </div>
      <StepForm
        key={`${count} ${key}`}
        scene={scene}
        step={step}
        start={answer}
        rulings={{ ...tableRulings.get(), ...play.request.rulings }}
        onEnter={note}
        onDone={add}
      />
      <Button
        variant="quiet"
        icon={SkipForward}
        onPress={() => add({ actions: [{ type: "dismiss", task: task.id }], asked: [] })}
      >
        {say(words.skip)}
      </Button>
    </section>
  );
}

function Summary({ chain: { scene, current } }: { chain: ChainState }) {
  const [say, lang] = [useSay(), useLang()];
  const parties = summaryOf(scene, lang);
  return (
    <section className="chain-summary panel stack">
      <h2>{say(current ? words.soFar : words.summary)}</h2>
      {parties.length === 0 && <p className="muted">{say(words.unchanged)}</p>}
      {parties.map(({ name, conditions, figures }) => (
        <div key={name}>
          <h3>{name}</h3>
          {conditions.length > 0 && <p className="muted">{capitalised(conditions.join(", "))}</p>}
          <dl className="all-figures">
            {figures.map(({ label, text }) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{text}</dd>
              </div>
            ))}
          </dl>
        </div>
      ))}
      <div className="row">
        <Button
          variant={current ? "plain" : "primary"}
          icon={MapIcon}
          onPress={() => navigate(sceneHref(keepScene(scene)))}
        >
          {say(words.asScene)}
        </Button>
        <Button variant="quiet" icon={Copy} onPress={() => copy(chainText(scene, lang))}>
          {say(COPY_AS_TEXT)}
        </Button>
      </div>
    </section>
  );
}

function ChainScreen({ route }: PageProps) {
  const say = useSay();
  const chain = useChain(route);
  const { scene, play, due, current, count, undo } = chain;
  const { game } = scene.kit.play;
  const [latest, ...earlier] = resultsOf(scene).reverse();

  // Each step starts from the result of the last, for the eye and for the keyboard.
  const top = useRef<HTMLDivElement>(null);
  const place = `${count} ${current?.key}`;
  const shown = useRef(place);
  useEffect(() => {
    if (shown.current === place) return;
    shown.current = place;
    top.current?.focus({ preventScroll: true });
    top.current?.scrollIntoView({ block: "start" });
  }, [place]);

  return (
    <Page
      title={say(words.title)}
      hue={game.hue}
      back={{ href: play.href, label: say(scene.kit.rule(play.request.rule).title) }}
    >
      <div ref={top} className="chain stack" tabIndex={-1}>
        <div className="chain-latest panel" aria-live="polite">
          {latest && <ChainResult key={count} entry={latest} />}
          {undo && (
            <Button variant="quiet" icon={Undo2} onPress={undo}>
              {say(words.undo)}
            </Button>
          )}
        </div>
        <Current chain={chain} />
        <PassengerCounts chain={chain} />
        <Summary chain={chain} />
        <FollowUpList
          title={words.waiting}
          followUps={due.filter((task) => task !== current?.task)}
          whose={partiesOf}
          onFollow={chain.choose}
        />
        {earlier.length > 0 && (
          <section className="panel stack">
            <h2>{say(words.earlier)}</h2>
            {[...earlier.entries()].map(([age, entry]) => (
              <ChainResult key={earlier.length - age} entry={entry} />
            ))}
          </section>
        )}
      </div>
    </Page>
  );
}

export default function ChainPage({ route }: PageProps) {
  return <ChainScreen key={route.visit} route={route} />;
}

import "./banner.css";
import { ChevronsRight, Redo2, Undo2 } from "lucide-react";
import { flushSync } from "react-dom";
import { cardName } from "../../../chance/card-names.ts";
import { actingNames, byChoice, dateName, endTurnName, turnName } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { capitalised, useSay } from "../../app/language.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { useTable } from "./table.ts";

const words = {
  bar: t("Round", "Round"),
  undo: t("Undo", "Annuler"),
  redo: t("Redo", "Rétablir"),
  nextRound: phrase("Next {called}", "{called} suivant"),
  nextPhase: t("Next phase", "Phase suivante"),
  resolve: t("Resolve", "Résoudre"),
};

const labelled = phrase("{action}: {what:commas}", "{action} : {what:commas}");

function Moment() {
  const say = useSay();
  const { scene, round, phase: current, clock } = useTable().view;
  const { kit } = scene;
  const { phases, calendar } = kit.play;
  return (
    <div className="turn" aria-live="polite">
      <b>{say(turnName(kit.play, round, null))}</b>
      {phases && (
        <ol className="phases">
          {Object.entries(phases).map(([phase, name]) => (
            <li key={phase} aria-current={phase === current ? "step" : undefined}>
              {capitalised(say(name))}
            </li>
          ))}
        </ol>
      )}
      {calendar && <span className="date">{capitalised(say(dateName(clock)))}</span>}
    </div>
  );
}

function EndTurn({ isLit }: { isLit: boolean }) {
  const say = useSay();
  const { view, play } = useTable();
  const [name] = actingNames(view.order, "now");
  const card = view.order.find(({ state }) => state === "now")?.cards?.[0];
  const action = endTurnName(view.scene.kit.play);
  const what = [name ?? [], card ? say(cardName(card)) : []].flat();
  return (
    <Button
      className={isLit ? "lit done" : "done"}
      aria-label={say(name === undefined ? action : labelled({ action, what }))}
      isDisabled={name === undefined}
      onPress={() => play({ type: "done" })}
    >
      <span>{say(action)}</span>
      {name !== undefined && <b>{name}</b>}
    </Button>
  );
}

/** Every button keeps its place and its width, whatever there is to do: the one to press next is lit. */
export function RoundBar() {
  const say = useSay();
  const { scene, view, plan, undo, redo, play, focusOn } = useTable();
  const owed = view.due.filter(({ optional }) => !optional).length;
  const count = owed + byChoice(view.due).filter(([{ choice }]) => choice).length;
  // A meeting is the game master's choice, so the button leads to its card.
  const showMeeting = () => {
    flushSync(() => focusOn({ panel: "play" }));
    document.querySelector<HTMLElement>(".choice-card")?.focus();
  };
  const { en, fr } = scene.kit.play.roundName ?? words.bar;
  const called = { en: en.toLowerCase(), fr };
  const lastPhase = Object.keys(scene.kit.play.phases ?? {}).at(-1) ?? null;
  const lit = count > 0 ? "resolve" : view.order.some(({ state }) => state === "now") ? "done" : "next";
  return (
    <section className="round-bar" aria-label={say(words.bar)}>
      <Moment />
      <Button
        className={lit === "resolve" ? "lit resolve" : "resolve"}
        isDisabled={count === 0}
        onPress={() => (owed > 0 ? play({ type: "follow", which: "all" }) : showMeeting())}
      >
        <span>{say(words.resolve)}</span> {count > 0 && <b>({count})</b>}
      </Button>
      <EndTurn isLit={lit === "done"} />
      <Button className={lit === "next" ? "lit next" : "next"} onPress={() => play({ type: "next" })}>
        <span>{say(view.phase === lastPhase ? words.nextRound({ called }) : words.nextPhase)}</span>
        <ChevronsRight />
      </Button>
      <IconButton
        icon={Undo2}
        label={say(words.undo)}
        isDisabled={!view.canUndo && !plan.hasLonePoint}
        onPress={undo}
      />
      <IconButton icon={Redo2} label={say(words.redo)} isDisabled={!view.canRedo} onPress={redo} />
    </section>
  );
}

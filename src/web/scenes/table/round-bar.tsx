import "./banner.css";
import { ChevronsRight, ListChecks, Redo2, Undo2 } from "lucide-react";
import { canRedo, canUndo, dateName, dueInOrder, turnName } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { capitalised, useSay } from "../../app/language.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { useTable } from "./table.ts";

const words = {
  bar: t("Round", "Round"),
  undo: t("Undo", "Annuler"),
  redo: t("Redo", "Rétablir"),
  nextRound: t("Next round", "Round suivant"),
  nextPhase: t("Next phase", "Phase suivante"),
  resolve: phrase("Resolve ({count})", "Résoudre ({count})"),
};

function Turn() {
  const say = useSay();
  const { kit, state } = useTable().scene;
  const { phases, calendar } = kit.play;
  return (
    <div className="turn" aria-live="polite">
      <b>{say(turnName(kit.play, state.round, null))}</b>
      {phases && (
        <ol className="phases">
          {Object.entries(phases).map(([phase, name]) => (
            <li key={phase} aria-current={phase === state.phase ? "step" : undefined}>
              {capitalised(say(name))}
            </li>
          ))}
        </ol>
      )}
      {calendar && <span>{capitalised(say(dateName(state.clock)))}</span>}
    </div>
  );
}

export function RoundBar() {
  const say = useSay();
  const { scene, undo, redo, play } = useTable();
  const count = dueInOrder(scene.state).filter(({ optional }) => !optional).length;
  const lastPhase = Object.keys(scene.kit.play.phases ?? {}).at(-1) ?? null;
  return (
    <section className={count > 0 ? "round-bar busy" : "round-bar"} aria-label={say(words.bar)}>
      <Turn />
      {count > 0 && (
        <Button className="lit resolve" icon={ListChecks} onPress={() => play({ type: "follow", which: "all" })}>
          {say(words.resolve({ count }))}
        </Button>
      )}
      <Button className={count > 0 ? "next" : "lit next"} onPress={() => play({ type: "next" })}>
        <span>{say(scene.state.phase === lastPhase ? words.nextRound : words.nextPhase)}</span>
        <ChevronsRight />
      </Button>
      <IconButton icon={Undo2} label={say(words.undo)} isDisabled={!canUndo(scene)} onPress={undo} />
      <IconButton icon={Redo2} label={say(words.redo)} isDisabled={!canRedo(scene)} onPress={redo} />
    </section>
  );
}

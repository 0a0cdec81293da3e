import "./banner.css";
import { ChevronsRight, ListChecks, Redo2, Undo2 } from "lucide-react";
import { dateName, turnName } from "../../../scenes.ts";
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
      {calendar && <span>{capitalised(say(dateName(clock)))}</span>}
    </div>
  );
}

export function RoundBar() {
  const say = useSay();
  const { scene, view, plan, undo, redo, play } = useTable();
  const count = view.due.filter(({ optional }) => !optional).length;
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
        <span>{say(view.phase === lastPhase ? words.nextRound : words.nextPhase)}</span>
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

import { Check } from "lucide-react";
import { useState } from "react";
import { freshSeed } from "../../../chance/generator.ts";
import { type Action, act, entryTitle } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { Refusal } from "../../../text/refusal.ts";
import { attempt } from "../../app/attempt.ts";
import { useLang, useSay } from "../../app/language.ts";
import { DrawPanel } from "../../draws/draw-panel.tsx";
import { type Drawn, drawnOf, type Entry, stillCalledFor } from "../../draws/entries.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useTable } from "../table/table.ts";

const words = {
  title: t("Physical dice and cards", "Dés et cartes en main"),
  apply: t("Apply", "Appliquer"),
};

/** Asks for an action's dice and cards. Nothing is written until the result is applied, so a slip can be corrected. */
export function OwnDiceDialog({ action }: { action: Action }) {
  const [say, lang] = [useSay(), useLang()];
  const { scene, play, stopDrawing } = useTable();
  const [entries, setEntries] = useState<Entry[]>([]);
  const trial = (drawn: Drawn) => act(scene, { ...action, ...drawn });
  const drawn = drawnOf(entries);
  const outcome = attempt(() => trial(drawn));
  const refusal = outcome instanceof Refusal ? outcome : undefined;
  const results = outcome instanceof Refusal ? undefined : outcome.entries;

  return (
    <Dialog
      title={say(action.type === "do" ? scene.kit.rule(action.rule).title : words.title)}
      onClose={stopDrawing}
      footer={
        results && (
          <Button variant="primary" icon={Check} autoFocus onPress={() => play({ ...action, ...drawn })}>
            {say(words.apply)}
          </Button>
        )
      }
    >
      <DrawPanel
        need={refusal?.need}
        entries={entries}
        onChange={(changed) => setEntries(stillCalledFor(changed, trial))}
        onRollRest={() => play({ ...action, ...drawn, seed: freshSeed() })}
      />
      {refusal && !refusal.need && <Notice tone="error">{say(refusal.wording())}</Notice>}
      {[...(results ?? []).entries()].map(([place, entry]) => (
        <div key={place} className="entry">
          <h3>{entryTitle(entry, lang)}</h3>
          {entry.headline && <p className="entry-headline">{say(entry.headline)}</p>}
        </div>
      ))}
    </Dialog>
  );
}

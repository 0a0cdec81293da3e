import { Check } from "lucide-react";
import { type Action, act, entryTitle } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { Refusal } from "../../../text/refusal.ts";
import { useLang, useSay } from "../../app/language.ts";
import { DrawPanel } from "../../draws/draw-panel.tsx";
import { useOwnDraws } from "../../draws/use-own-draws.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useTable } from "../table/table.ts";

const words = {
  title: t("Physical dice and cards", "Vrais dés et cartes"),
  apply: t("Apply", "Appliquer"),
  rest: t("The other dice are rolled once you apply it.", "Les autres dés seront lancés quand vous appliquerez."),
};

/** Asks for an action's dice and cards. Nothing is written until the result is applied, so a slip can be corrected. */
export function OwnDiceDialog({ action }: { action: Action }) {
  const [say, lang] = [useSay(), useLang()];
  const { scene, seat, play, stopDrawing } = useTable();
  // Closed by a slip or to change an input, the dialog opens again on the same draws.
  const { input, ...call } = { input: undefined, ...action };
  const name = `draws ${scene.file.cursor} ${JSON.stringify(call)}`;
  const { drawn, outcome, panel } = useOwnDraws(
    (given) => act(scene, { ...action, ...given, unforeseen: seat.isHosted }),
    (draws) => play({ ...action, ...draws }),
    { input, name },
  );
  const refusal = outcome instanceof Refusal ? outcome : undefined;
  const results = outcome instanceof Refusal ? undefined : outcome.entries;
  const firstRolled = seat.isHosted ? (results?.findIndex(({ played }) => played?.drawn === "rolled") ?? -1) : -1;
  const foreseen = results?.slice(0, firstRolled < 0 ? undefined : firstRolled);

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
      <DrawPanel {...panel} />
      {refusal && !refusal.need && <Notice tone="error">{say(refusal.wording())}</Notice>}
      {[...(foreseen ?? []).entries()].map(([place, entry]) => (
        <div key={place} className="entry">
          <h3>{entryTitle(entry, lang)}</h3>
          {entry.headline && <p className="entry-headline">{say(entry.headline)}</p>}
        </div>
      ))}
      {firstRolled >= 0 && <p className="hint">{say(words.rest)}</p>}
    </Dialog>
  );
}

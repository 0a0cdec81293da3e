import { inNames } from "../../../engine/fields/in-names.ts";
import { type Blocked, fieldsOf } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { capitalised, useSay } from "../../app/language.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useTable } from "../table/table.ts";

const words = {
  stopped: phrase("Still due: {title}", "Reste à résoudre : {title}"),
  cause: phrase("{label} — {reason}", "{label} — {reason}"),
  open: t("Open its form", "Ouvrir le formulaire"),
};

/** The others are in the list of what is due, and must not push the result out of sight. */
const MOST_SHOWN = 2;

function Stoppage({ task, refusal }: Blocked) {
  const say = useSay();
  const { scene, compose } = useTable();
  const { label, reason } = inNames(refusal, fieldsOf(scene.kit.binding(scene.kit.rule(task.rule))));
  const parts = [task.actor, task.target].filter(Boolean).join(" → ");
  const open = (
    <Button className="small" onPress={() => compose({ call: task, taskId: task.id, refusal })}>
      {say(words.open)}
    </Button>
  );
  return (
    <Notice tone="warning" action={open}>
      <b>{[say(words.stopped({ title: task.text })), parts].filter(Boolean).join(" · ")}</b>
      <p>{capitalised(say(label ? words.cause({ label, reason }) : reason))}</p>
    </Notice>
  );
}

/** What the last chain had to leave, and why. The players' rolls have a notice of their own. */
export function Stoppages() {
  return useTable()
    .blocked.filter(({ player }) => player === undefined)
    .slice(0, MOST_SHOWN)
    .map((blocked) => <Stoppage key={blocked.task.id} {...blocked} />);
}

import { Check } from "lucide-react";
import { useEffect, useEffectEvent, useMemo, useState } from "react";
import { formatValue } from "../../engine/display.ts";
import type { Fields } from "../../engine/fields/field.ts";
import type { Rulings } from "../../engine/ruling.ts";
import { entriesOf, type Scene } from "../../scenes.ts";
import { t } from "../../text/language.ts";
import { Refusal } from "../../text/refusal.ts";
import { attempt } from "../app/attempt.ts";
import { capitalised, useLang, useSay } from "../app/language.ts";
import { DrawPanel } from "../draws/draw-panel.tsx";
import { useOwnDraws } from "../draws/use-own-draws.ts";
import { FieldsForm } from "../form/fields-form.tsx";
import { useForm } from "../form/use-form.ts";
import { rulingsFor } from "../result/rulings.ts";
import { useRulings } from "../result/use-rulings.ts";
import { RuleNotes } from "../rules/rule-notes.tsx";
import { Ways } from "../rules/ways.tsx";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { after, type Move } from "./chain.ts";
import type { Answer } from "./saved-chains.ts";
import type { Step } from "./step.ts";

const words = {
  go: t("Go on", "Continuer"),
  once: t("Asked once, then carried forward.", "Demandé une fois, puis reporté."),
};

function Carried({ step: { rule, carried } }: { step: Step }) {
  const lang = useLang();
  return (
    <dl className="carried all-figures">
      {Object.entries(rule.input)
        .filter(([name]) => name in carried)
        .map(([name, { label, shape }]) => (
          <div key={name} data-field={name}>
            <dt>{label[lang]}</dt>
            <dd>{capitalised(formatValue(shape, carried[name], lang))}</dd>
          </div>
        ))}
    </dl>
  );
}

interface Props {
  scene: Scene;
  step: Step;
  start: Answer;
  rulings: Rulings;
  onEnter: (answer: Answer) => void;
  onDone: (move: Move) => void;
}

/** Asks for what one step of a chain lacks. Nothing is written until its dice have fallen. */
export function StepForm({ scene, step, start, rulings: usual, onEnter, onDone }: Props) {
  const say = useSay();
  const { rule, parties, inputs } = step;
  const fields = useMemo((): Fields => Object.assign({}, ...parties.values(), inputs), [parties, inputs]);
  const form = useForm(fields, start.texts);
  const choice = useRulings(rule.rulings ?? [], rulingsFor(rule, usual), () => {});
  const [submissions, setSubmissions] = useState(0);
  const [byHand, setByHand] = useState(start.entries !== undefined);
  const [fault, setFault] = useState<Refusal>();

  const moveWith = (draws: object) => step.moveWith(form.values, { ...draws, rulings: choice.chosen });
  const finish = (draws: object) => {
    const move = moveWith(draws);
    const outcome = attempt(() => after(scene, move.actions));
    if (outcome instanceof Refusal) setFault(outcome);
    else onDone(move);
  };
  const own = useOwnDraws((drawn) => after(scene, moveWith(drawn).actions), finish, { first: start.entries });

  const refusal = form.isValid && own.outcome instanceof Refusal && !own.panel.need ? own.outcome : undefined;
  const result = own.outcome instanceof Refusal ? undefined : entriesOf(own.outcome).at(-1)?.headline;

  const report = useEffectEvent(() => onEnter({ texts: form.texts, entries: byHand ? own.entries : undefined }));
  useEffect(() => report(), [form.texts, byHand, own.entries]);

  function submit(asked: boolean): void {
    setSubmissions(submissions + 1);
    setByHand(asked);
    if (!asked && form.isValid && !refusal) own.panel.onRollRest();
  }

  const blamed = refusal?.about(step.askedAs.get(refusal.field ?? "") ?? refusal.field ?? "", refusal.label);
  const part = (shown: Fields) => {
    const isHere = blamed?.field && blamed.field in fields ? blamed.field in shown : shown === inputs;
    return (
      <FieldsForm
        form={{ ...form, fields: shown }}
        submissions={submissions}
        refusal={isHere ? blamed : undefined}
        mayFoldAll
      />
    );
  };
  return (
    <>
      <Carried step={step} />
      <form
        className="stack"
        onSubmit={(event) => event.preventDefault()}
        onKeyDown={({ key, target, currentTarget }) =>
          key === "Enter" && target instanceof HTMLInputElement && currentTarget.contains(target) && submit(byHand)
        }
      >
        {Array.from(parties, ([name, shown]) => (
          <fieldset key={name} className="party">
            <legend>
              <b>{name}</b> <span className="hint">{say(words.once)}</span>
            </legend>
            {part(shown)}
          </fieldset>
        ))}
        {part(inputs)}
        <RuleNotes rule={rule} choice={choice} />
      </form>
      {fault && <Notice tone="error">{say(fault.wording())}</Notice>}
      {byHand && form.isValid && !refusal && (
        <>
          {(own.panel.need || own.entries.length > 0) && <DrawPanel {...own.panel} />}
          {result && <p className="entry-headline">{say(result)}</p>}
          {result && (
            <Button variant="primary" icon={Check} autoFocus={own.entries.length > 0} onPress={() => finish(own.drawn)}>
              {say(words.go)}
            </Button>
          )}
        </>
      )}
      <Ways
        way={byHand ? "dice" : "roll"}
        isCertain={result !== undefined && own.entries.length === 0}
        withOdds={false}
        onPress={(way) => submit(way === "dice")}
      />
    </>
  );
}

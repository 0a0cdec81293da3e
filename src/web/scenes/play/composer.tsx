import "./composer.css";
import { Dices, Hand, Shield, X } from "lucide-react";
import { type FormEvent, useState } from "react";
import type { Field } from "../../../engine/fields/field.ts";
import { type Binding, ROLES } from "../../../engine/play/binding.ts";
import {
  type Do,
  type Follow,
  type OpenSheet,
  oddsRequest,
  playerOf,
  ROLE_NAMES,
  readerOf,
  viewWalls,
} from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { Refusal } from "../../../text/refusal.ts";
import { attempt } from "../../app/attempt.ts";
import { useSay } from "../../app/language.ts";
import { FieldsForm } from "../../form/fields-form.tsx";
import type { Texts } from "../../form/use-form.ts";
import { OddsPanel } from "../../odds/odds-panel.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { LabelledSelect } from "../../ui/controls.tsx";
import { Notice } from "../../ui/notice.tsx";
import { type Composing, useTable } from "../table/table.ts";
import { Bill } from "../workshop/bill.tsx";
import { aimsAtGround } from "./aim.ts";
import { Drawn, Supplied } from "./preview-facts.tsx";
import { useComposition } from "./use-composition.ts";

const words = {
  close: t("Close the preview", "Fermer l'aperçu"),
  aim: t("Tap the ground on the map to aim at a point.", "Touchez le sol sur la carte pour viser un point."),
  roll: t("Roll", "Lancer"),
  anyway: t("Roll anyway", "Lancer quand même"),
  ownDice: t("My dice", "Mes dés"),
};

/** More than these are picked on the map. */
const MOST_WALLS_LISTED = 60;

function PartPickers({ binding, composing }: { binding: Binding; composing: Composing }) {
  const say = useSay();
  const { scene, compose } = useTable();
  const stage = readerOf(scene);
  const [{ call }, { sheets }] = [composing, stage];
  const hasFewWalls = viewWalls(scene).length <= MOST_WALLS_LISTED;
  const isListed = (sheet: OpenSheet) => hasFewWalls || !stage.isWall(sheet);
  return (
    <div className="parts">
      {ROLES.filter((role) => binding[role]).map((role) => {
        const fitting = sheets.filter(
          (sheet) => sheet.name === call[role] || (isListed(sheet) && playerOf(stage, binding, role, sheet) === sheet),
        );
        return (
          <LabelledSelect
            key={role}
            label={say(ROLE_NAMES[role])}
            options={[{ value: "", label: "—" }, ...fitting.map(({ name }) => ({ value: name, label: name }))]}
            value={call[role] ?? ""}
            onChange={(name) => compose({ taskId: composing.taskId, call: { ...call, [role]: name || undefined } })}
          />
        );
      })}
    </div>
  );
}

function Odds({ action, binding }: { action: Do | Follow | undefined; binding: Binding }) {
  const say = useSay();
  const { scene } = useTable();
  const request = action && attempt(() => oddsRequest(scene, { ...action, odds: [] }));
  if (request instanceof Refusal) return <p className="hint">{say(request.wording())}</p>;
  const isComplete = Object.entries(binding.rule.input).every(
    ([name, { presence }]) => presence !== "required" || request?.input?.[name] !== undefined,
  );
  return <OddsPanel rule={binding.rule} request={isComplete ? request : undefined} />;
}

const isSame = (first: Texts, second: Texts): boolean =>
  Object.keys({ ...first, ...second }).every((name) => first[name] === second[name]);

/** A rule before it is resolved: who takes part, its inputs and where they come from, and its odds. */
export function Composer({ composing }: { composing: Composing }) {
  const say = useSay();
  const { scene, compose, play } = useTable();
  const binding = scene.kit.binding(scene.kit.rule(composing.call.rule));
  const { form, action, preview, fault, hindrance } = useComposition(composing);
  const [submissions, setSubmissions] = useState(composing.refusal ? 1 : 0);
  const [refused, setRefused] = useState({ refusal: composing.refusal, texts: form.texts, call: composing.call });
  const isCurrent = refused.call === composing.call && isSame(refused.texts, form.texts);

  const { call, taskId } = composing;
  const offers = preview?.offers.filter(({ behind }) => behind !== undefined && behind !== call.behind) ?? [];

  const bill = preview && binding.bill?.(preview.situation);

  const [opening] = useState(preview);
  const matters = (name: string, field: Field) =>
    name === refused.refusal?.field ||
    composing.call.input?.[name] !== undefined ||
    (field.isProminent && !opening?.origins[name]);
  // With no field to lead it, a form would unfold them all, and push the odds out of sight.
  const [first] = Object.entries(form.fields).find((entry) => matters(...entry)) ?? Object.keys(form.fields);
  const leads = (name: string, field: Field) => name === first || matters(name, field);

  async function resolve(own: boolean): Promise<void> {
    setSubmissions(submissions + 1);
    if (!form.isValid) return;
    setRefused({ refusal: await play(action, own ? "own" : "roll"), texts: form.texts, call: composing.call });
  }
  const submit = (event: FormEvent) => {
    event.preventDefault();
    resolve(false);
  };

  return (
    <>
      <div className="who">
        <div>
          <h2>{say(binding.rule.title)}</h2>
          {aimsAtGround(scene, composing.call) && <p className="hint">{say(words.aim)}</p>}
        </div>
        <IconButton icon={X} label={say(words.close)} onPress={() => compose(undefined)} />
      </div>
      <form id="composer" className="stack" onSubmit={submit}>
        <PartPickers binding={binding} composing={composing} />
        {offers.length > 0 && (
          <div className="tools">
            {offers.map(({ text, behind }) => (
              <Button key={behind} icon={Shield} onPress={() => compose({ taskId, call: { ...call, behind } })}>
                {say(text)}
              </Button>
            ))}
          </div>
        )}
        {hindrance?.canOverrule && <Notice tone="warning">{[...new Set(hindrance.reasons.map(say))].join(" ")}</Notice>}
        <FieldsForm
          form={form}
          submissions={submissions}
          refusal={fault ?? (isCurrent ? refused.refusal : undefined)}
          leads={leads}
        />
      </form>
      {preview && <Drawn preview={preview} />}
      <Odds action={form.isValid ? action : undefined} binding={binding} />
      {preview && <Supplied preview={preview} />}
      <div className="composer-foot">
        {bill && <Bill lines={bill} />}
        <Button type="submit" form="composer" variant="primary" icon={Dices}>
          {say(hindrance?.canOverrule ? words.anyway : bill ? binding.rule.title : words.roll)}
        </Button>
        <Button icon={Hand} onPress={() => resolve(true)}>
          {say(words.ownDice)}
        </Button>
      </div>
    </>
  );
}

import "./calls.css";
import { SlidersHorizontal } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Button as AriaButton } from "react-aria-components";
import { formatValue } from "../../../engine/display.ts";
import { type Action, type Do, type Follow, hindranceTo, type Preview, previewAction } from "../../../scenes.ts";
import type { Lang } from "../../../text/language.ts";
import { t } from "../../../text/language.ts";
import { phrase, render } from "../../../text/phrase.ts";
import { Refusal } from "../../../text/refusal.ts";
import { attempt } from "../../app/attempt.ts";
import { useLang, useSay } from "../../app/language.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { type Composing, useTable } from "../table/table.ts";

const words = {
  anyway: t("Anyway", "Quand même"),
  overrule: phrase("Do it anyway: {title}", "Le faire quand même : {title}"),
  preview: phrase("Preview: {title}", "Aperçu : {title}"),
  measured: phrase("{label}: {value}", "{label} : {value}"),
  toGive: phrase("To give: {labels}", "À saisir : {labels}"),
};

/** What was measured for it, and what it will ask for. */
function detailsOf({ fields, values, origins, lacking }: Preview, lang: Lang): string {
  const entries = Object.entries(fields);
  const measured = entries
    .filter(([name]) => origins[name]?.measured)
    .map(([name, { label, shape }]) =>
      render(words.measured({ label, value: formatValue(shape, values[name], lang) }), lang),
    );
  const labels = entries
    .filter(([name]) => lacking.includes(name))
    .map(([, { label }]) => label[lang].replace(/^.(?=\p{Ll})/u, (first) => first.toLowerCase()));
  return [...measured, ...(labels.length > 0 ? [render(words.toGive({ labels }), lang)] : [])].join(" · ");
}

interface Props {
  title: string;
  /** Who it is about, where the selection doesn't say. */
  about: string | undefined;
  action: Action & (Do | Follow);
  form: Composing;
  isPressing?: boolean;
  /** It is itself another way to do the row above. */
  isVariant?: boolean;
  /** What was measured is left to the preview. */
  isBrief?: boolean;
  /** More buttons. */
  children?: ReactNode;
}

/** A rule to resolve in one tap, or greyed with its reason. The button beside it shows its inputs and odds first. */
export function CallRow({ title, about, action, form, isPressing, isVariant, isBrief, children }: Props) {
  const [say, lang] = [useSay(), useLang()];
  const { scene, play, compose, glimpsed } = useTable();
  const attempted = attempt(() => previewAction(scene, action));
  const preview = attempted instanceof Refusal ? undefined : attempted;
  const details = [about, preview && !isBrief && detailsOf(preview, lang)].filter(Boolean).join(" · ");
  const glimpse = (isOn: boolean) => glimpsed.set(isOn && preview?.marks.length ? preview.marks : undefined);
  useEffect(() => () => glimpsed.set(undefined), [glimpsed]);

  const hindrance = hindranceTo(scene, action);
  const offers =
    isVariant || hindrance ? [] : (preview?.offers ?? []).filter(({ behind }) => !behind || !action.behind);

  return (
    <>
      <li className={isPressing ? "call pressing" : "call"} data-rule={form.call.rule}>
        <AriaButton
          className="call-main"
          isDisabled={hindrance !== undefined}
          onPress={() => play(action)}
          onHoverChange={glimpse}
          onFocusChange={glimpse}
        >
          <b>{title}</b>
          {details && <small>{details}</small>}
          {hindrance && <small className="reason">{[...new Set(hindrance.reasons.map(say))].join(" ")}</small>}
        </AriaButton>
        {hindrance?.canOverrule && (
          <Button
            variant="quiet"
            className="anyway"
            aria-label={say(words.overrule({ title }))}
            onPress={() => play({ ...action, anyway: true })}
          >
            {say(words.anyway)}
          </Button>
        )}
        <IconButton icon={SlidersHorizontal} label={say(words.preview({ title }))} onPress={() => compose(form)} />
        {children}
      </li>
      {offers.map(({ text, behind = form.call.behind, input }) => (
        <CallRow
          key={say(text)}
          isVariant
          title={`${title} · ${say(text)}`}
          about={about}
          action={{ ...action, behind, input: { ...action.input, ...input } }}
          form={{ ...form, call: { ...form.call, behind, input: { ...form.call.input, ...input } } }}
        />
      ))}
    </>
  );
}

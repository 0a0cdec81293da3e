import "./calls.css";
import { SlidersHorizontal } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Button as AriaButton } from "react-aria-components";
import { formatValue } from "../../../engine/display.ts";
import { type Do, type Follow, type Preview, previewAction } from "../../../scenes.ts";
import type { Lang } from "../../../text/language.ts";
import { phrase, render } from "../../../text/phrase.ts";
import { Refusal } from "../../../text/refusal.ts";
import { attempt } from "../../app/attempt.ts";
import { useLang, useSay } from "../../app/language.ts";
import { IconButton } from "../../ui/button.tsx";
import { type Composing, useTable } from "../table/table.ts";

const words = {
  preview: phrase("Preview: {title}", "Aperçu : {title}"),
  measured: phrase("{label}: {value}", "{label} : {value}"),
  toGive: phrase("To give: {labels}", "À saisir : {labels}"),
};

/** What was measured for it, and what it will ask for. */
function detailsOf({ binding, situation, fields, values, origins }: Preview, lang: Lang): string {
  const entries = Object.entries(fields);
  const measured = entries
    .filter(([name]) => origins[name]?.measured)
    .map(([name, { label, shape }]) =>
      render(words.measured({ label, value: formatValue(shape, values[name], lang) }), lang),
    );
  // A rule that spreads finds inputs of its own for each of those that it reaches.
  const spreads = attempt(() => binding.spread?.(situation)) !== undefined;
  const labels = entries
    .filter(([name, { presence }]) => !spreads && presence === "required" && values[name] === undefined)
    .map(([, { label }]) => label[lang].replace(/^.(?=\p{Ll})/u, (first) => first.toLowerCase()));
  return [...measured, ...(labels.length > 0 ? [render(words.toGive({ labels }), lang)] : [])].join(" · ");
}

interface Props {
  title: string;
  /** Who it is about, where the selection doesn't say. */
  about: string | undefined;
  action: Do | Follow;
  form: Composing;
  isPressing?: boolean;
  /** More buttons. */
  children?: ReactNode;
}

/** A rule that is ready: one tap resolves it, and the button beside it shows its inputs and odds first. */
export function CallRow({ title, about, action, form, isPressing, children }: Props) {
  const [say, lang] = [useSay(), useLang()];
  const { scene, play, compose, glimpsed } = useTable();
  const attempted = attempt(() => previewAction(scene, action));
  const preview = attempted instanceof Refusal ? undefined : attempted;
  const details = [about, preview && detailsOf(preview, lang)].filter(Boolean).join(" · ");
  const glimpse = (isOn: boolean) => glimpsed.set(isOn && preview?.marks.length ? preview.marks : undefined);
  useEffect(() => () => glimpsed.set(undefined), [glimpsed]);

  const offers = action.behind === undefined ? (preview?.offers ?? []) : [];

  return (
    <>
      <li className={isPressing ? "call pressing" : "call"} data-rule={form.call.rule}>
        <AriaButton className="call-main" onPress={() => play(action)} onHoverChange={glimpse} onFocusChange={glimpse}>
          <b>{title}</b>
          {details && <small>{details}</small>}
        </AriaButton>
        <IconButton icon={SlidersHorizontal} label={say(words.preview({ title }))} onPress={() => compose(form)} />
        {children}
      </li>
      {offers.map(({ text, behind }) => (
        <CallRow
          key={behind}
          title={`${title} · ${say(text)}`}
          about={about}
          action={{ ...action, behind }}
          form={{ ...form, call: { ...form.call, behind } }}
        />
      ))}
    </>
  );
}

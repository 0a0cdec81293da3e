import { type FormEvent, useId, useMemo, useState } from "react";
import { choosing, type Deed, offerOf, readerOf } from "../../../scenes.ts";
import { formatDollars } from "../../../text/format.ts";
import type { Refusal } from "../../../text/refusal.ts";
import { capitalised, useLang, useSay } from "../../app/language.ts";
import { FieldsForm } from "../../form/fields-form.tsx";
import { textsOf, useForm } from "../../form/use-form.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Chance, typedChoices, useChances } from "./offer-list.tsx";
import { usePhone } from "./phone.ts";

/** The inputs that are a player's to choose, with the odds and the cost that follow from them. */
export function ChoicesDialog({ deed, refusal: first }: { deed: Deed; refusal?: Refusal | undefined }) {
  const [say, lang, id] = [useSay(), useLang(), useId()];
  const { prospect, isHeld, attempt, ask } = usePhone();
  const [fields] = useState(() => typedChoices(offerOf(prospect, deed)));
  const typed = useForm(fields, textsOf(deed.call.input ?? {}), readerOf(prospect.scene).homebrew);
  // The sheets may supply what is left out, and only the host can tell.
  const errors = new Map([...typed.errors].filter(([, error]) => !error.missing));
  const form = { ...typed, errors, isValid: errors.size === 0 };
  const offer = useMemo(() => offerOf(prospect, choosing(deed, typed.values)), [prospect, deed, typed.values]);
  const [chance] = useChances([offer]);
  const [submissions, setSubmissions] = useState(first ? 1 : 0);
  const [refused, setRefused] = useState({ refusal: first, texts: typed.texts });
  const title = capitalised(say(deed.title));

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (form.isValid) setRefused({ refusal: await attempt(offer), texts: typed.texts });
    setSubmissions(submissions + 1);
  }

  const footer = (
    <>
      <Chance {...{ offer, chance }} />
      <Button type="submit" form={id} variant="primary" isDisabled={isHeld || offer.reasons.length > 0}>
        {title}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={() => ask(undefined)} footer={footer}>
      <form id={id} onSubmit={submit}>
        <FieldsForm {...{ form, submissions }} refusal={refused.texts === typed.texts ? refused.refusal : undefined} />
      </form>
      {offer.bill.length > 0 && (
        <dl className="facts">
          {offer.bill.map(({ label, money }) => (
            <div key={say(label)}>
              <dt>{say(label)}</dt>
              <dd>{money === undefined ? "—" : formatDollars(money, lang)}</dd>
            </div>
          ))}
        </dl>
      )}
      {offer.reasons.length > 0 && <Notice tone="warning">{offer.reasons.map(say).join(" ")}</Notice>}
    </Dialog>
  );
}

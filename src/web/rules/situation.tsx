import { type KeyboardEvent, useState } from "react";
import { cardName } from "../../chance/card-names.ts";
import type { Rule } from "../../engine/rule.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { useSay } from "../app/language.ts";
import { onDemand } from "../app/on-demand.tsx";
import { FieldsForm } from "../form/fields-form.tsx";
import { type Texts, textsOf } from "../form/use-form.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { DiceTray } from "./dice-tray.tsx";
import { FREE_ROLL } from "./recent-rules.ts";
import { RuleNotes } from "./rule-notes.tsx";
import type { RuleState } from "./use-rule.ts";

const Favourites = onDemand(async () => (await import("./favourites.tsx")).Favourites);

const words = {
  title: t("The situation", "La situation"),
  example: t("Example", "Exemple"),
  clear: t("Clear", "Effacer"),
  lacking: phrase("Still to give: {labels:commas}.", "Reste à indiquer : {labels:commas}."),
  cardsOut: phrase("Out of the deck: {cards:commas}.", "Hors du paquet : {cards:commas}."),
};

/** The form of a rule's page. */
export function Situation({ rule, state }: { rule: Rule; state: RuleState }) {
  const say = useSay();
  const { form, way, submit, opening } = state;
  const [firstTexts] = useState(form.texts);
  const [resets, setResets] = useState(0);
  const lacking = (state.request ? [] : (opening?.lacked ?? [])).flatMap((name) => rule.input[name]?.label ?? []);
  const cards = state.cardsOut.map(cardName);

  const reset = (texts: Texts) => {
    state.reset(texts);
    setResets(resets + 1);
  };
  const submitOnEnter = ({ key, target, currentTarget }: KeyboardEvent) =>
    key === "Enter" && target instanceof HTMLInputElement && currentTarget.contains(target) && submit(way);

  return (
    <form className="panel stack" onKeyDown={submitOnEnter} onSubmit={(event) => event.preventDefault()}>
      <div className="form-head">
        <h2 className="eyebrow">{say(words.title)}</h2>
        <Button variant="quiet" onPress={() => reset(textsOf(rule.example))}>
          {say(words.example)}
        </Button>
        <Button variant="quiet" onPress={() => reset({})}>
          {say(words.clear)}
        </Button>
      </div>
      {lacking.length > 0 && <Notice>{say(words.lacking({ labels: lacking }))}</Notice>}

      {cards.length > 0 && <Notice>{say(words.cardsOut({ cards }))}</Notice>}
      <FieldsForm key={resets} form={form} submissions={state.submissions} refusal={state.refusal} />
      {rule.id === FREE_ROLL && <DiceTray form={form} startsAfresh={state.isCurrent || form.texts === firstTexts} />}
      {rule.id === FREE_ROLL && <Favourites state={state} />}
      <RuleNotes rule={rule} choice={state.rulings} />
    </form>
  );
}

import { Dices } from "lucide-react";
import { type FormEvent, useEffect, useState } from "react";
import { fieldNamed } from "../../../engine/fields/read-fields.ts";
import { choosing } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import type { Refusal } from "../../../text/refusal.ts";
import { useSay } from "../../app/language.ts";
import { FieldsForm } from "../../form/fields-form.tsx";
import { type Texts, useForm } from "../../form/use-form.ts";
import { DiceTray } from "../../rules/dice-tray.tsx";
import { FREE_ROLL } from "../../rules/recent-rules.ts";
import { Button } from "../../ui/button.tsx";
import { Latest } from "./log-tab.tsx";
import { usePhone } from "./phone.ts";

const ROLL = t("Roll", "Lancer");

/** Any dice, in front of the whole table. */
export function DiceTab() {
  const say = useSay();
  const { prospect, isHeld, freeRoll, attempt } = usePhone();
  const [fields] = useState(() => ({ expression: fieldNamed(prospect.scene.kit.rule(FREE_ROLL).input, "expression") }));
  const form = useForm(fields, freeRoll.current);
  useEffect(() => {
    freeRoll.current = form.texts;
  }, [freeRoll, form.texts]);
  const [submissions, setSubmissions] = useState(0);
  const [last, setLast] = useState<{ texts: Texts; refusal: Refusal | undefined }>();
  const isRolled = last?.texts === form.texts;

  async function roll(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (!form.isValid) return setSubmissions(submissions + 1);
    setLast({ texts: form.texts, refusal: await attempt(choosing(prospect.freeRoll(FREE_ROLL), form.values)) });
  }

  return (
    <>
      <form className="stack" onSubmit={roll}>
        <FieldsForm {...{ form, submissions }} refusal={isRolled ? last.refusal : undefined} />
        <DiceTray form={form} startsAfresh={isRolled} />
        <Button type="submit" variant="primary" icon={Dices} isDisabled={isHeld}>
          {say(ROLL)}
        </Button>
      </form>
      <Latest />
    </>
  );
}

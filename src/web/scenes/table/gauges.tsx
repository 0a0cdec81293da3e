import { clamp } from "../../../engine/arithmetic.ts";
import { NO_HOMEBREW } from "../../../engine/table.ts";
import { t } from "../../../text/language.ts";
import "./gauges.css";
import { useState } from "react";
import type { Field } from "../../../engine/fields/field.ts";
import { fieldNamed, readField } from "../../../engine/fields/read-fields.ts";
import { valueTyped } from "../../../engine/typed-answers.ts";
import { type GaugeView, healthOf } from "../../../scenes.ts";
import { formatNumber } from "../../../text/format.ts";
import { phrase } from "../../../text/phrase.ts";
import { Refusal } from "../../../text/refusal.ts";
import { attempt } from "../../app/attempt.ts";
import { language, useLang, useSay } from "../../app/language.ts";
import { Button } from "../../ui/button.tsx";
import { toast } from "../../ui/toast.tsx";
import type { Piece } from "../map/pieces.ts";
import { useTable } from "./table.ts";

const words = {
  amount: phrase("{label}: how much", "{label} : combien"),
  lose: t("Lose", "Perdre"),
  gain: t("Gain", "Gagner"),
  wrong: phrase("{label}: {reason}", "{label} : {reason}"),
};

/** `filled` is how much of it is drawn; `health` gives its colour. */
export function Bar({ filled, health }: { filled: number; health: number }) {
  return (
    <span className={health <= 1 / 3 ? "meter low" : "meter"}>
      <span style={{ width: `${100 * filled}%` }} />
    </span>
  );
}

/** Loses so much, or gains it back as far as the maximum. */
function Shift({ piece, gauge, field }: { piece: Piece; gauge: GaugeView; field: Field }) {
  const [say, { change }] = [useSay(), useTable()];
  const [typed, setTyped] = useState("");
  const { label } = field;

  const left = gauge.rising ? gauge.full - gauge.value : gauge.value;

  function shift(isGain: boolean): void {
    const amount = attempt(() => {
      const raw = valueTyped(gauge.field, field, typed.trim() || "1", language.get());
      return Math.abs(Number(readField(gauge.field, field, raw, NO_HOMEBREW)));
    });
    if (amount instanceof Refusal) {
      toast(words.wrong({ label, reason: amount.reason }));
      return;
    }
    const gained = isGain ? clamp(gauge.full - left, 0, amount) : -amount;
    if (gained !== 0)
      change({ type: "set", name: piece.sheet.id, by: { [gauge.field]: gauge.rising ? -gained : gained } });
    setTyped("");
  }

  return (
    <fieldset className="box shift" aria-label={say(label)}>
      <Button variant="quiet" onPress={() => shift(false)}>
        {say(words.lose)}
      </Button>
      <input
        aria-label={say(words.amount({ label }))}
        inputMode="decimal"
        autoComplete="off"
        placeholder="1"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <Button variant="quiet" onPress={() => shift(true)}>
        {say(words.gain)}
      </Button>
    </fieldset>
  );
}

export function Gauges({ piece }: { piece: Piece }) {
  const [say, lang] = [useSay(), useLang()];
  const { fields } = useTable().scene.kit.kind(piece.sheet.kind);
  if (piece.gauges.length === 0) return null;
  return (
    <dl className="gauges">
      {piece.gauges.map((gauge) => {
        const field = fieldNamed(fields, gauge.field);
        return (
          <div key={`${piece.sheet.id} ${gauge.field}`}>
            <dt>{say(field.label)}</dt>
            <dd>
              <b>{formatNumber(gauge.value, lang)}</b> / {formatNumber(gauge.full, lang)}
              <Bar filled={gauge.rising ? 1 - healthOf(gauge) : healthOf(gauge)} health={healthOf(gauge)} />
              <Shift {...{ piece, gauge, field }} />
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

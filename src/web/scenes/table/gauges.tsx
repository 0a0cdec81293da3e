import "./gauges.css";
import { healthOf } from "../../../scenes.ts";
import { formatNumber } from "../../../text/format.ts";
import { useLang, useSay } from "../../app/language.ts";
import type { Piece } from "../map/pieces.ts";
import { useTable } from "./table.ts";

/** `filled` is how much of it is drawn; `health` gives its colour. */
export function Bar({ filled, health }: { filled: number; health: number }) {
  return (
    <span className={health <= 1 / 3 ? "meter low" : "meter"}>
      <span style={{ width: `${100 * filled}%` }} />
    </span>
  );
}

export function Gauges({ piece }: { piece: Piece }) {
  const [say, lang] = [useSay(), useLang()];
  const { fields } = useTable().scene.kit.kind(piece.sheet.kind);
  if (piece.gauges.length === 0) return null;
  return (
    <dl className="gauges">
      {piece.gauges.map((gauge) => (
        <div key={gauge.field}>
          <dt>{say(fields[gauge.field]?.label ?? gauge.field)}</dt>
          <dd>
            <b>{formatNumber(gauge.value, lang)}</b> / {formatNumber(gauge.full, lang)}
            <Bar filled={gauge.rising ? 1 - healthOf(gauge) : healthOf(gauge)} health={healthOf(gauge)} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

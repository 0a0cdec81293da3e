import "./workshop.css";
import type { BillLine } from "../../../engine/play/binding.ts";
import { formatDollars } from "../../../text/format.ts";
import { useLang, useSay } from "../../app/language.ts";

/** What a rule will cost, as its form is filled in. */
export function Bill({ lines }: { lines: readonly BillLine[] }) {
  const [say, lang] = [useSay(), useLang()];
  return (
    <dl className="bill" aria-live="polite">
      {lines.map(({ label, money, isTotal }) => (
        <div key={say(label)} className={isTotal ? "total" : undefined}>
          <dt>{say(label)}</dt>
          <dd>{money === undefined ? "—" : formatDollars(money, lang)}</dd>
        </div>
      ))}
    </dl>
  );
}

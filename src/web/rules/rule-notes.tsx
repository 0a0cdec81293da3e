import type { Rule } from "../../engine/rule.ts";
import { t } from "../../text/language.ts";
import { useSay } from "../app/language.ts";
import { BasisMark } from "../result/basis-mark.tsx";
import { type RulingChoice, RulingSwitch } from "../result/ruling-switch.tsx";
import { Fold } from "../ui/controls.tsx";

const TITLE = t("Rulings and readings", "Arbitrages et interprétations");

/** All that a rule rests on that is not printed. */
export function RuleNotes({ rule: { rulings = [], notes = [] }, choice }: { rule: Rule; choice: RulingChoice }) {
  const say = useSay();
  if (rulings.length + notes.length === 0) return null;
  return (
    <Fold summary={say(TITLE)}>
      {rulings.map((ruling) => (
        <RulingSwitch key={ruling.id} ruling={ruling} {...choice} />
      ))}
      {notes.map(({ basis, text }) => (
        <p key={text.en} className="hint">
          <BasisMark basis={basis} /> {say(text)}
        </p>
      ))}
    </Fold>
  );
}

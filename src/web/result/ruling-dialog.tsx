import { gameOf } from "../../engine/rule.ts";
import { t } from "../../text/language.ts";
import { useSay } from "../app/language.ts";
import { useRulebook } from "../app/rulebooks.ts";
import { Dialog } from "../ui/dialog.tsx";
import { type RulingChoice, RulingSwitch } from "./ruling-switch.tsx";

const TITLE = t("Ruling", "Arbitrage");

export function RulingDialog({ id, choice, onClose }: { id: string; choice: RulingChoice; onClose: () => void }) {
  const say = useSay();
  const ruling = useRulebook(gameOf(id)).rulings.get(id);
  if (!ruling) return null;
  return (
    <Dialog title={say(TITLE)} onClose={onClose}>
      <RulingSwitch ruling={ruling} {...choice} />
    </Dialog>
  );
}

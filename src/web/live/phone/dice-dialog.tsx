import { Check } from "lucide-react";
import { useState } from "react";
import { t } from "../../../text/language.ts";
import type { Refusal } from "../../../text/refusal.ts";
import { capitalised, useSay } from "../../app/language.ts";
import { cutTo, DrawPanel } from "../../draws/draw-panel.tsx";
import { drawnOf, type Entry } from "../../draws/entries.ts";
import { countOf } from "../../draws/slots.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Notice } from "../../ui/notice.tsx";
import { type Asking, usePhone } from "./phone.ts";

const SEND = t("Send", "Envoyer");

/** The host says what to throw, a handful at a time. Each can be corrected until it is sent. */
export function DiceDialog({ deed, need }: Omit<Asking & { about: "dice" }, "about">) {
  const say = useSay();
  const { isHeld, attempt, ask } = usePhone();
  const [throws, setThrows] = useState({ need, sent: [] as Entry[], handful: [] as Entry[] });
  const [refusal, setRefusal] = useState<Refusal>();
  if (throws.need !== need) setThrows({ need, sent: [...throws.sent, ...throws.handful], handful: [] });
  const { sent, handful } = throws;
  const left = countOf(need) - handful.length;

  const footer = left <= 0 && (
    <Button
      variant="primary"
      icon={Check}
      autoFocus
      isDisabled={isHeld}
      onPress={async () => setRefusal(await attempt(deed, drawnOf([...sent, ...handful])))}
    >
      {say(SEND)}
    </Button>
  );
  return (
    <Dialog title={capitalised(say(deed.title))} onClose={() => ask(undefined)} footer={footer}>
      <DrawPanel
        need={left > 0 ? cutTo(need, left) : undefined}
        entries={handful}
        cardsOut={drawnOf(sent).cards}
        onChange={(changed) => setThrows({ need, sent, handful: changed })}
        onRollRest={sent.length + handful.length === 0 ? async () => setRefusal(await attempt(deed, {})) : undefined}
      />
      {refusal && <Notice tone="error">{say(refusal.wording())}</Notice>}
    </Dialog>
  );
}

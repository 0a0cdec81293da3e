import { Copy } from "lucide-react";
import { chatLines, type Entry, publicSummaryOf, type Summary } from "../../../scenes.ts";
import { LONGEST_MESSAGE, within } from "../../../text/chat.ts";
import { t } from "../../../text/language.ts";
import { useLang } from "../../app/language.ts";
import { Button } from "../../ui/button.tsx";
import { copy } from "../../ui/copy.ts";
import type { Seat } from "../table/seat.ts";

const words = {
  label: t("Copy for a chat", "Copier pour une messagerie"),
  known: t("Copied, as the players know it.", "Copié, avec seulement ce que savent les joueurs."),
  secret: t("Copied. The players knew nothing of this.", "Copié. Les joueurs n'en savaient rien."),
};

/** A chat is read by the players, so it gets their summary where they have one. */
export function CopyButton({ seat, entries, summary }: { seat: Seat; entries: readonly Entry[]; summary: Summary }) {
  const lang = useLang();
  function copyText(): void {
    const known = publicSummaryOf(seat.view.get().scene, entries, lang);
    copy(within(LONGEST_MESSAGE, chatLines(known ?? summary, lang)).join("\n"), known ? words.known : words.secret);
  }
  return (
    <Button variant="quiet" icon={Copy} onPress={copyText}>
      {words.label[lang]}
    </Button>
  );
}

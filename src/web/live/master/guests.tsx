import type { Company } from "../../../live/protocol.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { useSay } from "../../app/language.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import type { Connection } from "../connection.ts";

const words = {
  asks: phrase("{name} asks for a seat.", "{name} demande une place."),
  asksFor: phrase("Someone asks for the seat of {seat}.", "Quelqu'un demande la place de {seat}."),
  inUse: phrase(
    "Someone asks for the seat of {seat}, who is already connected.",
    "Quelqu'un demande la place de {seat}, déjà en ligne.",
  ),
  admit: t("Admit", "Admettre"),
  turnAway: t("Turn away", "Refuser"),
};

interface Props {
  connection: Connection;
  company: Company;
  /** For one who has no seat yet, and so no character. */
  onNewcomer?(): void;
}

export function Guests({ connection, company: { guests, seats }, onNewcomer }: Props) {
  const say = useSay();
  return guests.map(({ id: guest, name, seat }) => {
    const isInUse = seats.some(({ player, connected }) => player === seat && connected > 0);
    async function admit(): Promise<void> {
      await connection.order({ type: "admit", guest });
      if (seat === undefined) onNewcomer?.();
    }
    const answers = (
      <span className="row">
        <Button className="small" variant="primary" onPress={admit}>
          {say(words.admit)}
        </Button>
        <Button className="small" onPress={() => connection.order({ type: "turn-away", guest })}>
          {say(words.turnAway)}
        </Button>
      </span>
    );
    return (
      <Notice key={guest} tone="warning" action={answers}>
        {say(seat === undefined ? words.asks({ name }) : (isInUse ? words.inUse : words.asksFor)({ seat }))}
      </Notice>
    );
  });
}

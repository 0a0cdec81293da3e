import type { Company } from "../../../live/protocol.ts";
import { t } from "../../../text/language.ts";
import { useSay } from "../../app/language.ts";
import { useStore } from "../../app/store.ts";
import { Switch } from "../../scenes/play/dice-switch.tsx";
import { Fold } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import type { Connection } from "../connection.ts";
import { Channel } from "./channel.tsx";
import { Guests } from "./guests.tsx";
import { Presence, SeatRow } from "./seat-row.tsx";
import { SharedLink } from "./shared-link.tsx";
import { TakeHome } from "./take-home.tsx";

export const PLAYERS = t("Players", "Joueurs");

const words = {
  invitation: t("Invitation", "Invitation"),
  scan: t(
    "Players scan this code on the same network, and ask for a seat.",
    "Les joueurs scannent ce code sur le même réseau, puis demandent une place.",
  ),
  pause: t("Pause the players", "Mettre les joueurs en pause"),
  screen: t("The room's screen", "L'écran de la salle"),
  shows: t(
    "It shows what everyone may know, and can do nothing.",
    "Il affiche ce que tous peuvent savoir, et ne permet pas d'agir.",
  ),
  link: t("Link", "Lien"),
};

interface Props {
  connection: Connection;
  company: Company;
  onClose(): void;
}

/** Who is at the table, what each plays, and their links. */
export function PlayersDialog({ connection, company, onClose }: Props) {
  const say = useSay();
  const { standing } = useStore(connection.place);
  const { invite, screen, seats } = company;
  return (
    <Dialog title={say(PLAYERS)} onClose={onClose} tall>
      <SharedLink
        {...{ name: say(words.invitation), link: invite, hint: say(words.scan) }}
        onRevoke={() => connection.order({ type: "revoke", link: "invite" })}
      />
      <Switch
        label={say(words.pause)}
        isOn={standing?.paused === true}
        onChange={(paused) => connection.order({ type: "pause", paused })}
      />
      <Guests {...{ connection, company }} />
      {seats.toReversed().map((seat) => (
        <SeatRow key={seat.player} {...{ connection, seat }} />
      ))}
      <section className="seat-row stack tight" aria-label={say(words.screen)}>
        <h3>
          {say(words.screen)} <Presence connected={screen.connected} />
        </h3>
        <Fold summary={say(words.link)}>
          <SharedLink
            {...{ name: say(words.screen), link: screen.link, hint: say(words.shows) }}
            onRevoke={() => connection.order({ type: "revoke", link: "screen" })}
          />
        </Fold>
      </section>
      <Channel connection={connection} state={company.channel} />
      <TakeHome secret={connection.secret} />
    </Dialog>
  );
}

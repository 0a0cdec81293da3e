import { useState } from "react";
import { ToggleButton } from "react-aria-components";
import type { Company } from "../../../live/protocol.ts";
import { entityKey } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { useSay } from "../../app/language.ts";
import type { Piece } from "../../scenes/map/pieces.ts";
import { Switch } from "../../scenes/play/dice-switch.tsx";
import { useTable } from "../../scenes/table/table.ts";
import { Button } from "../../ui/button.tsx";
import { Fold } from "../../ui/controls.tsx";
import type { Connection } from "../connection.ts";
import { SharedLink } from "./shared-link.tsx";

const words = {
  connected: phrase("{count|connected|# devices}", "{count|en ligne|# appareils}"),
  away: t("not connected", "hors ligne"),
  dice: t("Physical dice", "Vrais dés"),
  characters: phrase("Played by {player}", "Joué par {player}"),
  more: phrase("{count} more", "{count} de plus"),
  link: t("Link", "Lien"),
  hint: t(
    "It opens this seat on any device. Once revoked, it opens nothing.",
    "Ce lien donne accès à cette place depuis n'importe quel appareil, tant que vous ne le révoquez pas.",
  ),
};

/** A machine comes with whoever drives it, so it is seldom given by itself. */
const RANKS: Readonly<Record<string, number>> = { person: 0, ship: 0, vehicle: 1, gun: 1 };
const FIRST_FEW = 10;

export function Presence({ connected }: { connected: number }) {
  const say = useSay();
  return (
    <span className={connected > 0 ? "presence here" : "presence"}>
      {say(connected > 0 ? words.connected({ count: connected }) : words.away)}
    </span>
  );
}

/** Theirs, and those that are nobody's. One tap gives one, or takes it back. */
function Characters({ player }: { player: string }) {
  const say = useSay();
  const { scene, pieces, change } = useTable();
  const [showsAll, setShowsAll] = useState(false);
  const isTheirs = ({ sheet }: Piece) => entityKey(sheet.player ?? "") === entityKey(player);
  const rankOf = ({ sheet }: Piece) => RANKS[scene.kit.kind(sheet.kind).token ?? ""] ?? -1;
  const open = pieces
    .filter((piece) => isTheirs(piece) || (piece.sheet.player === undefined && rankOf(piece) >= 0))
    .sort((first, second) => rankOf(first) - rankOf(second));
  const shown = open.filter((piece, place) => showsAll || place < FIRST_FEW || isTheirs(piece));
  return (
    <fieldset className="characters" aria-label={say(words.characters({ player }))}>
      {shown.map((piece) => (
        <ToggleButton
          key={piece.name}
          className="button small"
          isSelected={isTheirs(piece)}
          onChange={(isGiven) =>
            change({ type: "set", name: piece.sheet.id, fields: { player: isGiven ? player : null } })
          }
        >
          {piece.name}
        </ToggleButton>
      ))}
      {shown.length < open.length && (
        <Button variant="quiet" className="small" onPress={() => setShowsAll(true)}>
          {say(words.more({ count: open.length - shown.length }))}
        </Button>
      )}
    </fieldset>
  );
}

export function SeatRow({ connection, seat }: { connection: Connection; seat: Company["seats"][number] }) {
  const say = useSay();
  const { view, change } = useTable();
  const { player, link, connected } = seat;
  const playing = view.players.find(({ name }) => entityKey(name) === entityKey(player));
  return (
    <section className="seat-row stack tight" aria-label={player}>
      <div className="row spread">
        <h3>
          {player} <Presence connected={connected} />
        </h3>
        {playing && (
          <Switch
            label={say(words.dice)}
            isOn={playing.physicalDice}
            onChange={(physical) => change({ type: "dice", player, physical })}
          />
        )}
      </div>
      <Characters player={player} />
      <Fold summary={say(words.link)}>
        <SharedLink
          {...{ name: player, link, hint: say(words.hint) }}
          onRevoke={() => connection.order({ type: "revoke", player })}
        />
      </Fold>
    </section>
  );
}

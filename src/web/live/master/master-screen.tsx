import "./master.css";
import { Users } from "lucide-react";
import { useState } from "react";
import type { Company } from "../../../live/protocol.ts";
import type { Scene } from "../../../scenes.ts";
import { useSay } from "../../app/language.ts";
import type { PageProps } from "../../app/sections.ts";
import { useStore } from "../../app/store.ts";
import { HandoutPage } from "../../scenes/campaign/handout-page.tsx";
import { focusOf } from "../../scenes/table/address.ts";
import { TableScreen } from "../../scenes/table/table-screen.tsx";
import { Button } from "../../ui/button.tsx";
import type { Connection } from "../connection.ts";
import { LineNotice } from "../line-notice.tsx";
import { Guests } from "./guests.tsx";
import { liveSeat } from "./live-seat.ts";
import { PLAYERS, PlayersDialog } from "./players-dialog.tsx";

type Props = PageProps & { connection: Connection };

function HostedTable({ connection, route, first, company }: Props & { first: Scene; company: Company }) {
  const [say, heard] = [useSay(), useStore(connection.place)];
  const [seat] = useState(() => liveSeat(connection, first));
  const [isOpen, setOpen] = useState(false);
  if (route.path[2] === "handout") return <HandoutPage seat={seat} query={route.query} />;
  const present = company.seats.filter(({ connected }) => connected > 0).length;
  const tools = (
    <>
      <Button variant="quiet" className="players-button" icon={Users} onPress={() => setOpen(true)}>
        <span>{say(PLAYERS)}</span> <b>{present}</b>
      </Button>
      {isOpen && <PlayersDialog {...{ connection, company }} onClose={() => setOpen(false)} />}
    </>
  );
  const notices = (
    <div className="save-notices">
      <LineNotice heard={heard} />
      {!isOpen && <Guests {...{ connection, company }} onNewcomer={() => setOpen(true)} />}
    </div>
  );
  return (
    <TableScreen
      key={route.visit}
      start={focusOf(route.query)}
      screen={company.screen.link}
      {...{ seat, tools, notices }}
    />
  );
}

/** The game master's screen, on a campaign that a host keeps. */
export function MasterScreen(props: Props) {
  const [first, { company }] = [useStore(props.connection.copy.scene), useStore(props.connection.place)];
  return first && company && <HostedTable {...{ ...props, first, company }} />;
}

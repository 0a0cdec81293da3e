import "../scenes/common.css";
import "./live.css";
import { useEffect, useMemo } from "react";
import { readLink } from "../../live/link.ts";
import { kitFor } from "../../scenes.ts";
import { t } from "../../text/language.ts";
import { Refusal } from "../../text/refusal.ts";
import { attempt } from "../app/attempt.ts";
import { useSay } from "../app/language.ts";
import { onDemand } from "../app/on-demand.tsx";
import type { PageProps } from "../app/sections.ts";
import { useStore } from "../app/store.ts";
import { type Pointing, PointingContext } from "../scenes/map/pointing.tsx";
import { ShelfContext } from "../scenes/map/shelf.ts";
import { PlayerScreen } from "../scenes/players/player-screen.tsx";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { type Connection, useConnection } from "./connection.ts";
import { GuestScreen } from "./guest-screen.tsx";
import { NO_HOST } from "./host.ts";
import { LineNotice } from "./line-notice.tsx";
import { PhoneScreen } from "./phone/phone-screen.tsx";
import { goTo, remembered, wayBackFrom } from "./remembered-seat.ts";

const MasterScreen = onDemand(async () => (await import("./master/master-screen.tsx")).MasterScreen);

const words = {
  table: t("Live table", "Table en direct"),
  again: t("Ask for a seat again", "Redemander une place"),
};

function Ended({ refusal, wayBack }: { refusal: Refusal; wayBack?: (() => void) | undefined }) {
  const say = useSay();
  return (
    <Page title={say(words.table)}>
      <Notice tone="error" action={wayBack && <Button onPress={wayBack}>{say(words.again)}</Button>}>
        {say(refusal.wording())}
      </Notice>
    </Page>
  );
}

function RoleScreen({ connection, route }: PageProps & { connection: Connection }) {
  const say = useSay();
  const heard = useStore(connection.place);
  const { standing, view, ending, online } = heard;
  useEffect(() => void (online && connection.pictures.retry()), [connection, online]);

  if (ending) return <Ended refusal={ending} wayBack={wayBackFrom(connection.secret)} />;
  if (standing?.role === "guest") return <GuestScreen connection={connection} />;
  if (standing?.role === "master") return <MasterScreen {...{ connection, route }} />;
  if (!standing || !view) return <p className="loading slow">{say(NO_HOST)}</p>;
  if (standing.player !== undefined) return <PhoneScreen {...{ connection, heard, view }} player={standing.player} />;
  return (
    <>
      <PlayerScreen view={view} play={kitFor(view.game).play} />
      <LineNotice heard={heard} />
    </>
  );
}

function OpenLink({ secret, route }: PageProps & { secret: string }) {
  const connection = useConnection(secret);
  const pointing = useMemo(
    (): Pointing | undefined =>
      connection && {
        pointed: { get: () => connection.place.get().pointed, subscribe: connection.place.subscribe },
        point: (place) => connection.order({ type: "point", ...place }),
      },
    [connection],
  );
  return (
    <ShelfContext value={connection?.pictures}>
      <PointingContext value={pointing}>{connection && <RoleScreen {...{ connection, route }} />}</PointingContext>
    </ShelfContext>
  );
}

/** Any link of a live table. Only its host can tell what it is. */
export default function LivePage({ route }: PageProps) {
  const link = attempt(() => readLink(location.href));
  const { invite, seat } = remembered.get();
  const known = !(link instanceof Refusal) && link.secret === invite ? seat : undefined;
  useEffect(() => void (known && goTo(known)), [known]);
  if (link instanceof Refusal) return <Ended refusal={link} />;
  return known ? null : <OpenLink key={link.secret} secret={link.secret} route={route} />;
}

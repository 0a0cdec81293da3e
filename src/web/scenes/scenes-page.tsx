import { viewFor } from "../../scenes.ts";
import { useStore } from "../app/store.ts";
import { ShelfContext } from "./map/shelf.ts";
import { SaveNotices } from "./table/save-notices.tsx";
import "./common.css";
import { useEffect, useMemo, useState } from "react";
import { t } from "../../text/language.ts";
import type { Wording } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import { useLang, useSay } from "../app/language.ts";
import type { Route } from "../app/router.ts";
import type { PageProps } from "../app/sections.ts";
import { Notice } from "../ui/notice.tsx";
import { Page } from "../ui/page.tsx";
import { HandoutPage } from "./campaign/handout-page.tsx";
import { SceneList } from "./list/scene-list.tsx";
import { InviteButton } from "./players/invite-button.tsx";
import { PlayerScreen } from "./players/player-screen.tsx";
import { Session } from "./storage/session.ts";
import { openSession } from "./storage/sessions.ts";
import { focusOf, playersHref, SCENES } from "./table/address.ts";
import { TableScreen } from "./table/table-screen.tsx";

const words = {
  scenes: t("Scenes", "Scènes"),
  unopened: t("This scene can't be opened", "Cette scène ne peut pas être ouverte"),
  absent: t(
    "It is not in this browser. A scene stays on the device where it was made; its exported file carries it to another.",
    "Elle n'est pas dans ce navigateur. Une scène reste sur l'appareil où elle a été créée ; son fichier exporté permet de l'emporter ailleurs.",
  ),
  refused: t("The browser gives no access to its storage.", "Le navigateur ne donne pas accès à son stockage."),
};

function RoomScreen({ session }: { session: Session }) {
  const [scene, lang] = [useStore(session.scene), useLang()];
  const view = useMemo(() => viewFor(scene, {}, lang), [scene, lang]);
  return <PlayerScreen view={view} play={scene.kit.play} />;
}

function OpenScene({ id, route }: { id: string; route: Route }) {
  const say = useSay();
  const [found, setFound] = useState<Session | Wording>();
  useEffect(() => {
    openSession(id).then(
      (session) => setFound(session ?? words.absent),
      (error) => setFound(error instanceof Refusal ? error.wording() : words.refused),
    );
  }, [id]);

  if (!found) return null;
  if (!(found instanceof Session)) {
    return (
      <Page title={say(words.unopened)} back={{ href: SCENES, label: say(words.scenes) }}>
        <Notice tone="error">{say(found)}</Notice>
      </Page>
    );
  }
  if (route.path[2] === "handout") return <HandoutPage seat={found} query={route.query} />;
  return (
    <ShelfContext value={found.pictures}>
      {route.path[2] === "players" ? (
        <RoomScreen session={found} />
      ) : (
        <TableScreen
          seat={found}
          start={focusOf(route.query)}
          notices={<SaveNotices session={found} />}
          screen={playersHref(id)}
          tools={<InviteButton id={id} />}
        />
      )}
    </ShelfContext>
  );
}

export default function ScenesPage({ route }: PageProps) {
  const id = route.path[1];
  return id === undefined ? <SceneList /> : <OpenScene key={route.visit} id={id} route={route} />;
}

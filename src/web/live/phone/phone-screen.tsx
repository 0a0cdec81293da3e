import "./phone.css";
import { Dices, Hammer, ScrollText, Swords, UserRound } from "lucide-react";
import { useMemo } from "react";
import { Tab, TabList, TabPanel, Tabs } from "react-aria-components";
import type { Heard } from "../../../live/place.ts";
import { kitFor, type PlayerView, Prospect } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { useSay } from "../../app/language.ts";
import { LanguageSwitch, ThemeSwitch } from "../../app/switches.tsx";
import { Button } from "../../ui/button.tsx";
import { hueStyle, usePageLook } from "../../ui/page.tsx";
import type { Connection } from "../connection.ts";
import { LineNotice } from "../line-notice.tsx";
import { wayBackFrom } from "../remembered-seat.ts";
import { ChoicesDialog } from "./choices-dialog.tsx";
import { DiceDialog } from "./dice-dialog.tsx";
import { DiceTab } from "./dice-tab.tsx";
import { LogTab } from "./log-tab.tsx";
import { PhoneContext, type Tab as TabId, usePhoneState } from "./phone.ts";
import { PhoneMap } from "./phone-map.tsx";
import { PlayTab } from "./play-tab.tsx";
import { Present } from "./present.tsx";
import { SheetTab } from "./sheet-tab.tsx";
import { TurnBar } from "./turn-bar.tsx";
import { WorkshopTab } from "./workshop-tab.tsx";

const TABS = {
  play: { title: t("Play", "Jeu"), Icon: Swords, Content: PlayTab },
  sheet: { title: t("Sheet", "Fiche"), Icon: UserRound, Content: SheetTab },
  workshop: { title: t("Workshop", "Atelier"), Icon: Hammer, Content: WorkshopTab },
  dice: { title: t("Dice", "Dés"), Icon: Dices, Content: DiceTab },
  log: { title: t("Log", "Journal"), Icon: ScrollText, Content: LogTab },
};

const words = {
  tabs: t("Panels", "Volets"),
  notMe: phrase("I am not {player}", "Je ne suis pas {player}"),
};

interface Props {
  connection: Connection;
  heard: Heard;
  view: PlayerView;
  player: string;
}

/** The app's own bar is out of the way, so what it offers is here. */
function Preferences({ connection, player }: Pick<Props, "connection" | "player">) {
  const [say, wayBack] = [useSay(), wayBackFrom(connection.secret)];
  return (
    <div className="row">
      <LanguageSwitch />
      <ThemeSwitch />
      {wayBack && (
        <Button variant="quiet" onPress={wayBack}>
          {say(words.notMe({ player }))}
        </Button>
      )}
    </div>
  );
}

/** A player's own screen. All that it offers is worked out from their view. */
export function PhoneScreen({ connection, heard, view, player }: Props) {
  const say = useSay();
  const prospect = useMemo(() => new Prospect(kitFor(view.game), view, player), [view, player]);
  const phone = usePhoneState(connection, prospect, heard.standing?.paused === true);
  const { game, calendar } = prospect.scene.kit.play;
  const { tab, asking, aim } = phone;
  const { Content } = TABS[tab];
  usePageLook(player, game.hue);

  return (
    <PhoneContext value={phone}>
      <div className="phone-screen" data-tab={tab} style={hueStyle(game.hue)}>
        <TurnBar />
        <LineNotice heard={heard} />
        <div className="phone-ground">
          <PhoneMap />
          <Present />
        </div>
        <Tabs className="phone-panels" selectedKey={tab} onSelectionChange={(key) => phone.showTab(key as TabId)}>
          <TabList className="phone-tabs" aria-label={say(words.tabs)}>
            {Object.entries(TABS)
              .filter(([id]) => id !== "workshop" || calendar)
              .map(([id, { title, Icon }]) => (
                <Tab key={id} id={id}>
                  <Icon />
                  {say(title)}
                </Tab>
              ))}
          </TabList>
          <TabPanel key={tab} id={tab}>
            <div key={`${aim.target} ${aim.spot?.x}`} className="phone-body stack">
              <Content />
              {tab === "sheet" && <Preferences {...{ connection, player }} />}
            </div>
          </TabPanel>
        </Tabs>
      </div>
      {asking?.about === "choices" && <ChoicesDialog {...asking} />}
      {asking?.about === "dice" && <DiceDialog {...asking} />}
    </PhoneContext>
  );
}

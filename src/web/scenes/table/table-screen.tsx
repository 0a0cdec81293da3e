import "./table.css";
import { ChevronLeft, ListOrdered, Tv } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from "react";
import { placeInCampaign } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { useSay } from "../../app/language.ts";
import { useStore } from "../../app/store.ts";
import { HelpButton } from "../../help/help-button.tsx";
import { Button, LinkButton } from "../../ui/button.tsx";
import { hueStyle, usePageLook } from "../../ui/page.tsx";
import { AsideNotice } from "../campaign/aside-notice.tsx";
import { ScenesDialog } from "../campaign/scenes-dialog.tsx";
import { seatIn } from "../campaign/seat-in.ts";
import { PrintedLog } from "../log/printed-log.tsx";
import { ObjectionDialog } from "../play/objection-dialog.tsx";
import { OwnDiceDialog } from "../play/own-dice-dialog.tsx";
import { type Focus, SCENES } from "./address.ts";
import { Roster } from "./roster.tsx";
import { RoundBar } from "./round-bar.tsx";
import type { Seat } from "./seat.ts";
import { SidePanel } from "./side-panel.tsx";
import { type Table, TableContext } from "./table.ts";
import { TableMap } from "./table-map.tsx";
import { useTableState } from "./use-table-state.ts";

const words = {
  back: t("All campaigns", "Toutes les campagnes"),
  scenes: t("Campaign", "Campagne"),
  players: t("Player view", "Vue des joueurs"),
};

function useShortcuts({ undo, redo, focusOn, panel }: Table): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { target, key, shiftKey } = event;
    if (event.defaultPrevented || !(target instanceof Element)) return;
    if (target.closest("textarea, input:not([type=checkbox], [type=radio]), [role=dialog]")) return;
    if (key === "Escape") focusOn({ panel });
    const letter = (event.ctrlKey || event.metaKey) && key.toLowerCase();
    if (letter !== "z" && letter !== "y") return;
    event.preventDefault();
    if (letter === "z" && !shiftKey) undo();
    else redo();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

interface Props {
  seat: Seat;
  start: Focus;
  /** Those of wherever the campaign is kept. */
  notices: ReactNode;
  /** The address of the room's screen, and the buttons that go beside it. */
  screen: string;
  tools: ReactNode;
}

function SceneScreen({
  seat,
  start,
  notices,
  screen,
  tools,
  lookAt,
}: Props & { lookAt(id: number | undefined): void }) {
  const say = useSay();
  const table = useTableState(seat, start);
  const [isChoosing, setChoosing] = useState(false);
  const { scene } = table.view;
  const { title } = placeInCampaign(scene);
  const { hue } = scene.kit.play.game;
  usePageLook(title, hue);
  useShortcuts(table);

  const openPlayers = (event: { preventDefault(): void }) => {
    if (open(screen, `fracas-players-${seat.id}`, "popup,width=1280,height=720")) event.preventDefault();
  };

  return (
    <TableContext value={table}>
      <div className="table-screen" data-panel={table.panel} style={hueStyle(hue)}>
        <div className="table-head">
          <LinkButton
            variant="quiet"
            className="icon-only"
            icon={ChevronLeft}
            href={SCENES}
            aria-label={say(words.back)}
          />
          <h1>{title}</h1>
          <Button variant="quiet" icon={ListOrdered} onPress={() => setChoosing(true)}>
            <span>{say(words.scenes)}</span>
          </Button>
          <LinkButton variant="quiet" icon={Tv} href={screen} target="_blank" onClick={openPlayers}>
            <span>{say(words.players)}</span>
          </LinkButton>
          {tools}
          <HelpButton topic="table" />
        </div>
        <RoundBar />
        <div className="table-notices">
          <AsideNotice onBack={() => lookAt(undefined)} />
          {notices}
        </div>
        <Roster />
        <TableMap />
        <SidePanel />
        {table.disputed && <ObjectionDialog {...table.disputed} />}
        {table.drawing && <OwnDiceDialog action={table.drawing} />}
        {isChoosing && <ScenesDialog lookAt={lookAt} onClose={() => setChoosing(false)} />}
      </div>
      <PrintedLog />
    </TableContext>
  );
}

/** The game master's screen. It starts afresh on each scene, since a selection means nothing in another. */
export function TableScreen({ seat, start, ...rest }: Props) {
  const [aside, lookAt] = useState(start.scene);
  const turned = useMemo(() => (aside === undefined ? seat : seatIn(seat, aside)), [seat, aside]);
  const { id } = placeInCampaign(useStore(turned.view).scene);
  const [first] = useState(id);
  return (
    <SceneScreen key={id} seat={turned} start={id === first ? start : { panel: "play" }} {...{ ...rest, lookAt }} />
  );
}

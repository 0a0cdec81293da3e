import "./table.css";
import { ChevronLeft, Tv } from "lucide-react";
import { useEffect, useEffectEvent } from "react";
import { t } from "../../../text/language.ts";
import { useSay } from "../../app/language.ts";
import { LinkButton } from "../../ui/button.tsx";
import { hueStyle, usePageLook } from "../../ui/page.tsx";
import { PrintedLog } from "../log/printed-log.tsx";
import { OwnDiceDialog } from "../play/own-dice-dialog.tsx";
import type { Session } from "../storage/session.ts";
import { type Focus, playersHref, SCENES } from "./address.ts";
import { Roster } from "./roster.tsx";
import { RoundBar } from "./round-bar.tsx";
import { SaveNotices } from "./save-notices.tsx";
import { SidePanel } from "./side-panel.tsx";
import { type Table, TableContext } from "./table.ts";
import { TableMap } from "./table-map.tsx";
import { useTableState } from "./use-table-state.ts";

const words = {
  back: t("All scenes", "Toutes les scènes"),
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

/** The game master's screen. */
export function TableScreen({ session, start }: { session: Session; start: Focus }) {
  const say = useSay();
  const table = useTableState(session, start);
  const { file, kit } = table.scene;
  const { hue } = kit.play.game;
  usePageLook(file.title, hue);
  useShortcuts(table);

  const openPlayers = (event: { preventDefault(): void }) => {
    if (open(playersHref(session.id), `fracas-players-${session.id}`, "popup,width=1280,height=720"))
      event.preventDefault();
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
          <h1>{file.title}</h1>
          <LinkButton variant="quiet" icon={Tv} href={playersHref(session.id)} target="_blank" onClick={openPlayers}>
            <span>{say(words.players)}</span>
          </LinkButton>
        </div>
        <RoundBar />
        <SaveNotices />
        <Roster />
        <TableMap />
        <SidePanel />
        {table.drawing && <OwnDiceDialog action={table.drawing} />}
      </div>
      <PrintedLog />
    </TableContext>
  );
}

import "./table.css";
import { ChevronLeft, Tv } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { t } from "../../../text/language.ts";
import { useSay } from "../../app/language.ts";
import { LinkButton } from "../../ui/button.tsx";
import { hueStyle, usePageLook } from "../../ui/page.tsx";
import { PrintedLog } from "../log/printed-log.tsx";
import { ObjectionDialog } from "../play/objection-dialog.tsx";
import { OwnDiceDialog } from "../play/own-dice-dialog.tsx";
import { type Focus, playersHref, SCENES } from "./address.ts";
import { Roster } from "./roster.tsx";
import { RoundBar } from "./round-bar.tsx";
import type { Seat } from "./seat.ts";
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

/** The game master's screen. `notices` are those of wherever the scene is kept. */
export function TableScreen({ seat, start, notices }: { seat: Seat; start: Focus; notices: ReactNode }) {
  const say = useSay();
  const table = useTableState(seat, start);
  const { title, scene } = table.view;
  const { hue } = scene.kit.play.game;
  usePageLook(title, hue);
  useShortcuts(table);

  const openPlayers = (event: { preventDefault(): void }) => {
    if (open(playersHref(seat.id), `fracas-players-${seat.id}`, "popup,width=1280,height=720")) event.preventDefault();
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
          <LinkButton variant="quiet" icon={Tv} href={playersHref(seat.id)} target="_blank" onClick={openPlayers}>
            <span>{say(words.players)}</span>
          </LinkButton>
        </div>
        <RoundBar />
        {notices}
        <Roster />
        <TableMap />
        <SidePanel />
        {table.disputed && <ObjectionDialog {...table.disputed} />}
        {table.drawing && <OwnDiceDialog action={table.drawing} />}
      </div>
      <PrintedLog />
    </TableContext>
  );
}

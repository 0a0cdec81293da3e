import "./table-chase.css";
import { useEffect, useRef, useState } from "react";
import type { ChaseView } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { useSay } from "../../app/language.ts";
import { Button } from "../../ui/button.tsx";
import type { Figure } from "../map/pieces.ts";
import { useTable } from "../table/table.ts";
import { ChaseBoard } from "./chase-board.tsx";
import { MoveButtons } from "./move-buttons.tsx";

const SHEET = t("Sheet and rules", "Fiche et règles");

/** A vehicle's moves stay under its row from one roll to the next, so that each is one tap. */
export function TableChase({ chases, figures }: { chases: readonly ChaseView[]; figures: readonly Figure[] }) {
  const say = useSay();
  const { pieces, actor, composing, pick, focusOn, view } = useTable();
  const [open, setOpen] = useState<string>();
  const frame = useRef<HTMLDivElement>(null);
  const piece = pieces.find(({ name }) => name === open);

  // The chasers are at the bottom, under what is to come.
  useEffect(() => {
    const rows = [...(frame.current?.querySelectorAll(open ? "li:has(.chase-moves)" : ".is-chaser") ?? [])];
    rows.at(-1)?.scrollIntoView({ block: "nearest" });
  }, [open, view.round]);

  function onPress(name: string): void {
    // With someone picked, a row is a target like any token.
    if (composing || (actor && actor.name !== name && actor.within !== name)) pick(name);
    else setOpen(name === open ? undefined : name);
  }

  return (
    <div ref={frame} className="table-chase">
      {chases.map((chase) => (
        <ChaseBoard key={chase.road} {...{ chase, figures, open, onPress }}>
          {piece && (
            <MoveButtons sheet={piece.sheet}>
              <Button variant="quiet" onPress={() => focusOn({ panel: "play", actor: piece.name })}>
                {say(SHEET)}
              </Button>
            </MoveButtons>
          )}
        </ChaseBoard>
      ))}
    </div>
  );
}

import "./selection.css";
import { ArrowRightLeft, SquarePen, X } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { ROLE_NAMES } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { capitalised, useSay } from "../../app/language.ts";
import { IconButton } from "../../ui/button.tsx";
import { Driverless } from "../chase/driverless.tsx";
import { MoveButtons } from "../chase/move-buttons.tsx";
import { SheetEditor } from "../editors/sheet-editor.tsx";
import { Emblem } from "../map/glyph.tsx";
import type { Piece } from "../map/pieces.ts";
import { DoorButtons } from "../plan/door-buttons.tsx";
import { DoorsNearby } from "../plan/doors-nearby.tsx";
import { Gauges } from "../table/gauges.tsx";
import { useTable } from "../table/table.ts";
import { Belongings } from "../workshop/belongings.tsx";
import { DueList } from "./due-list.tsx";
import { OfferedRules } from "./offered-rules.tsx";
import { Throws } from "./throws.tsx";

const words = {
  letGo: t("Clear the selection", "Désélectionner"),
  swap: t("Swap actor and target", "Échanger l'acteur et la cible"),
  toSheet: t("Go to the sheet", "Aller à la fiche"),
};

function Who({ piece, caption, children }: { piece: Piece; caption: string; children?: ReactNode }) {
  const say = useSay();
  return (
    <div className="who">
      <Emblem token={piece.token} hue={piece.hue} portrait={piece.portrait} />
      <div>
        <h2>{piece.name}</h2>
        <span className="hint">{caption}</span>
        {piece.conditions.map(say).map((condition) => (
          <span key={condition} className="condition">
            {capitalised(condition)}
          </span>
        ))}
      </div>
      {children}
    </div>
  );
}

interface Props {
  actor: Piece;
  target: Piece | undefined;
}

/** The actor with its rules and its sheet or, once there is a target, the rules between the two. */
export function Selection({ actor, target }: Props) {
  const say = useSay();
  const { scene, spot, focusOn } = useTable();
  const sheet = useRef<HTMLDivElement>(null);
  const goToSheet = () => {
    sheet.current?.scrollIntoView();
    sheet.current?.focus();
  };
  const letGo = <IconButton icon={X} label={say(words.letGo)} onPress={() => focusOn({ panel: "play" })} />;

  if (target) {
    const swap = () => focusOn({ panel: "play", actor: target.name, target: actor.name });
    return (
      <>
        <div className="pair">
          <Who piece={actor} caption={say(ROLE_NAMES.actor)} />
          <IconButton icon={ArrowRightLeft} label={say(words.swap)} onPress={swap} />
          <Who piece={target} caption={say(ROLE_NAMES.target)} />
          {letGo}
        </div>
        <DoorButtons name={target.name} />
        <OfferedRules actor={actor} target={target} />
        <div className="stack tight">
          {target.gauges.length > 0 && <h3 className="eyebrow">{target.name}</h3>}
          <Gauges piece={target} />
        </div>
      </>
    );
  }
  if (spot && !actor.isWall) {
    return (
      <>
        <Who piece={actor} caption={say(ROLE_NAMES.actor)}>
          {letGo}
        </Who>
        <Throws actor={actor} spot={spot} />
      </>
    );
  }
  return (
    <>
      <div className="stack tight">
        <Who piece={actor} caption={say(scene.kit.kind(actor.sheet.kind).title)}>
          <IconButton icon={SquarePen} label={say(words.toSheet)} onPress={goToSheet} />
          {letGo}
        </Who>
        <DoorButtons name={actor.name} />
        <Gauges piece={actor} />
        <DoorsNearby actor={actor} />
        {actor.sheet.notes && <p className="notes">{actor.sheet.notes}</p>}
      </div>
      <DueList about={actor.name} />
      <Driverless sheet={actor.sheet} />
      <MoveButtons sheet={actor.sheet} />
      <Belongings owner={actor.name} />
      <OfferedRules actor={actor} target={undefined} />
      <div ref={sheet} tabIndex={-1}>
        <SheetEditor key={actor.sheet.id} piece={actor} />
      </div>
    </>
  );
}

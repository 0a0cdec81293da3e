import "./table-map.css";
import { Maximize2, Minimize2 } from "lucide-react";
import { useMemo, useState } from "react";
import type { Point } from "../../../engine/geometry.ts";
import { readerOf } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { useSay } from "../../app/language.ts";
import { useStore } from "../../app/store.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { closestScale } from "../map/camera.ts";
import type { Draft } from "../map/picture.tsx";
import { isStanding, type Piece } from "../map/pieces.ts";
import { SceneMap } from "../map/scene-map.tsx";
import { aimsAtGround } from "../play/aim.ts";
import { useTable } from "./table.ts";

const words = {
  where: phrase("Tap where {name} goes.", "Touchez l'endroit où placer {name}."),
  cancel: t("Cancel", "Annuler"),
  enlarge: t("Enlarge the map", "Agrandir la carte"),
  shrink: t("Shrink the map", "Réduire la carte"),
};

export function TableMap() {
  const say = useSay();
  const table = useTable();
  const { scene, view, pieces, placing, composing, change } = table;
  const [isLarge, setLarge] = useState(false);
  const previewed = useStore(table.previewed);
  const standing = useMemo(() => pieces.filter(isStanding), [pieces]);
  const { marks, spotlit } = useMemo(() => {
    if (previewed?.length) return { marks: previewed, spotlit: previewed };
    const step = view.latest;
    return {
      marks: [...step.flatMap((entry) => entry.marks), ...view.marks],
      spotlit: step.flatMap((entry) => (entry.played ? entry.marks : [])),
    };
  }, [view, previewed]);

  const tokenOf = (part: "actor" | "target") => {
    const piece: Piece | undefined = composing ? pieces.find(({ name }) => name === composing.call[part]) : table[part];
    return standing.find(({ name }) => name === (piece?.within ?? piece?.name));
  };
  const aiming = composing && aimsAtGround(scene, composing.call) ? composing : undefined;

  function onGround(place: Point): void {
    if (placing !== undefined) {
      change({ type: "move", name: placing, ...place });
      table.place(undefined);
    } else if (aiming)
      table.compose({ ...aiming, call: { ...aiming.call, input: { ...aiming.call.input, ...place } } });
    else if (!composing) table.focusOn({ panel: table.panel });
  }

  function onDrop({ name, place, heading }: Draft): void {
    const before = standing.find((piece) => piece.name === name);
    if (!before) return;
    if (place.x !== before.place.x || place.y !== before.place.y) change({ type: "move", name, ...place });
    if (heading !== before.heading) change({ type: "set", name, fields: { heading } });
  }

  function measure(from: Point, to: Point): number {
    const [stage, sheet] = [readerOf(scene), standing[0]?.sheet];
    return (sheet && stage.distance({ ...sheet, ...from }, { ...sheet, ...to })) ?? 0;
  }

  return (
    <div className={isLarge ? "table-map large" : "table-map"}>
      <SceneMap
        {...{ marks, spotlit, measure, onGround, onDrop }}
        grid={scene.kit.play.grid ?? false}
        closest={closestScale(scene.kit.play)}
        pieces={standing}
        glimpsed={useStore(table.glimpsed)}
        actor={tokenOf("actor")}
        target={tokenOf("target")}
        wantsPlace={placing !== undefined}
        onPick={table.pick}
      >
        <IconButton
          className="icon-only enlarge"
          icon={isLarge ? Minimize2 : Maximize2}
          label={say(isLarge ? words.shrink : words.enlarge)}
          onPress={() => setLarge(!isLarge)}
        />
      </SceneMap>
      <div className="map-prompt" role="status">
        {placing !== undefined && (
          <p>
            {say(words.where({ name: placing }))}
            <Button variant="quiet" onPress={() => table.place(undefined)}>
              {say(words.cancel)}
            </Button>
          </p>
        )}
      </div>
    </div>
  );
}

import "./table-map.css";
import { Maximize2, Minimize2, SquareDashedMousePointer } from "lucide-react";
import { useState } from "react";
import type { Point } from "../../../engine/geometry.ts";
import { wallsCrossed } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { useSay } from "../../app/language.ts";
import { useStore } from "../../app/store.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { ChaseSwitch, useShowsChase } from "../chase/chase-switch.tsx";
import { boardingAt } from "../chase/following.ts";
import { SteeringArrow } from "../chase/steering-arrow.tsx";
import { TableChase } from "../chase/table-chase.tsx";
import { closestScale, snapped } from "../map/camera.ts";
import { companyOf } from "../map/company.ts";
import type { Piece } from "../map/pieces.ts";
import { SceneMap } from "../map/scene-map.tsx";
import { penFor } from "../plan/pen.ts";
import { reachAt, wallUnder } from "../plan/reach.ts";
import { ROOM_SCREEN } from "../plan/sight-controls.tsx";
import { WallMarks } from "../plan/wall-marks.tsx";
import { aimedAt, aimsAtGround, throwsOf } from "../play/aim.ts";
import { useTable } from "./table.ts";
import { useGestures } from "./use-gestures.ts";
import { useShown } from "./use-shown.ts";

const words = {
  where: phrase("Tap where {name} {count|goes|go}.", "Touchez l'endroit où {count|placer|rassembler} {name}."),
  eyes: phrase("What {player} sees", "Ce que voit {player}"),
  seeAll: t("See everything", "Tout voir"),
  cancel: t("Cancel", "Annuler"),
  several: t("Select several", "Sélection multiple"),
  enlarge: t("Enlarge the map", "Agrandir la carte"),
  shrink: t("Shrink the map", "Réduire la carte"),
};

/** In pixels a metre: a road is drawn from afar. */
const ROAD_SCALE = 0.5;

export function TableMap() {
  const say = useSay();
  const table = useTable();
  const { scene, pieces, placing, composing, actor, target, plan } = table;
  const { grid = false } = scene.kit.play;
  const [isLarge, setLarge] = useState(false);
  const shown = useShown(table);
  const standing = shown.pieces;
  const { moveTo, ...gestures } = useGestures(table, standing);
  const placed = placing === undefined ? [] : companyOf(placing, gestures.group);
  const pen = table.panel === "map" && placing === undefined ? penFor(table) : undefined;

  const [showsChase, showChase] = useShowsChase(shown.chases);
  const isPlaying = !pen && placing === undefined;

  const tokenOf = (part: "actor" | "target") => {
    const piece: Piece | undefined = composing ? pieces.find(({ name }) => name === composing.call[part]) : table[part];
    return pen ? undefined : standing.find(({ name }) => name === (piece?.within ?? piece?.name));
  };

  const steered = isPlaying && !target && !composing && tokenOf("actor");

  function onGround(touched: Point, scale: number): void {
    const canThrow = actor && !target && throwsOf(scene, actor.sheet).length > 0;
    // Where the ground means something too, a small room must not be all walls.
    const reach = reachAt(scale) / (canThrow ? 2 : 1);
    const [place, wall] = [snapped(touched, scale, grid), wallUnder(scene, touched, reach)];
    if (placing !== undefined) {
      const boarding = boardingAt(scene, placed, touched, scale);
      if (boarding) table.change(boarding);
      else moveTo(placing, place, scale);
      table.place(undefined);
    } else if (wall) table.pick(wall.name, wall.at);
    else if (!composing)
      table.focusOn(canThrow ? { panel: "play", actor: actor.name, spot: place } : { panel: table.panel });
    else if (aimsAtGround(scene, composing.call))
      table.compose({ ...composing, call: aimedAt(scene, composing.call, place) });
  }

  return (
    <div className={isLarge ? "table-map large" : "table-map"}>
      {showsChase && isPlaying && <TableChase chases={shown.chases} figures={standing} />}
      <SceneMap
        {...{ ...shown, ...gestures, grid, pen, onGround }}
        overWalls={<WallMarks />}
        overTokens={(scale) => steered && <SteeringArrow piece={steered} scale={scale} />}
        framings={plan.framings}
        spot={composing || pen ? undefined : table.spot}
        crossings={(from, to) => wallsCrossed(scene, from, to).map(({ at }) => at)}
        closest={pen && plan.tool === "road" ? ROAD_SCALE : closestScale(scene.kit.play)}
        glimpsed={useStore(table.glimpsed)}
        actor={tokenOf("actor")}
        target={tokenOf("target")}
        wantsPlace={placing !== undefined}
        onPick={table.pick}
      >
        <IconButton
          icon={SquareDashedMousePointer}
          label={say(words.several)}
          aria-pressed={table.group !== undefined}
          onPress={() => (table.group ? table.focusOn({ panel: "play" }) : gestures.onGather([]))}
        />
        <IconButton
          className="icon-only enlarge"
          icon={isLarge ? Minimize2 : Maximize2}
          label={say(isLarge ? words.shrink : words.enlarge)}
          onPress={() => setLarge(!isLarge)}
        />
      </SceneMap>
      {shown.chases.length > 0 && isPlaying && <ChaseSwitch isOn={showsChase} onChange={showChase} />}
      <div className={placing === undefined ? "map-prompt" : "map-prompt above"} role="status">
        {plan.eyes && (
          <p>
            {say(plan.eyes.player === undefined ? ROOM_SCREEN : words.eyes({ player: plan.eyes.player }))}
            <Button variant="quiet" onPress={() => plan.lookThrough(undefined)}>
              {say(words.seeAll)}
            </Button>
          </p>
        )}
        {placing !== undefined && (
          <p>
            {say(words.where({ name: placed, count: placed.length }))}
            <Button variant="quiet" onPress={() => table.place(undefined)}>
              {say(words.cancel)}
            </Button>
          </p>
        )}
      </div>
    </div>
  );
}

import "../../scenes/table/table-map.css";
import "../../scenes/chase/table-chase.css";
import { useEffect, useMemo, useRef } from "react";
import type { Point } from "../../../engine/geometry.ts";
import { wallsCrossed } from "../../../scenes.ts";
import { ChaseBoard } from "../../scenes/chase/chase-board.tsx";
import { ChaseSwitch, useShowsChase } from "../../scenes/chase/chase-switch.tsx";
import { chasePoints } from "../../scenes/chase/following.ts";
import { closestScale, snapped } from "../../scenes/map/camera.ts";
import type { Draft } from "../../scenes/map/picture.tsx";
import { figuresIn, isStanding, marksIn } from "../../scenes/map/pieces.ts";
import { SceneMap } from "../../scenes/map/scene-map.tsx";
import { reachAt } from "../../scenes/plan/reach.ts";
import { usePhone } from "./phone.ts";

/** A player draws nothing, and selects no group. */
const MASTERS_ALONE = {
  ...{ overWalls: null, framings: 0, spotlit: [], glimpsed: undefined, pen: undefined, wantsPlace: false },
  ...{ group: undefined, overTokens: () => null, aimOf: () => undefined, onGather: () => {} },
};

/** The map or the chase, as a player sees it. They drag their own, and tap anything else to aim at it. */
export function PhoneMap() {
  const { prospect, view, actor, aim, pick, aimAt, change } = usePhone();
  const { scene } = prospect;
  const { play } = scene.kit;
  const { grid = false } = play;
  const pieces = useMemo(() => figuresIn(view, play).filter(isStanding), [view, play]);
  const marks = useMemo(() => marksIn(view), [view]);
  const { chases, round } = view;
  const [showsChase, showChase] = useShowsChase(chases);
  const chase = useMemo(() => {
    const points = chasePoints(chases, pieces, marks);
    return points && { points, round };
  }, [chases, round, pieces, marks]);
  const tokenOf = (name: string | undefined) => {
    const within = view.entities.find((entity) => entity.name === name)?.within;
    return pieces.find((piece) => piece.name === (within ?? name));
  };

  // What is to come is listed first, and may push their own vehicle out of sight.
  const [board, own] = [useRef<HTMLDivElement>(null), tokenOf(actor?.name)?.name];
  useEffect(() => {
    const rows = showsChase && round ? [...(board.current?.querySelectorAll("li") ?? [])] : [];
    rows.find(({ dataset }) => own !== undefined && dataset.row === own)?.scrollIntoView({ block: "nearest" });
  }, [showsChase, round, own]);

  function onGround(touched: Point, scale: number): void {
    const wall = prospect.wallNear(touched, reachAt(scale) / 2);
    if (wall) pick(wall.name, wall.at);
    else aimAt({ spot: snapped(touched, scale, grid) });
  }

  const onDrop = ({ name, place }: Draft) => change({ type: "move", name, ...place });

  return (
    <div className="table-map">
      {showsChase && (
        <div ref={board} className="table-chase">
          {chases.map((one) => (
            <ChaseBoard key={one.road} chase={one} figures={pieces} onPress={pick} />
          ))}
        </div>
      )}
      <SceneMap
        {...{ ...MASTERS_ALONE, grid, pieces, marks, chase, onGround, onDrop }}
        terrain={view}
        closest={closestScale(play)}
        actor={tokenOf(actor?.name)}
        target={tokenOf(aim.target)}
        spot={aim.spot}
        canDrag={({ name }) => prospect.canWalk(name)}
        crossings={(from, to) => wallsCrossed(scene, from, to).map(({ at }) => at)}
        onPick={pick}
        onToggle={pick}
      />
      {chases.length > 0 && <ChaseSwitch isOn={showsChase} onChange={showChase} />}
    </div>
  );
}

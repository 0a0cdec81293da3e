import { useMemo } from "react";
import { viewWalls } from "../../../scenes.ts";
import { dotsAt, pathOf } from "../map/terrain.tsx";
import { useTable } from "../table/table.ts";

/** Over the walls, in metres: those that are picked, and the points that can be moved. */
export function WallMarks() {
  const { scene, panel, plan, actor, target, composing } = useTable();
  const walls = viewWalls(scene);
  const isPlanning = panel === "map";
  const [first, second] = composing ? [composing.call.target, composing.call.behind] : [actor?.name, target?.name];
  const picked = useMemo(() => {
    const chosen = isPlanning ? plan.chosen : walls.filter(({ name }) => name === first || name === second);
    return pathOf(chosen.map(({ points }) => points));
  }, [walls, isPlanning, plan.chosen, first, second]);
  const isMoving = isPlanning && plan.tool === "move";
  const handles = useMemo(() => isMoving && dotsAt(walls.flatMap(({ points }) => points)), [walls, isMoving]);
  return (
    <>
      {picked && <path className="chosen" d={picked} />}
      {handles && <path className="handles" d={handles} />}
    </>
  );
}

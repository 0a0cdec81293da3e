import { useMemo } from "react";
import { viewFor } from "../../../scenes.ts";
import { useLang } from "../../app/language.ts";
import { useStore } from "../../app/store.ts";
import { chasePoints } from "../chase/following.ts";
import { figuresIn, isStanding, marksIn } from "../map/pieces.ts";
import { withReadiness } from "../map/readiness.ts";
import { terrainOf } from "../map/terrain.tsx";
import type { Table } from "./table.ts";

/** What the game master's map shows: everything, or just what one viewer's projection holds. */
export function useShown({ scene, view, pieces, plan: { eyes }, ...table }: Table) {
  const [lang, previewed] = [useLang(), useStore(table.previewed)];
  const seen = useMemo(() => eyes && viewFor(scene, eyes, lang), [scene, eyes, lang]);
  const terrain = useMemo(() => seen ?? terrainOf(scene), [scene, seen]);
  const standing = useMemo(
    () => (seen ? figuresIn(seen, scene.kit.play) : withReadiness(pieces, view.order)).filter(isStanding),
    [scene, view, seen, pieces],
  );
  const marked = useMemo(() => {
    if (previewed?.length) return { marks: previewed, spotlit: previewed };
    if (seen) return { marks: marksIn(seen), spotlit: [] };
    const step = view.latest;
    return {
      marks: [...step.flatMap((entry) => entry.marks), ...view.marks],
      spotlit: step.flatMap((entry) => (entry.played ? entry.marks : [])),
    };
  }, [view, seen, previewed]);
  const { chases, round } = seen ?? view;
  const chase = useMemo(() => {
    const points = chasePoints(chases, standing, marked.marks);
    return points && { points, round };
  }, [chases, round, standing, marked]);
  return { terrain, pieces: standing, chases, chase, ...marked };
}

import type { Point } from "../../../engine/geometry.ts";
import { isSamePoint, rectangle } from "../../../ground/lines.ts";
import { gapBetween } from "../../../ground/segments.ts";
import { backdropOf, readerOf, roadsOf, snapPoint } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { language } from "../../app/language.ts";
import { toast } from "../../ui/toast.tsx";
import { roundLength, snapped } from "../map/camera.ts";
import type { Pen } from "../map/handling.ts";
import type { Table } from "../table/table.ts";
import { pointUnder, reachAt, wallUnder } from "./reach.ts";

const words = {
  noWall: t("There is no wall there.", "Il n'y a pas de mur à cet endroit."),
  noPoint: t("Tap one of the walls' points.", "Touchez l'un des points des murs."),
};

/** The least pixels between two places that a point snaps to. A picture's walls follow no round figures. */
const MESH = { bare: 14, onPicture: 3 };

/** What taps and drags do with the tool in hand. A drag is the same as a tap at each of its ends. */
export function penFor({ scene, plan, change }: Table): Pen {
  const { tool, begun, begin, chosen } = plan;
  const anchor = begun?.to ? undefined : begun?.from;
  const lang = language.get();

  const roadEndingAt = (place: Point, reach: number) =>
    roadsOf(readerOf(scene))
      .map(({ name, points }) => ({ name, end: points.at(-1) as Point }))
      .find(({ end }) => gapBetween(end, place) <= reach);

  function snap(place: Point, scale: number): Point {
    if (tool === "ruler") return snapped(place, scale, scene.kit.play.grid ?? false);
    const roadEnd = tool === "road" ? roadEndingAt(place, reachAt(scale))?.end : undefined;
    if (roadEnd) return roadEnd;
    const grid = roundLength(backdropOf(scene) ? MESH.onPicture : MESH.bare, scale);
    return snapPoint(scene, place, { reach: reachAt(scale), grid });
  }

  function start(place: Point, scale: number): Point | undefined {
    if (tool === "choose" || tool === "split" || tool === "erase") return undefined;
    return tool === "move" ? pointUnder(scene, place, scale) : snap(place, scale);
  }

  function join(from: Point, to: Point): void {
    begin(undefined);
    if (isSamePoint(from, to)) return;
    if (tool === "ruler") begin({ from, to });
    else if (tool === "move") change({ type: "move-point", from, to });
    else if (tool === "road") change({ type: "road", name: roadEndingAt(from, 0.01)?.name, points: [from, to], lang });
    else if (tool === "wall" || tool === "room" || tool === "door" || tool === "window")
      change({ type: "draw", shape: tool, points: [from, to], lang });
  }

  function toggle(name: string | undefined): void {
    const others = chosen.filter((wall) => wall.name !== name).map(({ id }) => id);
    const id = name === undefined ? undefined : readerOf(scene).named(name).id;
    if (id === undefined) plan.choose([]);
    else plan.choose(others.length < chosen.length ? others : [...others, id]);
  }

  function firstTap(place: Point, scale: number): void {
    const [wall, from] = [wallUnder(scene, place, reachAt(scale)), start(place, scale)];
    if (tool === "choose") toggle(wall?.name);
    else if (wall && tool === "erase") change({ type: "erase", names: [wall.name], at: wall.at });
    else if (wall && tool === "split") change({ type: "split", name: wall.name, at: snap(wall.at, scale) });
    else if (wall && (tool === "door" || tool === "window")) change({ type: "cut", shape: tool, at: wall.at, lang });
    else if (from) begin({ from });
    else toast(tool === "move" ? words.noPoint : words.noWall);
  }

  return {
    start,
    step: (scale) => (scene.kit.play.grid ? 1 : roundLength(MESH.bare, scale)),
    stroke: (from, to, scale) => join(from, snap(to, scale)),
    tap(place, scale) {
      if (!anchor) return firstTap(place, scale);
      const to = snap(place, scale);
      join(anchor, to);
      if ((tool === "wall" || tool === "road") && !isSamePoint(anchor, to)) begin({ from: to, goesOn: true });
    },
    lift: begun && (() => begin(undefined)),
    sketch(trace, scale) {
      const from = trace?.from ?? begun?.from;
      const ahead = trace && (from ? snap(trace.to, scale) : start(trace.to, scale));
      const to = trace?.from ? ahead : (begun?.to ?? ahead);
      const ends = [from, to].filter((end) => end !== undefined);
      return { ends, outline: from && to && tool === "room" ? rectangle(from, to) : ends, isRuler: tool === "ruler" };
    },
  };
}

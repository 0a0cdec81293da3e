import Flatbush from "flatbush";
import type { Reader } from "../reader.ts";

export interface Gap {
  readonly from: string;
  readonly to: string;
  readonly distance: number;
}

/** Up to this many in a race, every gap is listed; past it, each one's nearest. */
const FEW = 4;

/** Traffic is in no race. */
export function gapsOf(stage: Reader): Gap[] {
  const racers = stage.all(...stage.kit.play.kinds.filter(({ races }) => races)).flatMap((sheet) => {
    const place = stage.placeOf(sheet);
    return place && !("traffic" in sheet && sheet.traffic) ? { sheet, ...place } : [];
  });
  if (racers.length === 0) return [];
  const index = new Flatbush(racers.length);
  for (const { x, y } of racers) index.add(x, y);
  index.finish();
  const gaps = new Map<string, Gap>();
  racers.forEach(({ sheet, x, y }, rank) => {
    // A few are measured, so that of those equally near the first added is the one.
    const nearest = index
      .neighbors(x, y, FEW, undefined, (other) => other !== rank)
      .map((other) => ({ other, distance: stage.distance(sheet, racers[other]?.sheet) ?? 0 }))
      .sort((first, second) => first.distance - second.distance || first.other - second.other);
    for (const { other, distance } of racers.length > FEW ? nearest.slice(0, 1) : nearest) {
      const pair = `${Math.min(rank, other)} ${Math.max(rank, other)}`;
      if (!gaps.has(pair)) gaps.set(pair, { from: sheet.name, to: racers[other]?.sheet.name ?? "", distance });
    }
  });
  return [...gaps.values()];
}

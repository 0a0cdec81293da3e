import type { Stage } from "../../../engine/index.ts";
import { thing } from "./sheets.ts";

const line = (...corners: [number, number][]) => corners.map(([x, y]) => ({ x, y }));

const BRICK = { object: "brick-wall", thickness: 20 };
const PARTITION = { object: "wooden-wall", thickness: 5 };

/** The example's ground: a landing to the south, then a hall, a bedroom to its north and a study to their east. */
export function buildFlat(stage: Stage): void {
  stage.add(thing, "Porte", { object: "door", grade: "high", locked: true, points: line([-0.5, 0], [0.5, 0]) });
  stage.add(thing, "Serrure", { object: "locked-door", locks: "Porte", x: 0.45, y: 0 });
  stage.add(thing, "Bureau", { object: "desk", x: 3, y: 4.5 });
  stage.add(thing, "Murs", { ...BRICK, points: line([-3, 0], [6, 0], [6, 7.5], [-3, 7.5], [-3, 0]) });
  stage.add(thing, "Palier", { ...BRICK, points: line([-3, 0], [-3, -5], [4, -5], [4, 0]) });
  stage.add(thing, "Cloison du bureau", { ...PARTITION, points: line([1.5, 0], [1.5, 7.5]) });
  stage.add(thing, "Cloison de la chambre", { ...PARTITION, points: line([-3, 3.5], [1.5, 3.5]) });
  stage.add(thing, "Porte du bureau", { object: "door", open: true, points: line([1.5, 2], [1.5, 3]) });
  stage.add(thing, "Porte de la chambre", { object: "door", points: line([-1.5, 3.5], [-0.5, 3.5]) });
  stage.add(thing, "Fenêtre du bureau", { object: "window", points: line([3, 7.5], [4.5, 7.5]) });
  stage.add(thing, "Fenêtre de la chambre", { object: "window", points: line([-1.5, 7.5], [0, 7.5]) });
}

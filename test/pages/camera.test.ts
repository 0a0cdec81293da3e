import { expect, it } from "vitest";
import { framing, isInFullView, isInView, spotInView } from "../../src/web/scenes/map/camera.ts";

const size = { width: 360, height: 200 };
// The paper shows from -80 to 280 across, and from -150 to 50 down.
const camera = { x: 10, y: 5, scale: 10 };
const label = { width: 60, height: 20 };
const at = (x, y) => ({ x, y });

it.each([
  ["where it fits", [at(100, -50), at(0, 0)], at(100, -50)],
  ["on the other side of its line", [at(-70, -50), at(40, -50)], at(40, -50)],
  ["inside the top left corner", [at(-70, -145)], at(-46, -136)],
  ["clear of the buttons", [at(250, 45)], at(208, 36)],
])("puts a label %s", (_, spots, expected) => {
  expect(spotInView(camera, size, label, spots)).toEqual(expected);
});

it("takes a token at the edge for cut off, until the map is framed again", () => {
  const places = [at(0, 0), at(27, 12)];
  expect(isInView(camera, size, places[1])).toBe(true);
  expect(places.map((place) => isInFullView(camera, size, place))).toEqual([true, false]);
  expect(places.map((place) => isInFullView(framing(places, size, 44), size, place))).toEqual([true, true]);
});

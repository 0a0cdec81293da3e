import { describe, expect, test } from "vitest";
import { generatorFor } from "../../src/chance/generator.ts";
import { backwards, bendsIn } from "../../src/ground/bends.ts";
import { Course } from "../../src/ground/course.ts";
import { arcFrom, rounded } from "../../src/ground/curves.ts";
import { piecesIn } from "../../src/ground/lines.ts";
import { spanOf } from "../../src/ground/segments.ts";

const line = (...figures) => figures.map(([x, y]) => ({ x, y }));
const lengthOf = (points) => piecesIn(points).reduce((sum, piece) => sum + spanOf(piece), 0);
const CORNER = line([0, 0], [100, 0], [100, 100]);

describe("a course", () => {
  test("has parallels that meet at a corner, the outer one longer", () => {
    const course = new Course(CORNER);
    expect(course.length).toBe(200);
    expect(course.placeAt({ along: 100, offset: 2 })).toEqual({ x: expect.closeTo(102), y: expect.closeTo(-2) });
    expect(lengthOf(course.lineAt(2))).toBeCloseTo(204);
    expect(lengthOf(course.lineAt(-2))).toBeCloseTo(196);
  });

  test("runs straight on past its ends", () => {
    const course = new Course(CORNER);
    expect(course.placeAt({ along: -10, offset: 0 })).toEqual({ x: -10, y: 0 });
    expect(course.stationOf({ x: 97, y: 130 })).toEqual({ along: expect.closeTo(230), offset: expect.closeTo(-3) });
  });

  test("finds again any station that it placed, and measures any run on a parallel", () => {
    const course = new Course(rounded(line([0, 0], [200, 0], [300, 150], [250, 400], [600, 420]), 40));
    const dice = generatorFor(1);
    for (let run = 0; run < 300; run++) {
      const station = { along: dice.die(90_000) / 100, offset: (dice.die(121) - 61) / 10 };
      const found = course.stationOf(course.placeAt(station));
      expect(found).toEqual({ along: expect.closeTo(station.along, 3), offset: expect.closeTo(station.offset, 3) });
      const metres = dice.die(601) - 301;
      const reached = course.alongAfter(station, metres);
      if (reached >= 0 && reached <= course.length)
        expect(lengthOf(course.lineAt(station.offset, station.along, reached))).toBeCloseTo(Math.abs(metres), 3);
    }
  });
});

describe("bends", () => {
  test("a corner is one, and is met the other way round on the way back", () => {
    const [bend] = bendsIn(new Course(CORNER));
    expect(bend).toEqual({ start: 100, end: 100, angle: 90, side: "left", entry: 90, exit: 0 });
    expect(backwards(bend)).toMatchObject({ side: "right", entry: 180, exit: 270 });
  });

  test.each([
    [60, 50],
    [170, 12],
    [15, 2000],
  ])("an arc of %i° and a radius of %i m is one bend", (angle, radius) => {
    const arc = arcFrom({ x: 100, y: 0 }, 90, angle, radius);
    const [{ x, y }, out] = [arc.at(-1), ((90 + angle) * Math.PI) / 180];
    const points = [...line([0, 0], [100, 0]), ...arc, { x: x + 99 * Math.sin(out), y: y + 99 * Math.cos(out) }];
    const end = expect.closeTo(100 + (angle * Math.PI * radius) / 180, 0);
    expect(bendsIn(new Course(points))).toMatchObject([{ start: 100, end, angle, side: "right" }]);
  });

  test("a kink of 5° is none", () => {
    expect(bendsIn(new Course(line([0, 0], [100, 0], [200, 8.7])))).toEqual([]);
  });
});

import { type Text, t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { readNumber } from "../../text/read-number.ts";
import { FARTHEST, type Point } from "../geometry.ts";
import { Field } from "./field.ts";
import { mismatch } from "./mismatch.ts";
import { isRecord, type RawValues } from "./read-fields.ts";

const say = {
  spots: phrase(
    "up to {max} spots between semicolons, each its x, its y and {figure}, such as 2 0 1; 4.5 3 1",
    "jusqu'à {max} endroits séparés par des points-virgules, avec pour chacun son x, son y et {figure}, comme 2 0 1 ; 4,5 3 1",
  ),
  point: t("a point: its x, a space and its y, such as 4.5 3", "un point : son x, une espace et son y, comme 4,5 3"),
  points: phrase(
    "from {min} to {max} points between semicolons, such as 0 0; 4.5 0; 4.5 3",
    "de {min} à {max} points séparés par des points-virgules, comme 0 0 ; 4,5 0 ; 4,5 3",
  ),
};

const isCoordinate = (value: unknown): value is number => typeof value === "number" && Math.abs(value) <= FARTHEST;

function readPoint(raw: unknown, given = raw): Point {
  if (isRecord(raw) && Object.keys(raw).length === 2 && isCoordinate(raw.x) && isCoordinate(raw.y))
    return { x: raw.x + 0, y: raw.y + 0 };
  throw mismatch(say.point, given);
}

/** Only a space parts x from y, since a comma may be a decimal one. */
function pointFromText(typed: string): Point {
  const [x, y, more] = typed.trim().split(/,?\s+/, 3);
  if (x === undefined || y === undefined || more !== undefined) throw mismatch(say.point, typed.trim());
  return readPoint({ x: readNumber(x), y: readNumber(y) }, typed.trim());
}

export const point = (label: Text): Field<Point, Point, "required"> =>
  new Field<Point, Point, "required">(
    { shape: { kind: "point" }, accepts: say.point, read: (raw) => readPoint(raw), fromText: pointFromText },
    "required",
    { label },
  );

/** A line of straight pieces. */
export function points(label: Text, { min = 2, max }: { min?: number; max: number }) {
  const accepts = say.points({ min, max });
  return new Field<readonly Point[], readonly Point[], "required">(
    {
      shape: { kind: "points", minLength: min, maxLength: max },
      accepts,
      read(raw) {
        if (!Array.isArray(raw) || raw.length < min || raw.length > max) throw mismatch(accepts, raw);
        return Array.from(raw, (one) => readPoint(one));
      },
      fromText: (typed) => typed.split(";").flatMap((one) => (one.trim() === "" ? [] : pointFromText(one))),
    },
    "required",
    { label },
  );
}

/** Points that each have a figure, such as holes and their radii. */
export function spots<Key extends string>(label: Text, key: Key, figure: Text, max: number) {
  type Spots = readonly (Point & { readonly [Name in Key]: number })[];
  const accepts = say.spots({ max, figure });
  function readSpot(raw: unknown, given = raw): Spots[number] {
    const { x, y, [key]: size, ...more } = isRecord(raw) ? raw : ({} as RawValues);
    if (!isCoordinate(x) || !isCoordinate(y) || !isCoordinate(size) || size <= 0 || Object.keys(more).length > 0)
      throw mismatch(accepts, given);
    return { x, y, [key]: size } as Spots[number];
  }
  function spotFromText(typed: string) {
    const figures = typed.trim().split(/,?\s+/, 4);
    const [x, y, size] = figures.length === 3 ? figures.map((one) => readNumber(one)) : [];
    return readSpot({ x, y, [key]: size }, typed.trim());
  }
  return new Field<Spots, Spots, "required">(
    {
      shape: { kind: "points", minLength: 0, maxLength: max },
      accepts,
      read(raw) {
        if (!Array.isArray(raw) || raw.length > max) throw mismatch(accepts, raw);
        return Array.from(raw, (one) => readSpot(one));
      },
      fromText: (typed) => typed.split(";").flatMap((one) => (one.trim() === "" ? [] : spotFromText(one))),
    },
    "required",
    { label },
  );
}

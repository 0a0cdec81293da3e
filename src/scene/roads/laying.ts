import { choice, number } from "../../engine/fields/kinds.ts";
import { type RawValues, readField, readFields } from "../../engine/fields/read-fields.ts";
import { hazard, LONGEST_ROAD, type RoadSheet, road, type Surface } from "../../engine/play/road-sheets.ts";
import { type Roadway, roadwayOf, roadwaysIn } from "../../engine/play/roadway.ts";
import { MOST_PIECES } from "../../engine/play/walls.ts";
import { ahead, arcFrom, rounded } from "../../ground/curves.ts";
import { type Line, withoutRepeats } from "../../ground/lines.ts";
import { gapBetween, type Point, toMillimetre } from "../../ground/segments.ts";
import { type Lang, t } from "../../text/language.ts";
import { phrase, type Wording } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import { addEntity } from "../actions/entities.ts";
import { checkValues } from "../actions/overrides.ts";
import { namer, wallKindOf } from "../actions/wall-sheets.ts";
import { withDefaults } from "../sheet.ts";
import type { Draft } from "../writing/draft.ts";
import { storedValues } from "../writing/values.ts";
import { drivingIn, type LayRoad } from "./actions.ts";
import { type Part, ROUTE_LABEL, readRoute } from "./route.ts";
import { generateRoute, ROAD_STYLES, type RoadStyle } from "./styles.ts";

const { motorway, town, mountain } = ROAD_STYLES;

export const STYLE_FIELDS = {
  style: choice(t("Kind of road", "Genre de route"), {
    motorway: motorway.title,
    town: town.title,
    mountain: mountain.title,
  }),
  length: number(t("Length", "Longueur"), { min: 100, max: 50_000, unit: "m" }).default(3000).prominent(),
};

const NAMES = {
  road: t("Road", "Route"),
  obstacle: t("Obstacle", "Obstacle"),
  dry: t("Dry stretch", "Passage sec"),
  wet: t("Puddles", "Flaques"),
  gravel: t("Gravel", "Graviers"),
  ice: t("Ice", "Verglas"),
};

const say = {
  oneWay: t(
    "Give a road one of these: its points, a route of stretches and bends, or a style to generate it in.",
    "Pour créer une route, donnez soit ses points, soit un parcours de lignes droites et de virages, soit un genre à tirer au sort.",
  ),
  tooLong: phrase(
    "A road has {metres} m and {points} points at most.",
    "Une route compte au plus {metres} m et {points} points.",
  ),
  laid: phrase("New road: {name}", "Nouvelle route : {name}"),
  longer: phrase("Road lengthened: {name}", "Route prolongée : {name}"),
  seeded: phrase("{title} ({style}, seed {seed})", "{title} ({style}, graine {seed})"),
};

const EAST = 90;
const DRAWN_RADIUS = 40;
/** Between a new road and those that are there, in metres. */
const BERTH = 200;

const usualRadius = (turn: number) => (Math.abs(turn) < 45 ? 150 : Math.abs(turn) <= 90 ? 50 : 25);

type Placed = { along: number; lane: number | undefined; surface?: Surface; length?: number };

/** Follows a route from the end of a line. A bend is never tighter than `tightest`, or its inner edge would fold. */
function follow(parts: readonly Part[], start: { line: Line; heading: number; along: number }, tightest: number) {
  const [points, hazards] = [[...start.line], [] as Placed[]];
  let { heading, along } = start;
  for (const part of parts) {
    const here = points.at(-1) as Point;
    if (part.is === "obstacle") hazards.push({ along, lane: part.lane ?? 1 });
    else if (part.is === "stretch") {
      if (part.surface) hazards.push({ along, lane: part.lane, surface: part.surface, length: part.metres });
      points.push(ahead(here, heading, part.metres));
      along += part.metres;
    } else {
      const arc = arcFrom(here, heading, part.turn, Math.max(part.radius ?? usualRadius(part.turn), tightest));
      points.push(...arc);
      along += arc.length * gapBetween(here, arc[0] as Point);
      heading += part.turn;
    }
    if (along > LONGEST_ROAD || points.length > MOST_PIECES)
      throw new Refusal("too-large", say.tooLong({ metres: LONGEST_ROAD, points: MOST_PIECES }), {
        field: "route",
        label: ROUTE_LABEL,
      });
  }
  return { points, hazards };
}

/** The end of the road being lengthened; or else the place asked for, the origin, or clear of the other roads. */
function startOf(draft: Draft, { from, heading = EAST }: LayRoad, old: Roadway | undefined) {
  if (old) return { line: old.sheet.points ?? [], heading: old.course.headingAt(old.length), along: old.length };
  const others = roadwaysIn(draft).flatMap(({ sheet }) => sheet.points ?? []);
  const y = others.reduce((least, point) => Math.min(least, point.y - BERTH), 0);
  return { line: [from ?? { x: 0, y }], heading, along: 0 };
}

/** Corners are rounded, that with the old road included. */
function drawnOn(old: Line, drawn: Line): Line {
  const line = withoutRepeats([...old.slice(-2), ...drawn]);
  return [...old.slice(0, -2), ...rounded(line, DRAWN_RADIUS)];
}

function addHazards(draft: Draft, { name: on, hidden }: RoadSheet, hazards: readonly Placed[], lang: Lang): void {
  const { id, wall } = wallKindOf(draft.kit);
  const length = roadwayOf(draft.find(road, on))?.length ?? 0;
  for (const placed of hazards) {
    const [kind, made] = placed.surface ? [hazard.id, {}] : [id, wall.presets?.wall];
    const fields = { ...made, ...placed, hidden, road: on, along: Math.min(Math.round(placed.along), length) };
    addEntity(draft, { name: namer(draft, NAMES[placed.surface ?? "obstacle"][lang])(), kind, fields });
  }
}

/** Draws, lays out or generates a road. Given the name of one that is there, it goes on from its end. */
export function layRoad(draft: Draft, edit: LayRoad, seed: number): Wording {
  drivingIn(draft.kit);
  const { points, route, lang = "en" } = edit;
  if ([points, route, edit.style].filter((way) => way !== undefined).length !== 1)
    throw new Refusal("bad-input", say.oneWay);
  const kind = draft.kit.kind(road.id);
  const before = draft.find(road, edit.name);
  const old = roadwayOf(before);
  const generated = edit.style && readFields(STYLE_FIELDS, { style: edit.style, length: edit.length }, draft.homebrew);
  const style = generated ? (generated.style as RoadStyle) : undefined;
  const given: RawValues = { ...(style && !before && ROAD_STYLES[style].fields), ...edit.fields };
  checkValues(draft, kind, given);
  const planned = withDefaults(kind.fields, { ...before, ...storedValues(kind.fields, given, draft.homebrew) });
  const [lanes, laneWidth] = [Number(planned.lanes), Number(planned.laneWidth)];

  const parts = style
    ? generateRoute(style, Number(generated?.length), lanes, seed)
    : route !== undefined && readRoute(route);
  const drawn = () =>
    drawnOn(before?.points ?? [], readField("points", road.fields.points, points, draft.homebrew) as Line);
  const laid = parts
    ? follow(parts, startOf(draft, edit, old), (lanes * laneWidth) / 2 + 5)
    : { points: drawn(), hazards: [] };
  const fields = { ...given, points: withoutRepeats(laid.points.map(toMillimetre)) };
  const name = edit.name ?? namer(draft, NAMES.road[lang])();
  const sheet = (before ? draft.set(before, fields) : addEntity(draft, { name, kind: kind.id, fields })) as RoadSheet;
  addHazards(draft, sheet, laid.hazards, lang);
  const title = (before ? say.longer : say.laid)({ name: sheet.name });
  return style ? say.seeded({ title, style: ROAD_STYLES[style].title, seed: String(seed) }) : title;
}

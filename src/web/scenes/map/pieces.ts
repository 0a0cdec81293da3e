import type { RawValues } from "../../../engine/fields/read-fields.ts";
import type { Point } from "../../../engine/geometry.ts";
import type { Kind, Look } from "../../../engine/play/kind.ts";
import type { Mark } from "../../../engine/play/marks.ts";
import type { Play } from "../../../engine/play/play.ts";
import { sideKey } from "../../../engine/play/turns.ts";
import {
  conditionsOf,
  type Follows,
  followsOn,
  type GaugeView,
  gaugesOf,
  healthOf,
  isDown,
  type OpenSheet,
  type PlayerView,
  readerOf,
  type Scene,
} from "../../../scenes.ts";
import { verbatim } from "../../../text/language.ts";
import type { Value } from "../../../text/phrase.ts";
import { extentOf } from "./camera.ts";
import { type Readiness, withReadiness } from "./readiness.ts";

interface Badge {
  readonly label: Value;
  readonly text: string;
}

const badgeOn = ({ badge = "", fields }: Kind, values: RawValues): Badge | undefined =>
  fields[badge] && values[badge] !== undefined
    ? { label: fields[badge].label, text: String(values[badge]) }
    : undefined;

/** An entity, with what a map draws of it. */
export interface Figure {
  readonly name: string;
  readonly heading: number;
  readonly isHidden: boolean;
  readonly token: Look | undefined;
  readonly badge: Badge | undefined;
  readonly readiness?: Readiness | undefined;
  /** A picture's id. */
  readonly portrait: string | undefined;
  /** Its own or its vehicle's. */
  readonly place: Point | undefined;
  readonly radius: number;
  /** The vehicle that it is in. */
  readonly within: string | undefined;
  /** Undefined for scenery. */
  readonly hue: number | undefined;
  /** That of its lowest gauge. */
  readonly health: number | undefined;
  readonly conditions: readonly Value[];
  readonly down: boolean;
}

/** An entity, as the game master's screen has it. */
export interface Piece extends Figure {
  readonly sheet: OpenSheet;
  readonly isWall: boolean;
  readonly gauges: readonly GaugeView[];
  readonly follows: Follows;
}

export type Standing = Figure & { readonly token: Look; readonly place: Point };

/** In an order that keeps neighbours apart for colour-blind eyes too. */
const HUES = [250, 40, 160, 330, 95, 205, 295, 10];

/** Gives a hue to each side, or to whoever has none. It goes by the name, so that it is the same on every screen. */
function painter({ kinds }: Play) {
  const [teams, taken] = [new Map<string, number | undefined>(), new Set<number>()];
  return (name: string, kind: string, fields: RawValues) => {
    const { token, team } = kinds.find(({ id }) => id === kind) ?? {};
    if (token === undefined || token === "block" || token === "planet" || fields.traffic) return undefined;
    const key = team && fields[team] ? sideKey(String(fields[team])) : name;
    if (teams.has(key)) return teams.get(key);
    const start = [...key].reduce((sum, letter) => (31 * sum + (letter.codePointAt(0) ?? 0)) % 9973, 0) % HUES.length;
    const hues = [...HUES.slice(start), ...HUES.slice(0, start)];
    const hue = hues.find((one) => !taken.has(one)) ?? hues[0] ?? 0;
    taken.add(hue);
    teams.set(key, hue);
    return hue;
  };
}

const lowest = (healths: readonly number[]) => (healths.length > 0 ? Math.min(...healths) : undefined);

function piecesFor(scene: Scene, sheets: readonly OpenSheet[]): Piece[] {
  const [stage, hueOf] = [readerOf(scene), painter(scene.kit.play)];
  return sheets.map((sheet) => {
    const [kind, carrier, gauges] = [scene.kit.kind(sheet.kind), stage.carrierOf(sheet), gaugesOf(stage, sheet)];
    // A vehicle flies its driver's colours.
    const painted = [sheet, stage.pilotOf(carrier ?? sheet)].find((one) => one?.side) ?? carrier ?? sheet;
    return {
      name: sheet.name,
      sheet,
      isWall: stage.isWall(sheet),
      portrait: sheet.portrait,
      heading: sheet.heading ?? 0,
      isHidden: sheet.hidden === true,
      token: kind.look?.(sheet) ?? kind.token,
      badge: badgeOn(kind, sheet),
      place: stage.placeOf(sheet),
      radius: stage.radiusOf(sheet),
      within: carrier?.name,
      hue: hueOf(painted.name, painted.kind, painted),
      gauges,
      follows: followsOn(stage, sheet),
      health: lowest(gauges.map(healthOf)),
      conditions: conditionsOf(stage, sheet),
      down: isDown(stage, sheet),
    };
  });
}

/** Walls are left out: there may be thousands, and they have neither a token nor a turn. */
export function piecesOf(scene: Scene): Piece[] {
  const { sheets, isWall } = readerOf(scene);
  return piecesFor(
    scene,
    sheets.filter((sheet) => !isWall(sheet)),
  );
}

/** One of `pieces`, or else a wall. */
export function pieceNamed(scene: Scene, pieces: readonly Piece[], name: string | undefined): Piece | undefined {
  const sheet = readerOf(scene).lookUp(name);
  if (!sheet || sheet.name !== name) return undefined;
  return pieces.find((piece) => piece.name === name) ?? piecesFor(scene, [sheet])[0];
}

export function figuresIn({ entities, order }: PlayerView, play: Play): readonly Figure[] {
  const [paint, byName] = [painter(play), new Map(entities.map((entity) => [entity.name, entity]))];
  const hueOf = (name: string, within = name) => {
    const [own, carrier] = [byName.get(name), byName.get(within)];
    const painted = [own, byName.get(String(carrier?.fields.driver))].find((one) => one?.fields.side) ?? carrier;
    return painted && paint(painted.name, painted.kind, painted.fields);
  };
  const figures = entities.map(
    ({ name, kind, fields, token, look = token, place, radius, within, gauges, conditions, down }) => ({
      token: look,
      badge: play.kinds.flatMap((one) => (one.id === kind && badgeOn(one, fields)) || [])[0],
      ...{ name, place, radius, within, conditions, down },
      heading: Number(fields.heading ?? 0),
      isHidden: false,
      portrait: typeof fields.portrait === "string" ? fields.portrait : undefined,
      hue: hueOf(name, within),
      health: lowest(gauges.map(({ health }) => health)),
    }),
  );
  return withReadiness(figures, order);
}

export const marksIn = ({ marks }: PlayerView): Mark[] =>
  marks.map((mark) => ({ ...mark, label: verbatim(mark.label) }));

export const isStanding = <F extends Figure>(figure: F): figure is F & Standing =>
  figure.token !== undefined && figure.place !== undefined && figure.within === undefined;

/** All that a map must frame. */
export const pointsOf = (pieces: readonly Standing[], marks: readonly Mark[]): Point[] => [
  ...pieces.map(({ place }) => place),
  ...marks.flatMap(extentOf),
];

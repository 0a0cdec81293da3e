import {
  type AnySheet,
  aimedAt,
  atMost,
  distanceBetween,
  type Mark,
  type Point,
  phrase,
  type Spot,
  type StageView,
  shadowsIn,
  sweptBy,
  t,
} from "../../../engine/index.ts";
import { BAND_NAMES, BANDS } from "../range.ts";
import { type Explosive, ZONES } from "../tables/explosives.ts";
import type { Weapon } from "../tables/weapon.ts";
import { type Wielding, weaponInUse } from "./arms.ts";
import { crossingMarks, wallsBetween } from "./barriers.ts";
import { everythingIn } from "./sheets.ts";

const words = {
  attack: t("Attack", "Attaque"),
  attackAt: phrase("Attack: {band}", "Attaque : {band}"),
  shadow: t("Behind a wall", "À l'abri d'un mur"),
  ring: phrase("{name}, {radius} m", "{name}, {radius} m"),
};

interface Aiming extends Wielding {
  readonly target: AnySheet | undefined;
  readonly given: Wielding["given"] & Spot & { readonly distance?: number | undefined };
}

const ZONE_TONES = { "ground-zero": "danger", general: "warning", maximum: "info" } as const;

/** To the centimetre, as the scene measures between entities. Undefined for what is not on the map. */
export function distanceFrom(stage: StageView, centre: Point | undefined, sheet: AnySheet | undefined, near = centre) {
  const place = aimedAt(stage, undefined, sheet, near);
  return centre && place && Math.round(distanceBetween(centre, place) * 100) / 100;
}

export function blastRings(stage: StageView, { zones }: Explosive, centre: Point): Mark[] {
  const zoneOf = (sheet: AnySheet) => {
    const distance = distanceFrom(stage, centre, sheet);
    return distance === undefined ? undefined : zones.find(({ upTo }) => atMost(distance, upTo));
  };
  const everything = everythingIn(stage);
  return zones.map((zone) => ({
    shape: "circle",
    centre,
    radius: zone.upTo,
    label: words.ring({ name: ZONES[zone.id], radius: zone.upTo }),
    tone: ZONE_TONES[zone.id],
    overt: true,
    touches: everything.filter((sheet) => zoneOf(sheet) === zone).map(({ name }) => name),
  }));
}

export const blastShadows = (stage: StageView, { zones: [, , { upTo }] }: Explosive, centre: Point): Mark[] =>
  shadowsIn(stage.piecesAround([centre], upTo), centre, upTo).map((points) => ({
    shape: "area",
    points,
    label: words.shadow,
    tone: "info",
  }));

/** The line of an attack, with whatever stands on it or close by. */
export function attackLine(
  stage: StageView,
  actor: AnySheet | undefined,
  target: AnySheet | undefined,
  spot?: Spot,
): Mark[] {
  const [from, to] = [stage.placeOf(actor), aimedAt(stage, actor, target, spot)];
  if (!actor || !from || !to) return [];
  const swept = sweptBy(stage, actor, [from, to], everythingIn(stage));
  // A wall that is crossed has a mark of its own, and the one that holds a door is not in its way.
  const touches = swept.flatMap(({ other }) => (other.id === target?.id || stage.piecesOf(other) ? [] : other.name));
  return [{ shape: "line", points: [from, to], label: words.attack, tone: "danger", owner: actor.name, touches }];
}

/** The line of an attack to come, named after the range band that holds the target. */
export function aimLine(situation: Aiming): Mark[] {
  const { stage, actor, target, given } = situation;
  const [line, ranges, { distance }] = [attackLine(stage, actor, target, given), weaponInUse(situation)?.ranges, given];
  const walls = crossingMarks(stage, wallsBetween(stage, stage.placeOf(actor), aimedAt(stage, actor, target, given)));
  if (!ranges || distance === undefined) return [...line, ...walls];
  const band = BANDS[ranges.findIndex((limit) => atMost(distance, limit))]?.band ?? "out";
  return [...line.map((mark) => ({ ...mark, label: words.attackAt({ band: BAND_NAMES[band] }) })), ...walls];
}

/** A weapon's range bands, as far as the one that holds the target. */
export function rangeRings(
  stage: StageView,
  actor: AnySheet | undefined,
  weapon: Weapon | undefined,
  distance = 0,
): Mark[] {
  const [centre, ranges = []] = [stage.placeOf(actor), weapon?.ranges];
  return BANDS.flatMap(({ band }, index) => {
    const [radius, inner = -1] = [ranges[index], ranges[index - 1]];
    if (!centre || radius === undefined || atMost(distance, inner)) return [];
    const label = words.ring({ name: BAND_NAMES[band], radius });
    return { shape: "circle", centre, radius, label, tone: "info", owner: actor?.name };
  });
}

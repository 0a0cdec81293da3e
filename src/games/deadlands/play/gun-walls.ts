import {
  aimedAt,
  field,
  house,
  type Point,
  type Sheet,
  type Spot,
  type StageView,
  steps,
  t,
  toMillimetre,
} from "../../../engine/index.ts";
import { gunOf } from "./gun-crew.ts";
import { landing } from "./gun-marks.ts";
import { altitudeOf, type Body, type Gun, wall } from "./machines.ts";
import type { Character } from "./people.ts";

export const say = steps("deadlands.gun-walls", {
  stopped: house(
    "{name} is in the way, and stops the shot: the text gives walls no barrier figure.",
    "{name} est sur la trajectoire et arrête le tir : le texte ne donne pas de valeur de barrière aux murs.",
  ),
  between: house(
    "{wall} stands between the blast and {name}: whether it does any damage there is for the Marshal to say.",
    "{wall} sépare {name} de l'explosion : au Marshal de dire s'il y a des dégâts.",
  ),
});

export const STOPPED = t("A wall stops the shot.", "Un mur arrête le tir.");

const ON_TARGET = { deviation: 0, clock: 0 };

export const overWalls = field
  .flag(t("Over the walls", "Par-dessus les murs"))
  .explained(t("A lobbed shot, which no wall stops.", "Un tir en cloche, qu'aucun mur n'arrête."));

export interface Stop {
  readonly sheet: Sheet<typeof wall>;
  readonly at: Point;
}

/** The first wall or closed door between a gun and a place. What flies, or fires from the air, is above them. */
export function wallInTheWay(stage: StageView, gun: Body | undefined, to: Point | undefined, target?: Body) {
  const from = stage.placeOf(gun);
  if (!from || !to || altitudeOf(stage, gun) > 0 || altitudeOf(stage, target) > 0) return undefined;
  const [first] = stage.crossings(wall, from, to);
  const [sheet] = first?.walls ?? [];
  return first && sheet && ({ sheet, at: toMillimetre(first.at) } satisfies Stop);
}

type Firing = { readonly actor: Gun | Character | undefined; readonly target: Body | undefined };

/** Where a gun aims, where its ball would land, and the wall that it meets first. */
export function flightOf(stage: StageView, firing: Firing, options: Spot & { overWalls?: boolean }, miss = ON_TARGET) {
  const [piece, { target }] = [gunOf({ ...firing, stage }) ?? firing.actor, firing];
  const aim = aimedAt(stage, piece, target, options);
  const lands = aim && landing(stage.placeOf(piece), aim, miss);
  return { piece, aim, lands, stop: options.overWalls ? undefined : wallInTheWay(stage, piece, lands, target) };
}

/** Canister goes no further than the first wall, unless the Marshal says what the target is behind. */
export const canisterStop = (stage: StageView, played: Firing & { behind: Body | undefined }): Stop | undefined =>
  played.behind ? undefined : flightOf(stage, played, {}).stop;

import { t } from "../../../text/language.ts";
import { choice, list, number } from "../../fields/kinds.ts";
import { cosine } from "../../geometry.ts";
import { house, type Step, steps } from "../../steps.ts";
import type { AnySheet, Kind, Stored } from "../kind.ts";
import { reference } from "../relations.ts";
import type { Seated } from "../roadway.ts";
import type { Call, Stage, StageView } from "../stage.ts";

// How vehicles move on a map is no game's rule. A game says how fast they go, and which of its rules answer what.

const KMH_PER_METRE_A_SECOND = 3.6;
const FASTEST = 1_000_000;
export const MOST_PASSED = 20;

const say = steps("road", {
  moved: house("{name} covers {metres} m at {speed} km/h.", "{name} parcourt {metres} m à {speed} km/h."),
});

/** For telling where a vehicle has got to, which no rule's headline says. */
export const IN_SIGHT = { overt: true, news: true };

export const roundSeconds = number(t("Length of a round", "Durée d'un round"), {
  min: 0.1,
  max: 3600,
  unit: "seconds",
});

export const towards = choice(t("Towards", "Côté"), { left: t("left", "gauche"), right: t("right", "droite") });

const passed = t("Going past", "En train de franchir");

export const MOTION_FIELDS = {
  moveLeft: number(t("Move left", "Déplacement restant"), { min: -1, max: 1 })
    .optional()
    .fleeting()
    .explained(
      t(
        "The part of a round's move that it holds until what stopped it is settled. Below 0, it has moved ahead of time.",
        "La part du déplacement d'un round qu'il garde en attendant que ce qui l'arrête soit réglé. Sous 0, il a pris de l'avance.",
      ),
    ),
  passing: list(passed, reference(passed, "vehicle", "obstacle", "wall", "character", "gun").required(), MOST_PASSED)
    .optional()
    .fleeting()
    .secret()
    .explained(
      t("What it doesn't meet until they part.", "Ce qu'il traverse sans le heurter, tant qu'ils restent en contact."),
    ),
  usualSpeed: number(t("Speed on a clear road", "Vitesse sur route libre"), { max: FASTEST })
    .optional()
    .fleeting()
    .explained(t("For traffic that has had to slow down.", "Pour la circulation qui a dû ralentir.")),
};

export type Mover = Seated & Stored<typeof MOTION_FIELDS> & { readonly traffic?: boolean | undefined };

export type Towards = "left" | "right";

export const PURPOSES = {
  bend: t("take the bend", "prendre le virage"),
  lane: t("change lane", "changer de voie"),
  rejoin: t("rejoin the road", "reprendre la route"),
  ram: t("ram the target", "percuter la cible"),
};

/** A turn of the wheel. With no purpose, it is for the new heading's sake. */
export interface Turn {
  readonly angle: number;
  readonly towards: Towards;
  readonly purpose?: keyof typeof PURPOSES | undefined;
}

export interface Motion<V extends Mover = Mover, O extends AnySheet = AnySheet> {
  readonly vehicle: Kind;
  /** Whatever else a vehicle can run into, walls included. */
  obstacles(stage: StageView): readonly O[];
  /** Whether the two can meet, as an aircraft and a wall can't. */
  areLevel?(stage: StageView, sheet: V, other: V | O): boolean;
  readonly speedField: "speed" | "pace";
  /** For each unit of speed. */
  metresARound(stage: StageView): number;
  moved(sheet: V, metres: number, speed: number): Step;
  /** For a game whose vehicles move one at a time. */
  hasMoveToCome?(stage: StageView, sheet: V): boolean;
  /** It can't be driven any more. */
  isWrecked(sheet: V): boolean;
  isOutOfControl(sheet: V): boolean;
  /** A bend that is sharper takes several turns. */
  readonly sharpestTurn: number;
  turn(sheet: V, turn: Turn): Call;
  /** Each of these is undefined for a vehicle that lacks what it takes. */
  getRound(stage: StageView, sheet: V, other: V | O): Call | undefined;
  ram(stage: StageView, sheet: V, other: V): Call | undefined;
  accelerate(stage: StageView, sheet: V): Call | undefined;
  /** Down to `wanted`, as near as it can. Without it, by what it sheds with ease. */
  brake(stage: StageView, sheet: V, wanted?: number): Call | undefined;
  crash(stage: StageView, sheet: V, other: V | O): Call;
}

/** For the games whose speeds are in km/h. */
export const inKmh = (seconds: (stage: StageView) => number) => ({
  speedField: "speed" as const,
  metresARound: (stage: StageView) => seconds(stage) / KMH_PER_METRE_A_SECOND,
  moved: (name: AnySheet, metres: number, speed: number) => say.moved({ name, metres, speed }),
});

export const vehiclesOn = <V extends Mover>(stage: StageView, { vehicle }: Motion<V>) =>
  stage.all(vehicle) as AnySheet[] as V[];

export const vehicleNamed = <V extends Mover>(stage: StageView, { vehicle }: Motion<V>, name: string | undefined) =>
  stage.find(vehicle, name) as V | undefined;

export const isVehicle = ({ vehicle }: Motion, sheet: AnySheet): sheet is Mover => sheet.kind === vehicle.id;

export const speedOf = (motion: Motion, sheet: AnySheet): number =>
  isVehicle(motion, sheet) ? ((sheet as { speed?: number; pace?: number })[motion.speedField] ?? 0) : 0;

/** How fast something draws away along a heading: 0 if it stands, crosses or comes closer. */
export const speedAlong = (sheet: AnySheet & { readonly speed?: number | undefined }, heading: number): number =>
  Math.max(0, (sheet.speed ?? 0) * cosine((sheet.heading ?? 0) - heading));

export const setSpeed = <V extends Mover>(stage: Stage, { speedField }: Motion, sheet: V, speed: number): V =>
  stage.set<Mover>(sheet, { [speedField]: speed, usualSpeed: undefined }) as V;

export const canSteer = (motion: Motion, sheet: Mover): boolean =>
  !motion.isWrecked(sheet) && !motion.isOutOfControl(sheet);

/** Traffic that has been struck is a vehicle like any other, until it is under control again. */
export const isTraffic = (motion: Motion, sheet: Mover): boolean => sheet.traffic === true && canSteer(motion, sheet);

export const holdsMove = ({ moveLeft = -1 }: Mover): boolean => moveLeft >= 0;

/** Fine enough for the rest of a move to come out right to the centimetre. */
export const asShare = (share: number): number => Math.round(share * 1e6) / 1e6 + 0;

/** The order that breaks every tie, since it doesn't depend on which was added first. */
export const byName = (first: { name: string }, second: { name: string }): number =>
  first.name < second.name ? -1 : Number(first.name > second.name);

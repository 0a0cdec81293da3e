import { type Text, t } from "../../../text/language.ts";
import { phrase } from "../../../text/phrase.ts";
import { choice, integer } from "../../fields/kinds.ts";
import { house, steps } from "../../steps.ts";
import type { AnySheet, Stored } from "../kind.ts";
import { forbidden, irregular, type Objection } from "../objections.ts";
import { bendAt, seatOf } from "../roadway.ts";
import type { Stage, StageView } from "../stage.ts";
import { approachOf } from "./closing-in.ts";
import { inTheWay } from "./contacts.ts";
import { closeMeeting, isBend } from "./meetings.ts";
import { canSteer, IN_SIGHT, type Motion, type Mover, PURPOSES, type Towards, type Turn } from "./motion.ts";
import { headingNow, routeOf } from "./route.ts";
import { nextLane, reachOf, wayBack, wayRound } from "./sidesteps.ts";
import { leaveFor, onRoad, spend } from "./slides.ts";

const say = steps("road", {
  alongWall: house("{name} swerves, and runs along {other}.", "{name} braque et longe {other}."),
  aside: house("{name} moves aside, to clear {other}.", "{name} se déporte pour éviter {other}."),
  noRoom: house("{name} finds no room to move into.", "{name} ne trouve pas la place de se déporter."),
  lane: house("{name} moves to lane {lane}.", "{name} passe sur la voie {lane}."),
  rejoins: house("{name} rejoins the road, in lane {lane}.", "{name} reprend la route, sur la voie {lane}."),
});

const words = {
  wreck: phrase("{name} can't be driven any more.", "{name} n'est plus en état de rouler."),
  outOfControl: phrase(
    "{name} is out of control: its driver must first regain it.",
    "{name} est hors de contrôle : son conducteur doit d'abord en reprendre la maîtrise.",
  ),
  tried: phrase(
    "{name} has already failed this round, and tries again in the next.",
    "{name} a déjà échoué ce round-ci, et retentera au suivant.",
  ),
  still: phrase("{name} is standing still.", "{name} est à l'arrêt."),
  noLane: phrase("{name} has no free lane on that side.", "{name} n'a pas de voie libre de ce côté."),
  noRoad: phrase(
    "{name} has no road within reach: it must be off the road, fast enough to get there, with nothing in between.",
    "{name} ne peut regagner aucune route : il faut avoir quitté la chaussée, rouler assez vite pour l'atteindre, et avoir le champ libre.",
  ),
  noBend: phrase("{name} is not at the entry of a bend.", "{name} n'est pas à l'entrée d'un virage."),
  outOfReach: phrase("{name} can't reach {other} this round.", "{name} ne peut pas atteindre {other} ce round-ci."),
};

/** The turn that a change of lane counts as, in degrees. */
export const SWERVE = 15;

export const purposeOption = <P extends keyof typeof PURPOSES>(...ids: P[]) => ({
  purpose: choice(t("In order to", "Pour"), Object.fromEntries(ids.map((id) => [id, PURPOSES[id]])) as Record<P, Text>)
    .optional()
    .explained(
      t("Without it, a turn takes the vehicle off its road.", "À défaut, un virage fait quitter sa route au véhicule."),
    ),
});

export function cannotDrive(motion: Motion, name: Mover | undefined): Objection | false {
  if (!name || canSteer(motion, name)) return false;
  return forbidden((motion.isWrecked(name) ? words.wreck : words.outOfControl)({ name }));
}

export const RECOVERY_FIELDS = {
  failedRound: integer(t("Failed to regain control in round", "Reprise de contrôle ratée au round"), { max: 1e9 })
    .optional()
    .fleeting(),
};

/** Against a second roll for control in one round, unless something new calls for it. */
export const triesAgain = (stage: StageView, name: (AnySheet & Stored<typeof RECOVERY_FIELDS>) | undefined) =>
  name?.failedRound === stage.round &&
  !stage.dueFor(name).some(({ standing, optional }) => standing && !optional) &&
  irregular(words.tried({ name }));

/** Against an accident, or a roll to come out of one, for what doesn't move. A speed that is typed in lifts it. */
export const standsStill = (name: (AnySheet & { speed: number | undefined }) | undefined, typed?: number) =>
  name !== undefined && typed === undefined && name.speed === 0 && forbidden(words.still({ name }));

/** Against ramming or overtaking what the map has too far away. */
export function cannotReach(stage: StageView, motion: Motion, name: Mover | undefined, other: AnySheet | undefined) {
  if (!name || !other || !stage.placeOf(name) || !stage.placeOf(other)) return false;
  return !approachOf(stage, motion, name, other) && irregular(words.outOfReach({ name, other }));
}

type Aim = Pick<Turn, "purpose"> & { readonly towards?: Towards | undefined };

/** Against a turn that can't do what it is for. */
export function cannotSteer(stage: StageView, motion: Motion, name: Mover | undefined, aim: Aim, other?: AnySheet) {
  const { purpose, towards = "left" } = aim;
  if (!name) return false;
  if (purpose === "bend") return !bendAt(seatOf(stage, name)) && forbidden(words.noBend({ name }));
  if (purpose === "lane") return !nextLane(stage, motion, name, towards) && forbidden(words.noLane({ name }));
  if (purpose === "rejoin") return !wayBack(stage, motion, name) && forbidden(words.noRoad({ name }));
  return purpose === "ram" && cannotReach(stage, motion, name, other);
}

/** The first thing on a vehicle's route, if it is within reach and no bend comes first. */
export function firstAhead<V extends Mover, O extends AnySheet>(stage: StageView, motion: Motion<V, O>, sheet: V) {
  const route = routeOf(stage, sheet, reachOf(stage, motion, sheet));
  const met = route && inTheWay(stage, motion, sheet, route.line)[0];
  return met && met.metres <= (route.bend?.metres ?? Infinity) ? met.other : undefined;
}

/** A vehicle has got round another thing: it moves aside if that is in its way. */
export function getRound(stage: Stage, motion: Motion, name: Mover, other: AnySheet, side: Towards = "left"): void {
  const placing = wayRound(stage, motion, name, other, side);
  const step = !placing ? say.noRoom({ name }) : (stage.piecesOf(other) ? say.alongWall : say.aside)({ name, other });
  if (placing && Object.keys(placing).length === 0) return;
  stage.set<Mover>(name, placing ?? {});
  stage.tell(step, IN_SIGHT);
  closeMeeting(stage, name);
}

/** What a turn that has succeeded does. A bend needs nothing: the lane leads through it. */
export function steer<V extends Mover>(stage: Stage, motion: Motion, name: V, { angle, towards, purpose }: Turn): V {
  if (purpose === undefined && angle > 0) {
    stage.withdraw(name, isBend);
    return leaveFor(stage, name, headingNow(stage, name) + (towards === "left" ? -angle : angle));
  }
  const back = purpose === "rejoin" ? wayBack(stage, motion, name) : undefined;
  const placing = purpose === "lane" ? nextLane(stage, motion, name, towards) : back?.seat;
  if (!placing) return name;
  const sheet = stage.set<Mover>(name, { ...placing, ...spend(stage, motion, name, back?.metres ?? 0, true) });
  stage.tell((back ? say.rejoins : say.lane)(onRoad(stage, sheet)), IN_SIGHT);
  return sheet as V;
}

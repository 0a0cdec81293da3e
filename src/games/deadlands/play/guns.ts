import {
  aimedAt,
  bind,
  checkSpot,
  field,
  from,
  leftToSheet,
  type Point,
  pierce,
  SPOT_OPTIONS,
  type Task,
  t,
} from "../../../engine/index.ts";
import { artillery } from "../artillery/artillery.ts";
import { canister } from "../artillery/canister.ts";
import { wall as breach } from "../artillery/wall.ts";
import { vehicleDamage } from "../shooting/vehicle-damage.ts";
import { discharge, gunnery, gunOf, hasGun, ofGun, reloadBinding, unloaded } from "./gun-crew.ts";
import { coneMarks, coneOf, fireLine, impactMarks, inCone, stopMarks } from "./gun-marks.ts";
import { canisterStop, flightOf, overWalls, STOPPED, say } from "./gun-walls.ts";
import { type Body, gun, rideOf, takesDamage, vehicle, wall, weaponDice } from "./machines.ts";
import { unusable } from "./mechanism.ts";
import { BODIES, paceOf } from "./movement.ts";
import { character } from "./people.ts";
import { wounds } from "./wounds.ts";

const DAMAGE_RULES: Record<string, string> = { wall: breach.id, character: wounds.id };

const WOUND = t("Roll the damage, and place the wounds", "Lancer les dégâts, et localiser les blessures");

const BREACH = t("Roll the damage to the wall", "Lancer les dégâts sur le mur");
const CM_A_METRE = 100;

const struckAt = (task: Task, at: Point | undefined): Task => ({ ...task, input: { ...task.input, ...at } });

/** Of the ways to deal a hit's damage, the target leaves one. */
function damageTo(
  tasks: readonly Task[],
  { actor, target }: Record<"actor" | "target", Body | undefined>,
): readonly Task[] {
  const onVehicle = tasks.find(({ rule }) => rule === vehicleDamage.id);
  if (!target || !onVehicle) return tasks;
  const wanted = takesDamage(target) ? vehicleDamage.id : (DAMAGE_RULES[target.kind] ?? "dice.roll");
  return [...tasks, { ...onVehicle, rule: wounds.id, text: WOUND }]
    .filter(({ rule }) => rule === wanted)
    .map((task) => ({ ...task, target: target.name, optional: false }))
    .map((task) =>
      actor?.kind === "gun" && task.input?.damageDice === actor.damageDice ? fromGun(task, actor) : task,
    );
}

/** Dice that are left to the gun's sheet give way to a figure that the Marshal rolled. */
const fromGun = (task: Task, piece: Body): Task => ({ ...leftToSheet(task, piece), actor: piece.name });

const PARTS = { actor: [gun, character], target: BODIES };

const artilleryBinding = bind(artillery, {
  ...PARTS,
  overt: true,
  options: { ...SPOT_OPTIONS, overWalls },
  inputs: {
    trait: gunnery,
    speed: ofGun("speed"),
    damageDice: ofGun("damageDice"),
    stationary: {
      about: t("Whether the target is a thing that isn't moving", "Si la cible est un objet qui ne bouge pas"),
      value({ target, stage }) {
        const ride = rideOf(stage, target);
        return target && (ride ? paceOf(ride) === 0 : target.kind !== "character");
      },
    },
    shotsFired: {
      about: t("The gun's shots in a row at this target", "Les tirs consécutifs de la pièce sur cette cible"),
      value(situation) {
        const piece = gunOf(situation);
        return piece?.lastTarget === situation.target?.name ? piece?.shotsFired : 0;
      },
    },
  },
  writes: t(
    "The gun is unloaded, and counts its shots at this target. The map shows where the ball lands.",
    "La pièce est déchargée, et compte ses tirs sur cette cible. La carte montre le point d'impact.",
  ),
  suits: hasGun,
  objections: (crew) => [unloaded(gunOf(crew)), unusable(gunOf(crew))],
  usual: ({ actor }) => actor?.kind === "gun",
  check(situation) {
    checkSpot(situation.stage, situation.target, situation.given);
  },
  preview({ actor, target, given, stage }) {
    const { piece, aim, stop } = flightOf(stage, { actor, target }, given);
    return fireLine(stage, piece, aim, stop);
  },
  headline: (played, stage) => flightOf(stage, played, played.options, played.outcome).stop && STOPPED,
  apply({ actor, target, input, options, outcome }, stage) {
    const piece = gunOf({ actor, stage });
    const { aim, lands, stop } = flightOf(stage, { actor, target }, options, outcome);
    for (const mark of aim && lands && !stop ? impactMarks(aim, lands) : stopMarks(stop)) stage.draw(mark);
    if (stop) stage.tell(say.stopped({ name: stop.sheet }), { overt: true });
    if (piece)
      discharge(
        stage,
        stage.set(piece, { lastTarget: target?.name, shotsFired: input.stationary ? input.shotsFired + 1 : 0 }),
        input.gun,
      );
  },
  followUps(tasks, played, stage) {
    const { actor, target, options, outcome } = played;
    const { aim, stop } = flightOf(stage, played, options, outcome);
    if (!stop) return damageTo(tasks, played).map((task) => (stage.piecesOf(target) ? struckAt(task, aim) : task));
    // A ball that has missed raises no damage of its own, yet strikes the wall as hard.
    const onWall = { rule: breach.id, actor: gunOf({ actor, stage })?.name, target: stop.sheet.name, text: BREACH };
    const [hit = onWall] = damageTo(tasks, { actor, target: stop.sheet }).filter(({ rule }) => rule === breach.id);
    return [struckAt(hit, stop.at)];
  },
});

const canisterBinding = bind(canister, {
  ...PARTS,
  behind: [wall, vehicle],
  sweeps: true,
  overt: true,
  options: { sameShot: field.flag(t("Another victim of the same shot", "Autre victime du même tir")) },
  inputs: {
    trait: ofGun("canisterDice"),
    damageDice: ofGun("damageDice"),
    distance: {
      about: t("From the gun to the target", "De la pièce à la cible"),
      measured: true,
      value: (situation) => situation.stage.distance(gunOf(situation) ?? situation.actor, situation.target),
    },
    covered: {
      about: t(
        "Whether the target is prone, covered or behind something",
        "Si la cible est allongée, à couvert ou derrière quelque chose",
      ),
      value: ({ target, behind }) => behind !== undefined || (target?.kind === "character" && target.covered),
    },
  },
  writes: t(
    "The gun is unloaded. The map shows the cone, and everything in it as far as the target is rolled for.",
    "La pièce est déchargée. La carte montre le cône, et tout ce qui s'y trouve jusqu'à la cible fait l'objet d'un jet.",
  ),
  suits: hasGun,
  objections: (crew) => [!crew.given.sameShot && unloaded(gunOf(crew)), unusable(gunOf(crew))],
  spread(situation) {
    const { actor, target, behind, given, stage } = situation;
    const { distance, covered: _, ...shared } = given;
    const cone = coneOf(stage, gunOf(situation), target, distance);
    if (!cone || given.sameShot) return undefined;
    const shot = { rule: canister.id, actor: actor?.name };
    const others = inCone(stage, cone).filter(({ name }) => ![actor?.name, target?.name, behind?.name].includes(name));
    const strays = others.map(({ name }) => ({ ...shot, target: name, input: { ...shared, sameShot: true } }));
    return [{ ...shot, target: target?.name, behind: behind?.name, input: given }, ...strays];
  },
  preview(situation) {
    const { target, given, stage } = situation;
    const cone = coneOf(stage, gunOf(situation), target, given.distance);
    return [...coneMarks(stage, gunOf(situation), cone), ...stopMarks(canisterStop(stage, situation))];
  },
  headline: (played, stage) => canisterStop(stage, played) && STOPPED,
  apply({ actor, target, behind, input, options }, stage) {
    const [piece, stop] = [gunOf({ actor, stage }), canisterStop(stage, { actor, target, behind })];
    if (stop) stage.tell(say.stopped({ name: stop.sheet }), { overt: true });
    if (!piece || options.sameShot) return;
    for (const mark of coneMarks(stage, piece, coneOf(stage, piece, target, input.distance))) stage.draw(mark);
    discharge(stage, piece, input.gun);
  },
  followUps: (tasks, played, stage) => (canisterStop(stage, played) ? [] : damageTo(tasks, played)),
});

const breachBinding = bind(breach, {
  actor: [gun],
  target: [wall],
  subject: "target",
  alone: true,
  overt: true,
  options: SPOT_OPTIONS,
  inputs: { durability: from("target", "durability"), damageDice: weaponDice },
  writes: t("The target's breach widens.", "La brèche de la cible s'élargit."),
  check: ({ target, given, stage }) => checkSpot(stage, target, given),
  apply({ actor, target, options, outcome: { holeCm } }, stage) {
    if (!target) return;
    const at = target.points && aimedAt(stage, actor, target, options);
    const wider = stage.set(target, { holeCm: target.holeCm + holeCm });
    if (at) pierce(stage, wall, wider, { ...at, radius: holeCm / CM_A_METRE / 2 }, { widens: true });
  },
});

export const gunBindings = [artilleryBinding, canisterBinding, reloadBinding, breachBinding];

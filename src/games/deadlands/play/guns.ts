import { field, house, notAllowed, phrase, printed, steps, t } from "../../../engine/index.ts";
import { bind, from, type Stage, type StageView, type Task } from "../../../engine/play/index.ts";
import { artillery } from "../artillery/artillery.ts";
import { canister } from "../artillery/canister.ts";
import { loaderTable } from "../artillery/guns.ts";
import { reload } from "../artillery/reload.ts";
import { wall as breach } from "../artillery/wall.ts";
import { vehicleDamage } from "../shooting/vehicle-damage.ts";
import { coneMarks, coneOf, impactMarks, inCone } from "./gun-marks.ts";
import { type Body, type Gun, gun, rideOf, vehicle, wall } from "./machines.ts";
import { BODIES, paceOf } from "./movement.ts";
import { type Character, character } from "./people.ts";

const say = steps("deadlands.guns", {
  reloading: printed(
    "The crew reloads for {rounds} rounds, and tests at the start of round {round}.",
    "Les servants rechargent pendant {rounds} rounds ; le jet aura lieu au début du round {round}.",
  ),
  early: house(
    "The test was due in round {round}: the Marshal lets the time go by.",
    "Le jet était prévu au round {round} : le Marshal laisse passer ce temps.",
  ),
});

const notLoaded = phrase("{name} is not loaded.", "{name} : la pièce n'est pas chargée.");

/** A gun acts through its chief gunner, and a chief gunner through the gun. */
interface Crew {
  readonly actor: Gun | Character | undefined;
  readonly stage: StageView;
}

const gunOf = ({ actor, stage }: Crew): Gun | undefined =>
  actor?.kind === "character" ? stage.all(gun).find(({ gunner }) => gunner === actor.name) : actor;

const ofGun = <Name extends keyof typeof gun.fields>(name: Name) => ({
  about: t(
    "The sheet of the gun that acts, or that the actor serves",
    "La fiche de la pièce qui agit, ou que sert l'acteur",
  ),
  value: (crew: Crew) => gunOf(crew)?.[name],
});

const gunnery = {
  about: t("The chief gunner's artillery", "L'artillerie du chef de tir"),
  value: ({ actor, stage }: Crew) => (actor?.kind === "gun" ? stage.find(character, actor.gunner) : actor)?.artillery,
};

const isLoaded = (crew: Crew) => gunOf(crew)?.loaded === true;

function checkLoaded(crew: Crew): void {
  const piece = gunOf(crew);
  if (piece && !piece.loaded) throw notAllowed(notLoaded({ name: piece.name }));
}

/** Reloading starts with the next round. */
function discharge(stage: Stage, piece: Gun): void {
  const rounds = loaderTable.rows.find(({ id }) => id === piece.loader)?.rounds;
  const round = rounds && stage.round + rounds + 1;
  stage.set(piece, { loaded: false, reloadRound: round });
  if (rounds && round) stage.tell(say.reloading({ rounds, round }));
}

const DAMAGE_RULES: Record<string, string> = { vehicle: vehicleDamage.id, wall: breach.id };

/** Of the rule's three ways to deal damage, the target leaves one. */
function damageTo(tasks: readonly Task[], { target }: { target: Body | undefined }): readonly Task[] {
  if (!target) return tasks;
  const wanted = DAMAGE_RULES[target.kind] ?? "dice.roll";
  return tasks.filter(({ rule }) => rule === wanted).map((task) => ({ ...task, target: target.name, optional: false }));
}

const PARTS = { actor: [gun, character], target: BODIES };

const artilleryBinding = bind(artillery, {
  ...PARTS,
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
  suits: isLoaded,
  check: checkLoaded,
  apply({ actor, target, input, outcome }, stage) {
    const piece = gunOf({ actor, stage });
    for (const mark of impactMarks(stage, piece ?? actor, target, outcome)) stage.draw(mark);
    if (piece) discharge(stage, stage.set(piece, { lastTarget: target?.name, shotsFired: input.shotsFired + 1 }));
  },
  followUps: damageTo,
});

const canisterBinding = bind(canister, {
  ...PARTS,
  behind: [wall, vehicle],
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
  suits: isLoaded,
  check(situation) {
    if (!situation.given.sameShot) checkLoaded(situation);
  },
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
    return coneMarks(stage, gunOf(situation), coneOf(stage, gunOf(situation), target, given.distance));
  },
  apply({ actor, target, input, options }, stage) {
    const piece = gunOf({ actor, stage });
    if (!piece || options.sameShot) return;
    for (const mark of coneMarks(stage, piece, coneOf(stage, piece, target, input.distance))) stage.draw(mark);
    discharge(stage, piece);
  },
  followUps: damageTo,
});

const reloadBinding = bind(reload, {
  actor: [gun, character],
  inputs: { trait: gunnery, loader: ofGun("loader"), missingCrew: ofGun("missingCrew") },
  writes: t(
    "A success loads the gun; after a failure, the test is due again next round.",
    "Une réussite charge la pièce ; après un échec, le jet revient au round suivant.",
  ),
  suits: (crew) => gunOf(crew)?.loaded === false,
  apply({ actor, outcome: { success } }, stage) {
    const piece = gunOf({ actor, stage });
    if (!piece || piece.loaded) return;
    const { name, reloadRound: round = stage.round } = piece;
    if (round > stage.round) stage.tell(say.early({ round }));
    stage.set(piece, { loaded: success, reloadRound: success ? undefined : stage.round + 1 });
    stage.settle((task) => task.rule === reload.id && task.actor === name);
  },
  followUps: (tasks, { actor }, stage) => (gunOf({ actor, stage }) ? [] : tasks),
});

const breachBinding = bind(breach, {
  actor: [gun],
  target: [wall],
  subject: "target",
  alone: true,
  inputs: {
    durability: from("target", "durability"),
    damageDice: {
      about: t("The gun's damage, unless a figure is given", "Les dégâts de la pièce, sauf si un chiffre est donné"),
      value: ({ actor, given }) => (given.damage === undefined ? actor?.damageDice : undefined),
    },
  },
  writes: t("The target's breach widens.", "La brèche de la cible s'élargit."),
  apply({ target, outcome }, stage) {
    if (target) stage.set(target, { holeCm: target.holeCm + outcome.holeCm });
  },
});

export const gunBindings = [artilleryBinding, canisterBinding, reloadBinding, breachBinding];

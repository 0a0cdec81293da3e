import {
  bind,
  forbidden,
  irregular,
  type Objection,
  phrase,
  printed,
  type Stage,
  type StageView,
  steps,
  t,
} from "../../../engine/index.ts";
import { type gunTable, loaderTable } from "../artillery/guns.ts";
import { reload } from "../artillery/reload.ts";
import { checkAfterUse } from "./breakdowns.ts";
import { type Gun, gun } from "./machines.ts";
import { type Character, character } from "./people.ts";

const say = steps("deadlands.guns", {
  reloading: printed(
    "The crew reloads for {rounds} rounds, and tests at the start of round {round}.",
    "Les servants rechargent pendant {rounds} rounds ; le jet aura lieu au début du round {round}.",
  ),
});

const tooEarly = phrase(
  "{name} is still being reloaded: the test comes in round {round}.",
  "{name} : le rechargement n'est pas fini, le jet aura lieu au round {round}.",
);
const notLoaded = phrase("{name} is not loaded.", "{name} : la pièce n'est pas chargée.");

/** A gun acts through its chief gunner, and a chief gunner through the gun. */
interface Crew {
  readonly actor: Gun | Character | undefined;
  readonly stage: StageView;
}

export const gunOf = ({ actor, stage }: Crew): Gun | undefined =>
  actor?.kind === "character" ? stage.naming(actor, gun, "gunner")[0] : actor;

export const ofGun = <Name extends keyof typeof gun.fields>(name: Name) => ({
  about: t(
    "The sheet of the gun that acts, or that the actor serves",
    "La fiche de la pièce qui agit, ou que sert l'acteur",
  ),
  value: (crew: Crew) => gunOf(crew)?.[name],
});

export const gunnery = {
  about: t("The chief gunner's artillery", "L'artillerie du chef de tir"),
  value: ({ actor, stage }: Crew) => (actor?.kind === "gun" ? stage.find(character, actor.gunner) : actor)?.artillery,
};

export const hasGun = (crew: Crew): boolean => gunOf(crew) !== undefined;

export const unloaded = (piece: Gun | undefined): Objection | false =>
  piece?.loaded === false && forbidden(notLoaded({ name: piece.name }));

/** Reloading starts with the next round. `model` is the homebrew row that the shot was given, and wins over the sheet. */
export function discharge(stage: Stage, piece: Gun, model?: (typeof gunTable.rows)[number]): void {
  const loader = loaderTable.rows.find(({ id }) => id === (model?.figures.loader ?? piece.loader));
  const rounds = loader?.rounds;
  const round = rounds && stage.round + rounds + 1;
  stage.set(piece, { loaded: false, reloadRound: round, served: undefined, loader: piece.loader ?? loader?.id });
  if (rounds && round) stage.tell(say.reloading({ rounds, round }));
  checkAfterUse(stage, piece);
}

export const reloadBinding = bind(reload, {
  actor: [gun, character],
  overt: true,
  inputs: { trait: gunnery, loader: ofGun("loader"), missingCrew: ofGun("missingCrew") },
  writes: t(
    "A success loads the gun; after a failure, the test is due again next round.",
    "Une réussite charge la pièce ; après un échec, le jet revient au round suivant.",
  ),
  suits: (crew) => gunOf(crew)?.loaded === false,
  objections(crew) {
    const { name = "", loaded, reloadRound: round = 0 } = gunOf(crew) ?? {};
    return [!loaded && round > crew.stage.round && irregular(tooEarly({ name, round }))];
  },
  apply({ actor, outcome: { success } }, stage) {
    const piece = gunOf({ actor, stage });
    if (!piece || piece.loaded) return;
    stage.set(piece, { loaded: success, reloadRound: success ? undefined : stage.round + 1 });
  },
  followUps: (tasks, { actor }, stage) => (gunOf({ actor, stage }) ? [] : tasks),
});

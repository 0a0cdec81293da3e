import {
  badInput,
  bind,
  from,
  notAllowed,
  phrase,
  quote,
  type Sheet,
  type Stage,
  type StageView,
  t,
} from "../../../engine/index.ts";
import { blueprint } from "../gizmos/blueprint.ts";
import { build } from "../gizmos/build.ts";
import { buildableHand } from "../gizmos/construction.ts";
import { startingGizmo } from "../gizmos/starting-gizmo.ts";
import { study } from "../gizmos/study.ts";
import { MINUTES_A_DAY } from "./calendar.ts";
import { gizmo } from "./devices.ts";
import { type Character, character, coordinationOf, names } from "./people.ts";
import { plan, recipe } from "./records.ts";
import { about, nameOption, spend } from "./spending.ts";

const words = {
  barred: phrase("{name} will never understand {work}.", "{name} ne comprendra jamais {work}."),
  unread: phrase(
    "{name} must first study {work}, the work of {owner}.",
    "{name} doit d'abord étudier {work}, qui est l'œuvre de {owner}.",
  ),
  unfit: phrase(
    "{name} is not a character with this trait: {trait}.",
    "{name} n'est pas un personnage doté de ce trait : {trait}.",
  ),
  mismatch: t(
    "it must name as many people as there are assistants' dice.",
    "elle doit nommer autant de personnages qu'il y a de dés d'assistants.",
  ),
};

type Names = readonly string[] | undefined;
type Work = Sheet<typeof plan> | Sheet<typeof recipe>;
type Desk = { actor: Character | undefined; target: Work | undefined };

const knows = ({ name }: Character, { owner, understoodBy }: Work) => owner === name || understoodBy.includes(name);

function checkNotBarred({ actor, target }: Desk): void {
  if (target && actor?.barred.includes(target.name))
    throw notAllowed(words.barred({ name: actor.name, work: quote(target.name) }));
}

/** Someone else's work must be studied first. That of nobody in the scene is taken as known. */
export function checkKnown({ actor, target }: Desk): void {
  checkNotBarred({ actor, target });
  if (!actor || !target?.owner || knows(actor, target)) return;
  throw notAllowed(words.unread({ name: actor.name, work: quote(target.name), owner: target.owner }));
}

const team = names(t("Team", "Équipe"), "character")
  .prominent()
  .explained(t("The assistants, by name.", "Les assistants, par leur nom."));

const teamDice = (trait: "science" | "tinkering") => ({
  about: t("The dice of those whom “team” names", "Les dés des personnages que nomme « team »"),
  value({ given, stage }: { given: { team?: Names }; stage: StageView }) {
    return given.team?.map((name) => {
      const dice = stage.find(character, name)?.[trait];
      if (!dice)
        throw badInput("team", words.unfit({ name: quote(name), trait: character.fields[trait].label })).about(
          "team",
          team.label,
        );
      return dice;
    });
  },
});

function checkTeam({ given: { team, assistants } }: { given: Partial<Record<"team" | "assistants", Names>> }): void {
  if (team && assistants && team.length !== assistants.length) throw badInput("team", words.mismatch);
}

export function addDementia(stage: Stage, name: string | undefined): void {
  const person = stage.find(character, name);
  if (person) stage.set(person, { dementias: person.dementias + 1 });
}

const startingBinding = bind(startingGizmo, {
  actor: [character],
  options: { name: nameOption },
  inputs: {
    trait: from("actor", "science"),
    coordination: {
      about: t("The number of dice in the actor's science", "Le nombre de dés en science de l'acteur"),
      value: ({ actor }) => coordinationOf(actor?.science),
    },
  },
  writes: t("A new gizmo.", "Un nouveau gadget."),
  suits: ({ actor }) => actor?.science !== undefined,
  apply({ actor, input, options, outcome }, stage) {
    const made = stage.add(gizmo, options.name || "Machine", { owner: actor?.name, reliability: outcome.reliability });
    spend(stage, actor, { text: about(made.name, startingGizmo.headline(outcome, input)) });
  },
});

const studyBinding = bind(study, {
  actor: [character],
  target: [plan, recipe],
  inputs: {
    trait: {
      about: t(
        "The actor's science, or alchemy for a formula",
        "La science de l'acteur, ou son alchimie pour une formule",
      ),
      value: ({ actor, target }) => (target?.kind === "formula" ? actor?.alchemy : actor?.science),
    },
    tn: from("target", "tn"),
    hand: {
      about: t("The hand of the target plan", "La main du plan visé"),
      value: ({ target }) => (target?.kind === "plan" ? target.hand : undefined),
    },
    hours: {
      about: t("The target formula's preparation time", "Le temps de préparation de la formule visée"),
      value: ({ target }) =>
        target?.kind === "formula" && target.minutes !== undefined ? target.minutes / 60 : undefined,
    },
    elixir: from("target", "elixir"),
  },
  writes: t(
    "Who understands the target, or the actor's plans barred for ever; the clock and the ledger.",
    "Qui comprend la cible, ou les plans à jamais incompris de l'acteur ; l'horloge et le registre.",
  ),
  suits: ({ actor, target }) => !(actor && target && knows(actor, target)),
  check: checkNotBarred,
  apply({ actor, target, input, outcome }, stage) {
    if (actor && target && outcome.result === "never") stage.set(actor, { barred: [...actor.barred, target.name] });
    if (actor && target && outcome.success && !knows(actor, target)) {
      stage.set(target, { understoodBy: [...target.understoodBy, actor.name] });
      if (target.kind === "formula") stage.set(actor, { formulas: actor.formulas + 1 });
    }
    spend(stage, actor, { text: about(target?.name, study.headline(outcome, input)), minutes: outcome.hours * 60 });
  },
});

const blueprintBinding = bind(blueprint, {
  actor: [character],
  options: { name: nameOption, team },
  inputs: { trait: from("actor", "science"), lab: from("actor", "lab"), assistants: teamDice("science") },
  writes: t(
    "A new plan, or a day lost; the team's dementias; the ledger.",
    "Un nouveau plan, ou une journée perdue ; les démences de l'équipe ; le registre.",
  ),
  suits: ({ actor }) => actor?.science !== undefined,
  check: checkTeam,
  apply({ actor, input, options, outcome }, stage) {
    if (outcome.groupDementia) for (const name of [actor?.name, ...options.team]) addDementia(stage, name);
    for (const number of outcome.dementedAssistants) addDementia(stage, options.team[number - 1]);
    const sheet = { owner: actor?.name, hand: buildableHand(input.needed), reliability: outcome.reliability };
    const name = outcome.achieved ? stage.add(plan, options.name || "Plan", sheet).name : options.name;
    spend(stage, actor, {
      text: about(name, blueprint.headline(outcome, input)),
      minutes: outcome.daysLost * MINUTES_A_DAY,
    });
  },
  followUps: (tasks, _, stage) => tasks.map((task) => ({ ...task, target: stage.all(plan).at(-1)?.name, input: {} })),
});

const buildBinding = bind(build, {
  actor: [character],
  target: [plan],
  options: { name: nameOption, team },
  inputs: {
    trait: from("actor", "tinkering"),
    tn: from("target", "tn"),
    hand: from("target", "hand"),
    reliability: from("target", "reliability"),
    assistants: teamDice("tinkering"),
  },
  writes: t("A new gizmo, and the ledger.", "Un nouveau gadget, et le registre."),
  check(situation) {
    checkTeam(situation);
    checkKnown(situation);
  },
  apply({ actor, target, input, options, outcome }, stage) {
    const wanted = options.name || (target ? `${target.name} (machine)` : "Machine");
    const sheet = { owner: actor?.name, tn: input.tn, reliability: outcome.reliability };
    const name = outcome.success ? stage.add(gizmo, wanted, sheet).name : target?.name;
    spend(stage, actor, { text: about(name, build.headline(outcome, input)) });
  },
});

export const inventingBindings = [startingBinding, studyBinding, blueprintBinding, buildBinding];

import { bind, from, type Hand, house, irregular, phrase, type Stage, steps, t } from "../../../engine/index.ts";
import { blueprint } from "../gizmos/blueprint.ts";
import { build } from "../gizmos/build.ts";
import { buildableHand } from "../gizmos/construction.ts";
import { makesField as makes } from "../gizmos/design.ts";
import { startingGizmo } from "../gizmos/starting-gizmo.ts";
import { MINUTES_A_DAY } from "./calendar.ts";
import { designOf, makeGizmo } from "./making.ts";
import { character, coordinationOf } from "./people.ts";
import { plan } from "./records.ts";
import { nameOption, spend } from "./spending.ts";
import { checkKnown, knows, studyBinding } from "./studying.ts";
import { teamwork } from "./team.ts";

const say = steps("deadlands.inventing", {
  effort: house(
    "The text sets neither time nor cost. By the Marshal's figures, the work takes {minutes:minutes} and {money:dollars}, come what may.",
    "Le texte ne fixe ni durée ni coût. D'après le Marshal, le travail demande {minutes:minutes} et {money:dollars}, quoi qu'il arrive.",
  ),
});

const words = {
  undrawn: phrase("The plans of {name} are not drawn up yet.", "Les plans de {name} ne sont pas encore conçus."),
  drawn: phrase("The plans of {name} are drawn up already.", "Les plans de {name} sont déjà conçus."),
  designed: t("The plans are good.", "Les plans sont bons."),
  notDesigned: t("The plans come to nothing.", "Les plans n'aboutissent pas."),
  built: t("The gizmo is built.", "La machine est construite."),
  notBuilt: t("The construction fails.", "La construction échoue."),
};

export function addDementia(stage: Stage, name: string | undefined): void {
  const person = stage.find(character, name);
  if (person) stage.set(person, { dementias: person.dementias + 1 });
}

function effortOf(stage: Stage, { hours = 0, cost: money = 0 }: Record<"hours" | "cost", number | undefined>) {
  const effort = { minutes: hours * 60, money };
  if (hours > 0 || money > 0) stage.tell(say.effort(effort));
  return effort;
}

const startingBinding = bind(startingGizmo, {
  actor: [character],
  options: { name: nameOption, makes },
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
    const sheet = { owner: actor?.name, reliability: outcome.reliability };
    const { name } = makeGizmo(stage, options.name ?? "Machine", { makes: options.makes }, sheet);
    spend(stage, actor, { subject: name, text: startingGizmo.headline(outcome, input) });
  },
});

const designers = teamwork(blueprint.id, "science");
const { designHours, designCost, buildHours, buildCost } = plan.fields;

const blueprintBinding = bind(blueprint, {
  actor: [character],
  target: [plan],
  alone: true,
  byOwner: true,
  options: { name: nameOption, makes, ...designers.options, hours: designHours, cost: designCost },
  inputs: {
    trait: from("actor", "science"),
    lab: from("actor", "lab"),
    assistants: designers.dice,
    needed: {
      about: t("The hand of the target plan", "La main du plan visé"),
      value: ({ target }) => target?.hand as Hand | undefined,
    },
    makes: from("target", "makes"),
    hours: from("target", "designHours"),
    cost: from("target", "designCost"),
  },
  writes: t(
    "The target plan's reliability, or else a new plan; or a day lost. The team's dementias; the actor's money, the clock and the ledger.",
    "La fiabilité du plan visé, ou à défaut un nouveau plan ; ou une journée perdue. Les démences de l'équipe ; l'argent de l'acteur, l'horloge et le registre.",
  ),
  // An owner whose sheet has no science is asked for the dice, or their plan would have no way forward.
  suits: ({ actor, target }) =>
    (actor?.science !== undefined || (target !== undefined && target.owner === actor?.name)) &&
    target?.reliability === undefined,
  spread: designers.spread,
  check: designers.check,
  objections: ({ target }) => [target?.reliability !== undefined && irregular(words.drawn({ name: target.name }))],
  told: ({ outcome }) => (outcome.achieved ? words.designed : words.notDesigned),
  apply({ actor, target, input, options, outcome }, stage) {
    if (outcome.groupDementia) for (const name of [actor?.name, ...options.team]) addDementia(stage, name);
    for (const number of outcome.dementedAssistants) addDementia(stage, options.team[number - 1]);
    let subject = target?.name ?? options.name;
    if (outcome.achieved) {
      const owner = target?.owner ?? actor?.name;
      const sheet = {
        owner,
        makes: options.makes,
        hand: buildableHand(input.needed),
        reliability: outcome.reliability,
      };
      const drawn = target ? stage.set(target, sheet) : stage.add(plan, subject ?? "Plan", sheet);
      if (actor && !knows(actor, drawn)) stage.set(drawn, { understoodBy: [...drawn.understoodBy, actor.name] });
      subject = drawn.name;
    }
    // A chief who fails loses a day, and the work never begins.
    const effort = outcome.daysLost > 0 ? { minutes: outcome.daysLost * MINUTES_A_DAY } : effortOf(stage, options);
    spend(stage, actor, { subject, text: blueprint.headline(outcome, input), ...effort });
  },
  followUps: (tasks, { target }, stage) =>
    tasks.map((task) => ({ ...task, target: (target ?? stage.all(plan).at(-1))?.name, input: {} })),
});

const builders = teamwork(build.id, "tinkering");

const buildBinding = bind(build, {
  actor: [character],
  target: [plan],
  byOwner: true,
  options: { name: nameOption, makes, ...builders.options, hours: buildHours, cost: buildCost },
  inputs: {
    trait: from("actor", "tinkering"),
    tn: from("target", "tn"),
    hand: from("target", "hand"),
    reliability: from("target", "reliability"),
    assistants: builders.dice,
    makes: from("target", "makes"),
    hours: from("target", "buildHours"),
    cost: from("target", "buildCost"),
  },
  writes: t(
    "A new vehicle, gun, weapon or device, with the plan's figures; the actor's money, the clock and the ledger.",
    "Un nouveau véhicule, une pièce, une arme ou un appareil, aux chiffres du plan ; l'argent de l'acteur, l'horloge et le registre.",
  ),
  spread: builders.spread,
  check(situation) {
    builders.check(situation);
    checkKnown(situation);
  },
  objections: ({ target }) => [
    target && target.reliability === undefined && irregular(words.undrawn({ name: target.name })),
  ],
  told: ({ outcome }) => (outcome.success ? words.built : words.notBuilt),
  apply({ actor, target, input, options, outcome }, stage) {
    const wanted = options.name ?? target?.product ?? (target ? `${target.name} (machine)` : "Machine");
    const sheet = { owner: actor?.name, tn: input.tn, reliability: outcome.reliability };
    const made = outcome.success ? makeGizmo(stage, wanted, designOf({ ...target }, options.makes), sheet) : target;
    spend(stage, actor, { subject: made?.name, text: build.headline(outcome, input), ...effortOf(stage, options) });
  },
});

export const inventingBindings = [startingBinding, studyBinding, blueprintBinding, buildBinding];

import { bind, from, notAllowed, phrase, quote, type Sheet, t } from "../../../engine/index.ts";
import { study } from "../gizmos/study.ts";
import { type Character, character } from "./people.ts";
import { plan, recipe } from "./records.ts";
import { spend } from "./spending.ts";

const words = {
  barred: phrase("{name} will never understand {work}.", "{name} ne comprendra jamais {work}."),
  unread: phrase(
    "{name} must first study {work}, the work of {owner}.",
    "{name} doit d'abord étudier {work}, qui est l'œuvre de {owner}.",
  ),
};

type Work = Sheet<typeof plan> | Sheet<typeof recipe>;
type Desk = { actor: Character | undefined; target: Work | undefined };

export const knows = ({ name }: Character, { owner, understoodBy }: Work) =>
  owner === name || understoodBy.includes(name);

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

export const studyBinding = bind(study, {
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
    spend(stage, actor, { subject: target?.name, text: study.headline(outcome, input), minutes: outcome.hours * 60 });
  },
});

import { bind, defineRule, from, notAllowed, phrase, t } from "../../../engine/index.ts";
import { reliability, SEVERITIES } from "../basics/reliability.ts";
import { alchemist } from "../elixirs/alchemist.ts";
import { brew, forMortals } from "../elixirs/brew.ts";
import { formula } from "../elixirs/formula.ts";
import { ingredients } from "../elixirs/ingredients.ts";
import { philosopherStone } from "../elixirs/philosopher-stone.ts";
import { addDementia, checkKnown } from "./inventing.ts";
import { type Character, character, coordinationOf } from "./people.ts";
import { batch, recipe } from "./records.ts";
import { about, nameOption, spend, useStock } from "./spending.ts";

const words = {
  noDose: phrase("There is no dose of {name} left.", "Il ne reste aucune dose de {name}."),
  harrowed: phrase(
    "{name} is harrowed: only a special works.",
    "{name} fait partie des déterrés : seule une spéciale fait effet.",
  ),
  works: t("The elixir works.", "L'élixir fait effet."),
  fails: phrase("The elixir goes wrong: a {severity}.", "L'élixir tourne mal : {severity}."),
};

const ALCHEMY = from("actor", "alchemy");
const isAlchemist = ({ actor }: { actor: Character | undefined }) => actor?.alchemy !== undefined;

const alchemistBinding = bind(alchemist, {
  actor: [character],
  inputs: {
    coordination: {
      about: t("The number of dice in the actor's alchemy", "Le nombre de dés en alchimie de l'acteur"),
      value: ({ actor }) => coordinationOf(actor?.alchemy),
    },
  },
  writes: t("The actor's formulas and stones.", "Les formules et les pierres de l'acteur."),
  suits: (situation) => isAlchemist(situation) && situation.actor?.stones === undefined,
  apply({ actor, input, outcome }, stage) {
    if (actor) stage.set(actor, outcome);
    spend(stage, actor, { text: alchemist.headline(outcome, input) });
  },
});

const stoneBinding = bind(philosopherStone, {
  actor: [character],
  inputs: { trait: ALCHEMY },
  writes: t(
    "The actor's ghost rock, wind and stones; the clock and the ledger.",
    "La roche fantôme, le souffle et les pierres de l'acteur ; l'horloge et le registre.",
  ),
  suits: isAlchemist,
  apply({ actor, input, outcome }, stage) {
    // The time goes by first, so that a midnight at the crucible gives back none of this blood.
    spend(stage, actor, { text: philosopherStone.headline(outcome, input), minutes: outcome.minutes });
    const tired = stage.find(character, actor?.name);
    if (!tired) return;
    // An override may have put the wind above what the sheet began with.
    const maxWind = tired.wind === undefined ? tired.maxWind : Math.max(tired.maxWind ?? 0, tired.wind);
    stage.set(tired, { maxWind, stones: (tired.stones ?? 0) + outcome.stones });
    useStock(stage, useStock(stage, tired, "ghostRock", outcome.ghostRock), "wind", outcome.windLost);
  },
});

const formulaBinding = bind(formula, {
  actor: [character],
  target: [recipe],
  alone: true,
  options: { name: nameOption },
  inputs: { trait: ALCHEMY, knownFormulas: from("target", "version") },
  writes: t(
    "A new formula, which improves on the target if there is one; the actor's formulas and dementias; the clock and the ledger.",
    "Une nouvelle formule, qui améliore la cible s'il y en a une ; les formules et les démences de l'acteur ; l'horloge et le registre.",
  ),
  suits: isAlchemist,
  check: checkKnown,
  apply({ actor, target, input, options, outcome }, stage) {
    const { achieved, hand, reliability, boosted, sideEffect } = outcome;
    let name = options.name || (target?.name ?? input.elixir?.id);
    if (achieved && hand) {
      const sheet = { owner: actor?.name, hand, reliability, boosted, sideEffect, elixir: input.elixir?.id };
      name = stage.add(recipe, name ?? "Elixir", { ...sheet, version: input.knownFormulas + 1 }).name;
      if (actor) stage.set(actor, { formulas: actor.formulas + 1 });
    }
    if (outcome.dementia) addDementia(stage, actor?.name);
    spend(stage, actor, { text: about(name, formula.headline(outcome, input)), minutes: outcome.minutes });
  },
  followUps: (tasks, _, stage) => tasks.map((task) => ({ ...task, target: stage.all(recipe).at(-1)?.name, input: {} })),
});

const ingredientsBinding = bind(ingredients, {
  actor: [character],
  target: [recipe],
  writes: t(
    "The lowest cost goes on the target formula, to be paid for each dose brewed. With no target, the actor pays it at once.",
    "Le coût minimal est noté sur la formule visée, et payé à chaque dose préparée. Sans cible, l'acteur le paie aussitôt.",
  ),
  apply({ actor, target, input, outcome }, stage) {
    if (target) stage.set(target, { cost: outcome.costMin });
    spend(stage, actor, {
      text: about(target?.name, ingredients.headline(outcome, input)),
      money: target ? 0 : outcome.costMin,
    });
  },
});

const brewBinding = bind(brew, {
  actor: [character],
  target: [recipe],
  options: { name: nameOption },
  inputs: {
    trait: ALCHEMY,
    tn: from("target", "tn"),
    minutes: from("target", "minutes"),
    stones: from("target", "stones"),
    reliability: from("target", "reliability"),
    elixir: from("target", "elixir"),
  },
  writes: t(
    "New doses; the actor's stones and money; the figures that the formula lacked; the clock and the ledger.",
    "De nouvelles doses ; les pierres et l'argent de l'acteur ; les chiffres qui manquaient à la formule ; l'horloge et le registre.",
  ),
  check: checkKnown,
  apply({ actor, target, input, options, outcome }, stage) {
    const { doses, reliability, minutes } = outcome;
    if (actor) useStock(stage, actor, "stones", outcome.stonesUsed);
    if (target)
      stage.set(target, {
        tn: target.tn ?? input.tn,
        minutes: target.minutes ?? input.minutes,
        stones: target.stones ?? input.stones,
      });
    const name = target?.name ?? input.elixir?.id ?? "Elixir";
    const quirks = { special: input.harrowed, boosted: target?.boosted, sideEffect: target?.sideEffect };
    if (doses > 0)
      stage.add(batch, options.name || `${name} (doses)`, { owner: actor?.name, doses, reliability, ...quirks });
    const money = (target?.cost ?? 0) * (1 + input.extraDoses);
    spend(stage, actor, { text: about(options.name || name, brew.headline(outcome, input)), minutes, money });
  },
});

// Not in the text: the base game's reliability check, for a dose.
const drink = defineRule({
  ...reliability,
  id: "deadlands.drink",
  title: t("Drink an elixir", "Boire un élixir"),
  summary: t("Use up a dose, with its reliability check.", "Consommer une dose, avec son jet de fiabilité."),
  headline: ({ severity }) => (severity ? words.fails({ severity: SEVERITIES[severity] }) : words.works),
});

const drinkBinding = bind(drink, {
  actor: [character],
  target: [batch],
  overt: true,
  inputs: {
    reliability: {
      about: t(
        "The target's; 5 less for a mortal who drinks a special",
        "Celle de la cible ; 5 de moins pour un mortel qui boit une spéciale",
      ),
      value: ({ actor, target }) =>
        target?.reliability !== undefined && target.special && !actor?.harrowed
          ? forMortals(target.reliability)
          : target?.reliability,
    },
  },
  writes: t("The target has one dose less.", "La cible compte une dose de moins."),
  check({ actor, target }) {
    if (target?.doses === 0) throw notAllowed(words.noDose({ name: target.name }));
    if (actor?.harrowed && target && !target.special) throw notAllowed(words.harrowed({ name: actor.name }));
  },
  apply({ actor, target, input, outcome }, stage) {
    if (target) stage.set(target, { doses: target.doses - 1 });
    spend(stage, actor, { text: about(target?.name, drink.headline(outcome, input)) });
  },
});

export const alchemyBindings = [
  alchemistBinding,
  stoneBinding,
  formulaBinding,
  ingredientsBinding,
  brewBinding,
  drinkBinding,
];

import { bind, field, from, irregular, phrase, t } from "../../../engine/index.ts";
import { alchemist } from "../elixirs/alchemist.ts";
import { brew } from "../elixirs/brew.ts";
import { formula } from "../elixirs/formula.ts";
import { ingredients } from "../elixirs/ingredients.ts";
import { philosopherStone } from "../elixirs/philosopher-stone.ts";
import { drinkBinding } from "./drinking.ts";
import { addDementia } from "./inventing.ts";
import { type Character, character, coordinationOf } from "./people.ts";
import { batch, recipe } from "./records.ts";
import { nameOption, spend, useStock } from "./spending.ts";
import { checkKnown } from "./studying.ts";

const drawn = phrase("The ingredients of {name} are known already.", "Les ingrédients de {name} sont déjà connus.");
const TO_PAY = t("Draw the ingredients, and pay for them", "Tirer les ingrédients, et les payer");

const TOLD = {
  found: t("The formula is found.", "La formule est trouvée."),
  notFound: t("No formula comes of it.", "Aucune formule n'en sort."),
  brewed: t("The elixir is ready.", "L'élixir est prêt."),
  spoilt: t("The brew is spoilt.", "La préparation est ratée."),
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
  told: ({ outcome }) => (outcome.achieved ? TOLD.found : TOLD.notFound),
  apply({ actor, target, input, options, outcome }, stage) {
    const { achieved, hand, reliability, boosted, sideEffect } = outcome;
    let name = options.name || (target?.name ?? input.elixir?.id);
    if (achieved && hand) {
      const sheet = { owner: actor?.name, hand, reliability, boosted, sideEffect, elixir: input.elixir?.id };
      name = stage.add(recipe, name ?? "Elixir", { ...sheet, version: input.knownFormulas + 1 }).name;
      if (actor) stage.set(actor, { formulas: actor.formulas + 1 });
    }
    if (outcome.dementia) addDementia(stage, actor?.name);
    spend(stage, actor, { subject: name, text: formula.headline(outcome, input), minutes: outcome.minutes });
  },
  followUps: (tasks, _, stage) => tasks.map((task) => ({ ...task, target: stage.all(recipe).at(-1)?.name, input: {} })),
});

const ingredientsBinding = bind(ingredients, {
  actor: [character],
  target: [recipe],
  byOwner: true,
  options: { doses: field.integer(t("Doses to pay for now", "Doses à payer aussitôt"), { max: 1000 }).optional() },
  inputs: { count: from("target", "ingredients") },
  writes: t(
    "The lowest cost goes on the target formula, to be paid for each dose brewed. With no target, the actor pays for a dose at once.",
    "Le coût minimal est noté sur la formule visée, et payé à chaque dose préparée. Sans cible, l'acteur paie aussitôt une dose.",
  ),
  suits: ({ target }) => target?.cost === undefined,
  objections: ({ target }) => [target?.cost !== undefined && irregular(drawn({ name: target.name }))],
  apply({ actor, target, input, options: { doses = target ? 0 : 1 }, outcome }, stage) {
    if (target) stage.set(target, { cost: outcome.costMin });
    spend(stage, actor, {
      subject: target?.name,
      text: ingredients.headline(outcome, input),
      money: doses * outcome.costMin,
    });
  },
});

const brewBinding = bind(brew, {
  actor: [character],
  target: [recipe],
  byOwner: true,
  options: { name: nameOption, cost: recipe.fields.cost },
  inputs: {
    trait: ALCHEMY,
    cost: from("target", "cost"),
    tn: from("target", "tn"),
    minutes: from("target", "minutes"),
    stones: from("target", "stones"),
    reliability: from("target", "reliability"),
    elixir: from("target", "elixir"),
  },
  writes: t(
    "New doses; the actor's stones and money; the figures that the formula lacked, and its ingredients if they were not drawn; the clock and the ledger.",
    "De nouvelles doses ; les pierres et l'argent de l'acteur ; les chiffres qui manquaient à la formule, et ses ingrédients s'ils n'étaient pas tirés ; l'horloge et le registre.",
  ),
  check: checkKnown,
  told: ({ outcome }) => (outcome.doses > 0 ? TOLD.brewed : TOLD.spoilt),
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
    const brewed = 1 + input.extraDoses;
    const money = (options.cost ?? 0) * brewed;
    spend(stage, actor, { subject: options.name || name, text: brew.headline(outcome, input), minutes, money });
    if (options.cost !== undefined || actor?.money === undefined) return;
    const shopping = { rule: ingredients.id, actor: actor.name, target: target?.name, input: { doses: brewed } };
    // With no formula they may have been bought beforehand, and the game master then sets this aside.
    if (target) stage.perform(shopping);
    else stage.raise({ ...shopping, text: TO_PAY });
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

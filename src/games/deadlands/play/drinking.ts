import { bind, defineRule, notAllowed, phrase, t } from "../../../engine/index.ts";
import { reliability, SEVERITIES } from "../basics/reliability.ts";
import { forMortals } from "../elixirs/brew.ts";
import { character } from "./people.ts";
import { batch } from "./records.ts";
import { notTheirs, spend } from "./spending.ts";

const words = {
  noDose: phrase("There is no dose of {name} left.", "Il ne reste aucune dose de {name}."),
  harrowed: phrase(
    "{name} is harrowed: only a special works.",
    "{name} fait partie des déterrés : seule une spéciale fait effet.",
  ),
  works: t("The elixir works.", "L'élixir fait effet."),
  fails: phrase("The elixir goes wrong: a {severity}.", "L'élixir tourne mal : {severity}."),
};

// Not in the text: the base game's reliability check, for a dose.
const drink = defineRule({
  ...reliability,
  id: "deadlands.drink",
  title: t("Drink an elixir", "Boire un élixir"),
  summary: t("Use up a dose, with its reliability check.", "Consommer une dose, avec son jet de fiabilité."),
  headline: ({ severity }) => (severity ? words.fails({ severity: SEVERITIES[severity] }) : words.works),
});

export const drinkBinding = bind(drink, {
  actor: [character],
  target: [batch],
  byOwner: true,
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
  suits: ({ target }) => target?.doses !== 0,
  check({ actor, target }) {
    if (target?.doses === 0) throw notAllowed(words.noDose({ name: target.name }));
    if (actor?.harrowed && target && !target.special) throw notAllowed(words.harrowed({ name: actor.name }));
  },
  objections: (situation) => [notTheirs(situation)],
  apply({ actor, target, input, outcome }, stage) {
    if (target) stage.set(target, { doses: target.doses - 1 });
    spend(stage, actor, { subject: target?.name, text: drink.headline(outcome, input) });
  },
});

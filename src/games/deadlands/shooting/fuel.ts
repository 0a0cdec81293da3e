import { defineRule, defineTable, field, out, phrase, printed, steps, t } from "../../../engine/index.ts";
import { rowChoice } from "../row-choice.ts";
import { milesField } from "../vehicles/fields.ts";

const ROWS = [
  { id: "refined", name: t("refined ghost rock", "roche fantôme raffinée"), factor: 1 },
  { id: "raw", name: t("raw ghost rock", "roche fantôme non raffinée"), factor: 2 },
  { id: "coal", name: t("coal", "charbon"), factor: 50 },
  { id: "wood", name: t("wood", "bois"), factor: 100 },
] as const;

const say = steps("deadlands.fuel", {
  refined: printed(
    "At {per100|# nugget|# nuggets} for 100 miles, a trip of {miles|# mile|# miles} takes {nuggets}.",
    "À {per100|# galet|# galets} aux 100 miles, un trajet de {miles|# mile|# miles} en demande {nuggets}.",
  ),
  poorer: printed(
    "It takes {factor} times as much {fuel}: {quantity}.",
    "En {fuel}, il en faut {factor} fois plus : {quantity}.",
  ),
});

const words = {
  fuel: t("Fuel", "Combustible"),
  result: phrase(
    "The trip burns {quantity|# unit|# units} of {fuel}.",
    "Le trajet consomme {quantity|# unité|# unités} de {fuel}.",
  ),
};

export const fuelTable = defineTable({
  name: "fuels",
  title: t("Fuels", "Combustibles"),
  rows: ROWS,
  columns: {
    fuel: { label: words.fuel, cell: ({ name }) => name },
    factor: { label: t("Quantity ×", "Quantité ×"), cell: ({ factor }) => factor },
  },
  usedBy: ({ id }) => ({ "deadlands.fuel": { fuel: id } }),
});

export const per100Field = field.number(t("Nuggets for 100 miles", "Galets aux 100 miles"), { max: 10_000 });
const fuelField = rowChoice(words.fuel, fuelTable).default("refined");

// Source: deadlands.txt, lines 266–274.
export const fuel = defineRule({
  id: "deadlands.fuel",
  title: words.fuel,
  summary: t("How much a trip burns.", "Ce que consomme un trajet."),
  keywords: t("coal, consumption", "carburant, charbon, consommation"),
  input: { miles: milesField, per100: per100Field, fuel: fuelField.prominent() },
  outcome: { quantity: out.number(t("Quantity", "Quantité")).key() },
  example: { miles: 250, per100: 2, fuel: "coal" },

  resolve({ miles, per100, fuel }, { tell, cite }) {
    const nuggets = (miles / 100) * per100;
    const quantity = nuggets * fuel.factor;
    cite(fuelTable, fuel);
    tell(say.refined({ per100, miles, nuggets }));
    if (fuel.factor > 1) tell(say.poorer({ factor: fuel.factor, fuel: fuel.name, quantity }));
    return { quantity };
  },

  headline: ({ quantity }, { fuel }) => words.result({ quantity, fuel: fuel.name }),
});

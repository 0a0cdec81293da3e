// What the workshop's shelves hold.
import { defineKind, field, owner as ownedBy, type Text, t } from "../../../engine/index.ts";
import { neededField } from "../basics/cards.ts";
import { reliabilityField } from "../basics/reliability.ts";
import { ELIXIR, elixirField, elixirTable } from "../elixirs/elixir-table.ts";
import { ingredients } from "../elixirs/ingredients.ts";
import { constructionInput } from "../gizmos/construction.ts";
import { DESIGN } from "../gizmos/design.ts";
import { CARRIER, carrierTable } from "../mail-order/carriers.ts";
import { GIZMO } from "../mail-order/gizmo-table.ts";
import { channelTable, order } from "../mail-order/order.ts";
import { idChoice } from "../row-choice.ts";
import { milesField } from "../vehicles/fields.ts";
import { itemSent } from "./mechanism.ts";
import { names, tally } from "./people.ts";
import { dollars } from "./spending.ts";

const owner = ownedBy.prominent();
const reliability = reliabilityField.optional().prominent();
const understoodBy = names(t("Also understood by", "Compris aussi par"), "character");
const tn = constructionInput.tn.optional().prominent();

const QUIRKS = {
  boosted: field.flag(t("Stronger", "Plus puissant")),
  sideEffect: field.flag(t("Side effect", "Effet secondaire")),
};

const hours = (label: Text) => field.number(label, { max: 100_000, unit: "hours" }).optional();
const { makes, ...FIGURES } = DESIGN;

const UNDRAWN = t("to be drawn up", "à concevoir");

export const plan = defineKind({
  id: "plan",
  title: t("Plan", "Plan"),
  fields: {
    owner,
    makes,
    hand: constructionInput.hand,
    tn,
    reliability: reliability.explained(
      t(
        "Leave it empty for plans that are still to be drawn up.",
        "À laisser vide tant que les plans restent à concevoir.",
      ),
    ),
    designHours: hours(t("Time to design", "Temps de conception")),
    designCost: dollars(t("Cost of designing", "Coût de la conception")),
    buildHours: hours(t("Time to build", "Temps de construction")).prominent(),
    buildCost: dollars(t("Cost of building", "Coût de la construction")).prominent(),
    product: field.text(t("Gizmo's name", "Nom du gadget"), 100).optional(),
    ...FIGURES,
    understoodBy,
  },
  conditions: ({ reliability }) => [reliability === undefined && UNDRAWN],
});

export const recipe = defineKind({
  id: "formula",
  title: t("Formula", "Formule"),
  fields: {
    owner,
    hand: neededField.labelled(t("Hand drawn", "Main obtenue")).optional(),
    reliability,
    tn: ELIXIR.tn.optional().prominent(),
    minutes: ELIXIR.minutes.optional().prominent(),
    stones: ELIXIR.stones.optional(),
    cost: dollars(t("Ingredients for a dose", "Ingrédients d'une dose")),
    ingredients: ingredients.input.count.optional().prominent(false),
    ...QUIRKS,
    version: field.integer(t("Version", "Version"), { min: 1, max: 100 }).default(1),
    elixir: elixirField(() => ({})),
    understoodBy,
  },
  follows({ elixir }, stage) {
    const { tn, minutes, stones } = elixir === undefined ? {} : stage.item(elixirTable, elixir).figures;
    return { tn, minutes, stones } as Record<"tn" | "minutes" | "stones", number | undefined>;
  },
});

export const batch = defineKind({
  id: "doses",
  title: t("Doses", "Doses"),
  fields: {
    owner,
    doses: tally(t("Doses left", "Doses restantes")).default(1).prominent(),
    reliability,
    special: field.flag(t("Special for the harrowed", "Spéciale déterrés")),
    ...QUIRKS,
  },
});

export const parcel = defineKind({
  id: "order",
  title: t("Order", "Commande"),
  fields: {
    owner,
    orderDay: field.integer(t("Day of the order", "Jour de la commande"), { min: 1, max: 1e9 }).optional(),
    arrivalDay: field
      .integer(t("Day of arrival", "Jour d'arrivée"), { min: 1, max: 1e9 })
      .optional()
      .prominent()
      .secret(),
    price: GIZMO.price,
    tn,
    reliability,
    // What went wrong with an order is known when it comes, or fails to.
    item: itemSent.secret(),
    extraDays: field.integer(t("Delay", "Retard"), { max: 10_000, unit: "days" }).default(0).secret(),
    channel: idChoice(order.input.channel.label, channelTable).optional(),
    carrier: idChoice(CARRIER, carrierTable).optional(),
    miles: milesField.default(0),
    carriage: dollars(t("Carriage paid", "Transport payé")),
    ...DESIGN,
  },
});

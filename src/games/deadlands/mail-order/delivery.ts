import {
  type Context,
  defineRule,
  field,
  house,
  missingInput,
  note,
  out,
  phrase,
  printed,
  reading,
  steps,
  t,
  type ValuesOf,
} from "../../../engine/index.ts";
import { constructionInput, constructionNote, tellHouseTn } from "../gizmos/construction.ts";
import { rowChoice } from "../row-choice.ts";
import { milesField } from "../vehicles/fields.ts";
import { CARRIER, carrierTable } from "./carriers.ts";
import { gizmoField } from "./gizmo-table.ts";
import { offerQuality } from "./quality.ts";
import { offerTransport } from "./transport.ts";

const MILES_A_DAY_PER_PACE = 8;
const EXPRESS = 2;

const say = steps("deadlands.delivery", {
  later: reading(
    "The second d6 is even, so assembly takes the construction TN plus the first: {tn} + {die} = {buildDays} days.",
    "Le second d6 est pair : le montage dure le SD de construction plus le premier, soit {tn} + {die} = {buildDays} jours.",
  ),
  sooner: reading(
    "The second d6 is odd, so assembly takes the construction TN less the first, {tn} − {die}, and a day at least: {buildDays|# day|# days}.",
    "Le second d6 est impair : le montage dure le SD de construction moins le premier, {tn} − {die}, et un jour au moins : {buildDays|# jour|# jours}.",
  ),
  pickup: printed(
    "Collected in Salt Lake City, it has no journey to make.",
    "Retiré à Salt Lake City, le gadget n'a pas à voyager.",
  ),
  noJourney: printed(
    "With no carrier, the {miles|# mile counts|# miles count} for nothing: name one to have it brought.",
    "Sans transporteur, la distance de {miles|# mile|# miles} ne compte pas : désignez-en un pour le faire livrer.",
  ),
  late: printed(
    "The order's own delay adds {extraDays|# day|# days}.",
    "Le retard de la commande ajoute {extraDays|# jour|# jours}.",
  ),
  journey: printed(
    "The carrier covers 8 × {cruise} = {daily|# mile|# miles} a day: {days|# day|# days} for {miles|# mile|# miles}.",
    "Le transporteur parcourt 8 × {cruise} = {daily|# mile|# miles} par jour : {days|# jour|# jours} pour {miles|# mile|# miles}.",
  ),
  price: printed(
    "{carrier}: {perMile:dollars} a mile, or {price:dollars}.",
    "{carrier} : {perMile:dollars} le mile, soit {price:dollars}.",
  ),
  ownPrice: house(
    "{carrier}: the text gives no price; at {perMile:dollars} a mile, that is {price:dollars}.",
    "{carrier} : le texte ne donne pas de prix ; à {perMile:dollars} le mile, cela fait {price:dollars}.",
  ),
  noRefund: printed(
    "Sent to another station, it can't be refunded.",
    "Livré dans une autre gare, il n'est pas remboursable.",
  ),
  express: printed(
    "Express is twice as fast and twice as dear: {travelDays|# day|# days}, for {cost:dollars}.",
    "L'express va deux fois plus vite et coûte le double : {travelDays|# jour|# jours}, pour {cost:dollars}.",
  ),
});

export const HOW_FAR = t(
  "say how far it has to come from Salt Lake City.",
  "indiquez la distance depuis Salt Lake City.",
);
export const HOW_FAST = t(
  "the journey's length depends on it; give a number above 0.",
  "la durée du trajet en dépend ; donnez un nombre supérieur à 0.",
);

const words = {
  days: t("days of assembly", "jours de montage"),
  sign: t("even adds them, odd takes them off", "pair les ajoute, impair les retire"),
  ready: phrase("The gizmo is ready in {days|# day|# days}.", "Le gadget est prêt en {days|# jour|# jours}."),
  arrives: phrase(
    "The gizmo arrives in {days|# day|# days}, and carriage costs {cost:dollars}.",
    "Le gadget arrive en {days|# jour|# jours}, et le transport coûte {cost:dollars}.",
  ),
};

const input = {
  ...constructionInput,
  carrier: rowChoice(CARRIER, carrierTable).default("pickup").prominent(),
  miles: milesField.default(0).prominent(),
  cruise: field
    .number(t("Carrier's cruising pace", "Allure de croisière du transporteur"), { min: 0.01, max: 5000 })
    .optional()
    .prominent(),
  pricePerMile: field
    .number(t("Price of a mile", "Prix du mile"), { max: 10_000, unit: "dollars" })
    .default(0)
    .explained(
      t(
        "For an outlet or a station, whose price is not printed.",
        "Pour un point de vente ou une gare, dont le prix n'est pas donné.",
      ),
    ),
  express: field.flag(t("Express", "Express")),
  extraDays: field
    .integer(t("Order's delay", "Retard de la commande"), { max: 10_000, unit: "days" })
    .default(0)
    .explained(t("What a minor malfunction added to the order.", "Ce qu'une casse mineure a ajouté à la commande.")),
  gizmo: gizmoField(({ tn }) => ({ tn })),
};

type Journey = Pick<ValuesOf<typeof input>, "carrier" | "miles" | "pricePerMile" | "express">;

export const carriageCost = ({ carrier, miles, pricePerMile, express }: Journey): number =>
  miles * (carrier.perMile ?? pricePerMile) * (express ? EXPRESS : 1);

export const daysUntilDelivery = (
  { buildDays, travelDays }: { buildDays: number; travelDays: number },
  { extraDays }: { extraDays: number },
): number => buildDays + travelDays + extraDays;

function carry(journey: ValuesOf<typeof input>, { tell }: Context) {
  const { carrier, miles, cruise, pricePerMile, express } = journey;
  if (carrier.id === "pickup") {
    tell(say.pickup());
    if (miles > 0) tell(say.noJourney({ miles }));
    return { travelDays: 0, cost: 0 };
  }
  if (cruise === undefined) throw missingInput("cruise", HOW_FAST);
  const [daily, perMile] = [MILES_A_DAY_PER_PACE * cruise, carrier.perMile ?? pricePerMile];
  const [days, price] = [miles / daily, carriageCost({ ...journey, express: false })];
  tell(say.journey({ cruise, daily, days, miles }));
  tell((carrier.perMile === null ? say.ownPrice : say.price)({ carrier: carrier.name, perMile, price }));
  if (carrier.id === "rail") tell(say.noRefund());
  if (!express) return { travelDays: days, cost: price };
  const rushed = { travelDays: days / EXPRESS, cost: carriageCost(journey) };
  tell(say.express(rushed));
  return rushed;
}

function rollAssembly(tn: number, { chance, tell }: Context): number {
  const die = chance.die(6, words.days);
  const later = chance.die(6, words.sign) % 2 === 0;
  const buildDays = Math.max(1, later ? tn + die : tn - die);
  tell((later ? say.later : say.sooner)({ tn, die, buildDays }));
  return buildDays;
}

// Source: deadlands.txt, lines 372–392.
export const delivery = defineRule({
  id: "deadlands.delivery",
  title: t("Delivery", "Livraison"),
  summary: t(
    "How long an order takes to assemble and carry, and at what cost.",
    "Le temps de montage et de transport d'une commande, et son coût.",
  ),
  keywords: t("shipping, parcel", "livrer, colis, délai"),
  input,
  outcome: {
    buildDays: out.number(t("Assembly", "Montage"), "days").key(),
    travelDays: out.number(t("Journey", "Trajet"), "days").key(),
    cost: out.number(t("Cost of carriage", "Coût du transport"), "dollars").key(),
  },
  notes: [
    note(
      "reading",
      "For “plus or minus 1d6”, a second d6 gives the sign: plus when it is even. Assembly takes a day at least.",
      "Pour « plus ou moins 1d6 », un second d6 donne le signe : plus s'il est pair. Le montage prend un jour au moins.",
    ),
    constructionNote,
  ],
  example: { tn: 9, carrier: "autocopter", miles: 400, cruise: 25 },

  resolve(input, context) {
    context.cite(carrierTable, input.carrier);
    const carriage = carry(input, context);
    tellHouseTn(input, context);
    const buildDays = rollAssembly(input.tn, context);
    if (input.extraDays > 0) context.tell(say.late({ extraDays: input.extraDays }));
    if (carriage.travelDays > 0) offerTransport(input.miles, context);
    offerQuality(input.gizmo, context);
    return { buildDays, ...carriage };
  },

  headline: (outcome, input) =>
    (outcome.travelDays > 0 ? words.arrives : words.ready)({
      days: daysUntilDelivery(outcome, input),
      cost: outcome.cost,
    }),
});

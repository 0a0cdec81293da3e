import {
  type Context,
  defineRule,
  field,
  missingInput,
  note,
  out,
  phrase,
  t,
  type ValuesOf,
} from "../../../engine/index.ts";
import { carrierTable } from "./carriers.ts";
import { carriageCost, daysUntilDelivery, delivery, HOW_FAR, HOW_FAST } from "./delivery.ts";
import { findItem, outletTable } from "./find-item.ts";
import { GIZMO, gizmoField } from "./gizmo-table.ts";
import { channelTable, order, orderHeadline } from "./order.ts";
import { quality } from "./quality.ts";

const PLACES = {
  ...Object.fromEntries(outletTable.rows.map(({ id, name }) => [id, name])),
  mail: t("By mail", "Par courrier"),
  telegram: t("By telegram", "Par télégramme"),
};

const words = {
  bought: phrase(
    "The gizmo is in stock, and is bought for {total:dollars}.",
    "Le gadget est en stock : il est acheté pour {total:dollars}.",
  ),
  shipped: phrase(
    "{ordered} It comes in {days|# day|# days}, for {total:dollars} in all.",
    "{ordered} Elle arrive dans {days|# jour|# jours}, pour {total:dollars} en tout.",
  ),
  ordered: phrase(
    "{ordered} {total:dollars} is paid, and the carriage is still to settle.",
    "{ordered} La somme de {total:dollars} est payée ; reste à régler le transport.",
  ),
};

const { carrier, miles, cruise, pricePerMile, express } = delivery.input;

const input = {
  gizmo: gizmoField(({ price, tn, reliability }) => ({ price, tn, reliability }))
    .labelled(t("Item", "Article"))
    .prominent(),
  place: field.choice(t("Place", "Lieu d'achat"), PLACES as Record<string, (typeof PLACES)["mail"]>),
  carrier: carrier.optional().explained(t("If it has to be ordered.", "S'il faut le commander.")),
  miles: miles.optional(),
  cruise,
  price: GIZMO.price.required(),
  tn: GIZMO.tn,
  reliability: quality.input.reliability,
  pricePerMile,
  express,
};

type Terms = Pick<ValuesOf<typeof input>, "place" | "carrier" | "miles" | "pricePerMile" | "express">;

export const outletAt = (place: string) => outletTable.rows.find(({ id }) => id === place);

type Channel = (typeof channelTable.rows)[number];

export const channelAt = (place: string): Channel =>
  channelTable.rows.find(
    ({ id }) => id === place || (id === "outlet" && outletAt(place)?.factory === false),
  ) as Channel;

/** A buyer at the factory collects, unless a carrier is named. */
export const carrierFor = ({ place, carrier }: Pick<Terms, "place" | "carrier">) =>
  carrier ?? (outletAt(place)?.factory ? carrierTable.rows[0] : undefined);

/** What carriage will cost if the gizmo has to be ordered. Undefined while the carrier or the distance is unknown. */
export function carriageOn(terms: Terms): number | undefined {
  const [carrier, { miles }] = [carrierFor(terms), terms];
  if (carrier?.id === "pickup") return 0;
  return carrier && miles !== undefined ? carriageCost({ ...terms, carrier, miles }) : undefined;
}

function checkTerms(terms: ValuesOf<typeof input>): void {
  if (!terms.carrier || terms.carrier.id === "pickup") return;
  if (terms.miles === undefined) throw missingInput("miles", HOW_FAR);
  if (terms.cruise === undefined) throw missingInput("cruise", HOW_FAST);
}

// The text's three steps in a row: deadlands.txt, lines 324–392.
export const buy = defineRule({
  id: "deadlands.buy",
  title: t("Buy", "Acheter"),
  summary: t(
    "Buy a gizmo from Smith & Robards: off the shelf, or else on order.",
    "Acheter un gadget chez Smith & Robards : en rayon, ou à défaut sur commande.",
  ),
  input,
  outcome: {
    inStock: findItem.outcome.inStock,
    item: order.outcome.item.nullable(),
    extraDays: order.outcome.extraDays,
    days: out.number(t("Days to wait", "Jours d'attente"), "days").nullable().key(),
    carriage: delivery.outcome.cost,
    total: out.number(t("Paid in all", "Total payé"), "dollars").key(),
  },
  notes: [
    note("house", "What is not in stock is ordered on the spot.", "Ce qui n'est pas en stock est commandé sur place."),
    ...(order.notes ?? []),
    ...(delivery.notes ?? []),
  ],
  example: { place: "salt-lake-city", price: 400, tn: 9, reliability: 17 },

  resolve(terms, outer) {
    checkTerms(terms);
    const context: Context = { ...outer, offer() {} };
    const { place, price, gizmo, miles = 0 } = terms;
    const [city, carrier] = [outletAt(place), carrierFor(terms)];
    const paid = { inStock: false, carriage: 0, total: price };
    if (city && findItem.resolve({ city }, context).inStock)
      return { ...paid, inStock: true, item: null, extraDays: 0, days: 0 };
    const { item, extraDays } = order.resolve({ channel: channelAt(place), price, gizmo }, context);
    if (!carrier) return { ...paid, item, extraDays, days: null };
    const journey = { ...terms, hand: undefined, carrier, miles: carrier.id === "pickup" ? 0 : miles, extraDays };
    const sent = delivery.resolve(journey, context);
    return {
      ...paid,
      item,
      extraDays,
      days: daysUntilDelivery(sent, journey),
      carriage: sent.cost,
      total: price + sent.cost,
    };
  },

  headline({ item, extraDays, days, total }) {
    if (item === null) return words.bought({ total });
    const ordered = orderHeadline({ item, extraDays });
    return days === null ? words.ordered({ ordered, total }) : words.shipped({ ordered, days, total });
  },
});

// What all the ways of buying have in common.
import {
  ceil,
  type Item,
  missingValue,
  phrase,
  type Sheet,
  type Stage,
  type StageView,
  t,
  type Wording,
} from "../../../engine/index.ts";
import { delivery } from "../mail-order/delivery.ts";
import { GIZMO, gizmoTable } from "../mail-order/gizmo-table.ts";
import { receiveOrders, today } from "./calendar.ts";
import { type Design, designOf } from "./making.ts";
import { type Character, character } from "./people.ts";
import { parcel } from "./records.ts";
import { lessStock, spend } from "./spending.ts";

export type Order = Sheet<typeof parcel>;

const expected = phrase("{what} It is expected on day {day}.", "{what} Livraison prévue le jour {day}.");

/** What the Marshal knows of the way from the factory to this scene. */
export const CARRIAGE_SETTINGS = {
  factoryMiles: delivery.input.miles
    .labelled(t("Distance from Salt Lake City", "Distance depuis Salt Lake City"))
    .optional()
    .prominent(false),
  carrierCruise: delivery.input.cruise.prominent(false),
  pricePerMile: delivery.input.pricePerMile
    .labelled(t("Price of a mile, by rail or between outlets", "Prix du mile, en train ou entre points de vente"))
    .optional(),
};

export const setting = <Name extends keyof typeof CARRIAGE_SETTINGS>(name: Name) => ({
  about: t("The scene's settings", "Les réglages de la scène"),
  value: ({ stage }: { stage: StageView }) => stage.settings(CARRIAGE_SETTINGS)[name],
});

interface Listing {
  readonly given: { readonly gizmo?: string | undefined };
  readonly stage: StageView;
}

export const listedPrice = {
  about: t("The price in the gizmo's homebrew row", "Le prix porté sur l'ajout maison qui décrit le gadget"),
  value: ({ given, stage }: Listing) =>
    given.gizmo === undefined ? undefined : (stage.item(gizmoTable, given.gizmo).figures.price as number | undefined),
};

/** Smith & Robards give no credit, and nothing is free to a buyer whose sheet keeps count of money. */
export function checkFunds(buyer: Character | undefined, price: number | undefined): void {
  if (buyer?.money === undefined) return;
  if (price === undefined) throw missingValue("price", GIZMO.price);
  lessStock(buyer.name, character.fields.money, buyer.money, price);
}

export const priceIn = (situation: Listing & { given: { price?: number | undefined } }): number | undefined =>
  situation.given.price ?? listedPrice.value(situation);

type Listed = (typeof gizmoTable.rows)[number];

interface Naming {
  readonly name: string | undefined;
  readonly makes: Design["makes"];
}

export const nameFor = (listed: Item | undefined, { name }: Naming): string => name ?? listed?.id ?? "Article";

/** The figures that the catalogue gives the gizmo. */
export const listedDesign = (listed: Listed | undefined, { makes }: Naming): Design => designOf(listed?.figures, makes);

export function addOrder(stage: Stage, listed: Listed | undefined, options: Naming, figures: Partial<Order>): Order {
  const { tn, reliability } = (listed?.figures ?? {}) as Partial<Order>;
  return stage.add(parcel, nameFor(listed, options), {
    ...listedDesign(listed, options),
    ...figures,
    orderDay: today(stage),
    tn: figures.tn ?? tn,
    reliability: figures.reliability ?? reliability,
  });
}

interface Shipping extends Pick<Order, "carrier" | "miles"> {
  readonly days: number;
  readonly cost: number;
  readonly text: Wording;
}

/**
 * Gives an order its day, counted from when it was placed. Carriage is paid once: shipped another way, only the
 * difference changes hands.
 */
export function ship(stage: Stage, payer: Character | undefined, order: Order, shipping: Shipping): void {
  const { days, cost, carrier, miles, text } = shipping;
  const day = Math.max(today(stage), (order.orderDay ?? today(stage)) + ceil(days));
  stage.set(order, { arrivalDay: day, carrier, miles: carrier === "pickup" ? 0 : miles, carriage: cost });
  stage.withdraw(order, ({ rule }) => rule === delivery.id);
  spend(stage, payer, {
    subject: order.name,
    text: expected({ what: text, day }),
    money: cost - (order.carriage ?? 0),
  });
  receiveOrders(stage);
}

import {
  type BillLine,
  bind,
  NO_HOMEBREW,
  phrase,
  type RawValuesOf,
  type StageView,
  t,
} from "../../../engine/index.ts";
import { makesField } from "../gizmos/design.ts";
import { buy, carriageOn, carrierFor, channelAt, outletAt } from "../mail-order/buy.ts";
import { delivery } from "../mail-order/delivery.ts";
import { orderHeadline } from "../mail-order/order.ts";
import { quality } from "../mail-order/quality.ts";
import { makeGizmo } from "./making.ts";
import { addOrder, checkFunds, listedDesign, listedPrice, nameFor, priceIn, setting, ship } from "./orders.ts";
import { character } from "./people.ts";
import { nameOption, spend } from "./spending.ts";

const words = {
  price: t("Price", "Prix"),
  carriage: phrase("Carriage: {carrier}", "Transport : {carrier}"),
  noCarrier: t("Carriage, with no carrier chosen yet", "Transport, sans transporteur choisi"),
  carried: phrase("Carriage: {carrier}.", "Transport : {carrier}."),
  total: t("Total", "Total"),
  ifOrdered: t("Total, if it has to be ordered", "Total, s'il faut le commander"),
  purse: phrase("In the purse of {name}", "Dans la bourse de {name}"),
  deliver: t("Work out the delivery", "Calculer la livraison"),
  bought: t("The gizmo is in stock, and is bought.", "Le gadget est en stock : il est acheté."),
  placed: t("The gizmo is ordered.", "Le gadget est commandé."),
  ordered: phrase("The gizmo is ordered, for {total:dollars}.", "Le gadget est commandé, pour {total:dollars}."),
};

interface Counter {
  readonly given: Partial<RawValuesOf<typeof buy.input>>;
  readonly stage: StageView;
}

/** What is known of a purchase so far. */
function quoteOf(situation: Counter) {
  const { given } = situation;
  const { place: placeField, carrier: carrierField } = buy.input;
  const terms = {
    place: given.place === undefined ? "" : placeField.reader.read(given.place, NO_HOMEBREW),
    carrier: given.carrier === undefined ? undefined : carrierField.reader.read(given.carrier, NO_HOMEBREW),
    miles: given.miles ?? setting("factoryMiles").value(situation),
    pricePerMile: given.pricePerMile ?? setting("pricePerMile").value(situation) ?? 0,
    express: given.express ?? false,
  };
  const [price, carriage] = [priceIn(situation), carriageOn(terms)];
  return { terms, price, carriage, total: price === undefined ? undefined : price + (carriage ?? 0) };
}

export const buyBinding = bind(buy, {
  actor: [character],
  options: { name: nameOption, makes: makesField },
  inputs: {
    price: listedPrice,
    miles: setting("factoryMiles"),
    cruise: setting("carrierCruise"),
    pricePerMile: setting("pricePerMile"),
  },
  writes: t(
    "A new gizmo, whose reliability is then drawn, or a new order; the actor's money and the ledger.",
    "Un nouveau gadget, dont la fiabilité est aussitôt tirée, ou une nouvelle commande ; l'argent de l'acteur et le registre.",
  ),
  bill(situation): BillLine[] {
    const [{ terms, price, carriage, total }, { actor }] = [quoteOf(situation), situation];
    const carrier = carrierFor(terms);
    return [
      { label: words.price, money: price },
      { label: carrier ? words.carriage({ carrier: carrier.name }) : words.noCarrier, money: carriage },
      {
        label: carriage && outletAt(terms.place) ? words.ifOrdered : words.total,
        money: carrier && carriage === undefined ? undefined : total,
        isTotal: true,
      },
      ...(actor?.money === undefined ? [] : [{ label: words.purse({ name: actor.name }), money: actor.money }]),
    ];
  },
  check: (situation) => checkFunds(situation.actor, quoteOf(situation).total),
  // What went wrong with an order is known when it comes.
  told: ({ actor, input, outcome }) => [
    {
      headline: outcome.inStock ? buy.headline(outcome, input) : words.ordered({ total: outcome.total }),
      reading: [actor],
    },
    { headline: outcome.inStock ? words.bought : words.placed },
  ],
  apply({ actor, input, options, outcome }, stage) {
    const [{ gizmo: listed, price, tn, reliability, miles = 0 }, { item, extraDays, days, carriage }] = [
      input,
      outcome,
    ];
    const sheet = { owner: actor?.name, tn, reliability };
    const text = buy.headline(outcome, input);
    if (item === null) {
      const { name } = makeGizmo(stage, nameFor(listed, options), listedDesign(listed, options), sheet);
      spend(stage, actor, { subject: name, text, money: price });
      return stage.perform({ rule: quality.id, target: name });
    }
    const order = addOrder(stage, listed, options, {
      ...sheet,
      price,
      channel: channelAt(input.place).id,
      item,
      extraDays,
    });
    spend(stage, actor, { subject: order.name, text: orderHeadline({ item, extraDays }), money: price });
    const carrier = carrierFor(input);
    if (days === null || !carrier)
      stage.raise({ rule: delivery.id, actor: actor?.name, target: order.name, text: words.deliver });
    else
      ship(stage, actor, order, {
        days,
        cost: carriage,
        carrier: carrier.id,
        miles,
        text: words.carried({ carrier: carrier.name }),
      });
  },
});

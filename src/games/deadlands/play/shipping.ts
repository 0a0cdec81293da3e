import { bind, from, irregular, missingInput, phrase, type StageView, t } from "../../../engine/index.ts";
import { makesField as makes } from "../gizmos/design.ts";
import { daysUntilDelivery, delivery, HOW_FAR } from "../mail-order/delivery.ts";
import { GIZMO } from "../mail-order/gizmo-table.ts";
import { transport } from "../mail-order/transport.ts";
import { MACHINES } from "./machines.ts";
import { addOrder, checkFunds, listedPrice, type Order, priceIn, setting, ship } from "./orders.ts";
import { character } from "./people.ts";
import { parcel } from "./records.ts";
import { nameOption, spend } from "./spending.ts";

const words = {
  whichCarrier: t(
    "say how it comes from Salt Lake City, or that it is collected there.",
    "précisez comment il vient de Salt Lake City, ou s'il y est retiré.",
  ),
  dated: phrase("{name} is already on its way.", "{name} : la livraison est déjà réglée."),
  settled: phrase(
    "The delivery is settled: carriage costs {cost:dollars}.",
    "La livraison est réglée : le transport coûte {cost:dollars}.",
  ),
};

interface Consignment {
  readonly target?: Order | undefined;
  readonly given: { readonly carrier?: string | undefined; readonly miles?: number | undefined };
  readonly stage: StageView;
}

const isCollected = (carrier: string | undefined) =>
  carrier !== undefined && delivery.input.carrier.reader.fromText(carrier) === "pickup";

/** Only a buyer who is at the factory is taken to collect. Undefined when it must be asked. */
function carrierOf({ target, given: { carrier, miles } }: Consignment) {
  if (carrier !== undefined) return delivery.input.carrier.reader.fromText(carrier);
  const { channel = "salt-lake-city", carrier: chosen } = target ?? {};
  if (chosen !== undefined && !isCollected(chosen)) return chosen;
  if (miles === 0) return "pickup";
  if (channel === "outlet") return "outlet";
  return miles === undefined ? (chosen ?? (channel === "salt-lake-city" ? "pickup" : undefined)) : undefined;
}

const milesOf = (situation: Consignment) =>
  isCollected(carrierOf(situation)) ? undefined : situation.target?.miles || setting("factoryMiles").value(situation);

const deliveryBinding = bind(delivery, {
  actor: [character],
  target: [parcel],
  byOwner: true,
  options: { name: nameOption.prominent(false), makes: makes.prominent(false), price: GIZMO.price },
  inputs: {
    tn: from("target", "tn"),
    extraDays: from("target", "extraDays"),
    carrier: {
      about: t(
        "The order's; or else collection for one placed in Salt Lake City, and the outlet for one placed at another",
        "Celui de la commande ; à défaut, le retrait si elle est passée à Salt Lake City, ou le point de vente où elle l'a été",
      ),
      value: carrierOf,
    },
    miles: {
      about: t("The order's, or else the scene's", "Celle de la commande, ou à défaut de la scène"),
      value: milesOf,
    },
    cruise: setting("carrierCruise"),
    pricePerMile: setting("pricePerMile"),
    price: listedPrice,
  },
  writes: t(
    "The day when the target order arrives; the buyer's money, less any carriage already paid; the ledger. With no target, the actor's latest order, one with no day first; or else a new one, at its price.",
    "Le jour d'arrivée de la commande visée ; l'argent de l'acheteur, moins le transport déjà payé ; le registre. Sans cible, la dernière commande de l'acteur, d'abord une sans date ; à défaut, une nouvelle, à son prix.",
  ),
  suits: ({ target }) => target?.arrivalDay === undefined,
  spread({ actor, target, given, stage }) {
    if (target) return undefined;
    const wanted = given.name?.trim() || given.gizmo;
    const orders = (wanted ? [stage.find(parcel, wanted)] : stage.all(parcel)).filter(
      (order) => order && order.owner === actor?.name,
    );
    const meant = orders.find((order) => order?.arrivalDay === undefined) ?? orders.at(-1);
    return meant && [{ rule: delivery.id, actor: actor?.name, target: meant.name, input: given }];
  },
  check(situation) {
    const carrier = carrierOf(situation);
    if (carrier === undefined) throw missingInput("carrier", words.whichCarrier);
    if (carrier !== "pickup" && (situation.given.miles ?? milesOf(situation)) === undefined)
      throw missingInput("miles", HOW_FAR);
    if (!situation.target) checkFunds(situation.actor, priceIn(situation));
  },
  objections: ({ target }) => [target?.arrivalDay !== undefined && irregular(words.dated({ name: target.name }))],
  // The days would tell of the order's delay.
  told: ({ actor, target, outcome: { cost } }) => [
    { headline: words.settled({ cost }), reading: [target ?? actor] },
    {},
  ],
  apply({ actor, target, input, options, outcome }, stage) {
    const { tn, extraDays, carrier, miles } = input;
    const price = target ? 0 : (options.price ?? 0);
    const order = target
      ? stage.set(target, { tn, extraDays })
      : addOrder(stage, input.gizmo, options, { owner: actor?.name, price: options.price, tn, extraDays });
    if (price > 0) spend(stage, actor, { subject: order.name, text: GIZMO.price.label, money: price });
    const [days, text] = [daysUntilDelivery(outcome, input), delivery.headline(outcome, input)];
    ship(stage, actor, order, { days, cost: outcome.cost, carrier: carrier.id, miles, text });
  },
  // The calendar brings them up when the order arrives.
  followUps: () => [],
});

const transportBinding = bind(transport, {
  target: MACHINES,
  writes: t("The target's mishaps, and the ledger.", "Les pépins de la cible, et le registre."),
  suits: () => false,
  apply({ target, input, outcome }, stage) {
    if (target) stage.set(target, { mishaps: (target.mishaps ?? 0) + outcome.mishaps });
    stage.record({ who: target?.owner, subject: target?.name, text: transport.headline(outcome, input) });
  },
});

export const shippingBindings = [deliveryBinding, transportBinding];

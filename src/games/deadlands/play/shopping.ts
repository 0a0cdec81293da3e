import { bind, from, t } from "../../../engine/index.ts";
import { makesField } from "../gizmos/design.ts";
import { findItem } from "../mail-order/find-item.ts";
import { GIZMO, gizmoField } from "../mail-order/gizmo-table.ts";
import { order } from "../mail-order/order.ts";
import { quality } from "../mail-order/quality.ts";
import { buyBinding } from "./buying.ts";
import { MACHINES } from "./machines.ts";
import { makeGizmo } from "./making.ts";
import { addOrder, checkFunds, listedDesign, listedPrice, nameFor, priceIn } from "./orders.ts";
import { character } from "./people.ts";
import { parcel } from "./records.ts";
import { shippingBindings } from "./shipping.ts";
import { nameOption, spend } from "./spending.ts";

const placed = t("The order is placed.", "La commande est passée.");

const ARTICLE = { name: nameOption, makes: makesField.prominent(false) };

const findBinding = bind(findItem, {
  actor: [character],
  options: { ...ARTICLE, price: GIZMO.price, gizmo: gizmoField(() => ({})) },
  writes: t(
    "A line of the ledger. The gizmo, its name and its price go on to the purchase or the order.",
    "Une ligne du registre. Le gadget, son nom et son prix passent à l'achat ou à la commande.",
  ),
  suits: () => false,
  apply: ({ actor, input, options, outcome }, stage) =>
    spend(stage, actor, { subject: options.name ?? options.gizmo?.id, text: findItem.headline(outcome, input) }),
  followUps: (tasks, { options }) =>
    tasks.map((task) => ({ ...task, input: { ...task.input, ...options, gizmo: options.gizmo?.id } })),
});

const orderBinding = bind(order, {
  actor: [character],
  options: { ...ARTICLE, tn: GIZMO.tn.optional(), reliability: GIZMO.reliability },
  inputs: { price: listedPrice },
  writes: t(
    "A new order, the actor's money and the ledger.",
    "Une nouvelle commande, l'argent de l'acteur et le registre.",
  ),
  suits: () => false,
  check: (situation) => checkFunds(situation.actor, priceIn(situation)),
  told: () => [{ headline: placed }],
  apply({ actor, input, options, outcome }, stage) {
    const [{ price, channel }, { tn, reliability }, { item, extraDays }] = [input, options, outcome];
    const figures = { owner: actor?.name, price, channel: channel.id, tn, reliability, item, extraDays };
    const { name } = addOrder(stage, input.gizmo, options, figures);
    spend(stage, actor, { subject: name, text: order.headline(outcome, input), money: price });
  },
  followUps: (tasks, _, stage) =>
    tasks.map((task) => ({ ...task, target: stage.all(parcel).at(-1)?.name, input: {}, optional: false })),
});

const qualityBinding = bind(quality, {
  actor: [character],
  target: MACHINES,
  byOwner: true,
  options: { ...ARTICLE, price: GIZMO.price },
  inputs: {
    reliability: from("target", "reliability"),
    // What is already in the scene has been paid for.
    price: { ...listedPrice, value: (situation) => (situation.target ? undefined : listedPrice.value(situation)) },
  },
  writes: t(
    "The target's reliability and defect. With no target, a new gizmo, bought by the actor.",
    "La fiabilité et le défaut de la cible. Sans cible, un nouveau gadget, acheté par l'acteur.",
  ),
  suits: () => false,
  check: (situation) =>
    checkFunds(situation.actor, situation.target ? (situation.given.price ?? 0) : priceIn(situation)),
  told: ({ actor, target, input, outcome }) => [
    { headline: quality.headline({ ...outcome, defect: false }, input), reading: [target ?? actor] },
    {},
  ],
  apply({ actor, target, input, options, outcome }, stage) {
    const { gizmo: listed } = input;
    const sheet = { owner: actor?.name, tn: listed?.figures.tn as number | undefined };
    const bought = target ?? makeGizmo(stage, nameFor(listed, options), listedDesign(listed, options), sheet);
    stage.set(bought, outcome);
    stage.withdraw(bought, ({ rule }) => rule === quality.id);
    // The ledger may be read out, so it keeps the defect hidden.
    const text = quality.headline({ ...outcome, defect: false }, input);
    spend(stage, actor, { subject: bought.name, text, money: options.price });
  },
});

export const shoppingBindings = [buyBinding, findBinding, orderBinding, qualityBinding, ...shippingBindings];

import { bind, ceil, from, phrase, type Stage, t } from "../../../engine/index.ts";
import { delivery } from "../mail-order/delivery.ts";
import { findItem } from "../mail-order/find-item.ts";
import { GIZMO } from "../mail-order/gizmo-table.ts";
import { order } from "../mail-order/order.ts";
import { quality } from "../mail-order/quality.ts";
import { transport } from "../mail-order/transport.ts";
import { today } from "./calendar.ts";
import { gizmo } from "./devices.ts";
import { vehicle } from "./machines.ts";
import { type Character, character } from "./people.ts";
import { parcel } from "./records.ts";
import { about, lessStock, nameOption, spend } from "./spending.ts";

const expected = phrase("{what} It is expected on day {day}.", "{what} Il est attendu le jour {day}.");

const placed = t("The order is placed.", "La commande est passée.");

const UNNAMED = "Article";

/** Smith & Robards give no credit. */
function checkFunds(buyer: Character | undefined, price = 0): void {
  if (buyer) lessStock(buyer.name, character.fields.money, buyer.money, price);
}

const ownerOf = (stage: Stage, actor: Character | undefined, owner: string | undefined) =>
  actor ?? stage.find(character, owner);

const findBinding = bind(findItem, {
  actor: [character],
  options: { name: nameOption, price: GIZMO.price },
  writes: t(
    "A line of the ledger. The name and the price go on to the purchase or the order.",
    "Une ligne du registre. Le nom et le prix passent à l'achat ou à la commande.",
  ),
  apply: ({ actor, input, options, outcome }, stage) =>
    spend(stage, actor, { text: about(options.name, findItem.headline(outcome, input)) }),
  followUps: (tasks, { options }) => tasks.map((task) => ({ ...task, input: { ...task.input, ...options } })),
});

const orderBinding = bind(order, {
  actor: [character],
  options: { name: nameOption, tn: GIZMO.tn.optional(), reliability: GIZMO.reliability },
  writes: t(
    "A new order, the actor's money and the ledger.",
    "Une nouvelle commande, l'argent de l'acteur et le registre.",
  ),
  check: ({ actor, given }) => checkFunds(actor, given.price),
  told: () => [{ headline: placed }],
  apply({ actor, input, options, outcome }, stage) {
    const { price, gizmo: listed } = input;
    const { name } = stage.add(parcel, options.name || (listed?.id ?? UNNAMED), {
      owner: actor?.name,
      price,
      tn: options.tn ?? (listed?.figures.tn as number | undefined),
      reliability: options.reliability ?? (listed?.figures.reliability as number | undefined),
      item: outcome.item,
      extraDays: outcome.extraDays,
    });
    spend(stage, actor, { text: about(name, order.headline(outcome, input)), money: price });
  },
  followUps: (tasks, _, stage) =>
    tasks.map((task) => ({ ...task, target: stage.all(parcel).at(-1)?.name, input: {}, optional: false })),
});

const deliveryBinding = bind(delivery, {
  actor: [character],
  target: [parcel],
  options: { name: nameOption },
  inputs: { tn: from("target", "tn") },
  writes: t(
    "The day when the target order arrives, its delay included; the buyer's money; the ledger. With no target, the actor's order that has no day yet, or else a new one.",
    "Le jour d'arrivée de la commande visée, retard compris ; l'argent de l'acheteur ; le registre. Sans cible, la commande encore sans date de l'acteur, ou à défaut une nouvelle.",
  ),
  suits: ({ target }) => target?.arrivalDay === undefined,
  spread({ actor, target, given, stage }) {
    if (target || given.name || given.gizmo) return undefined;
    const undated = stage
      .all(parcel)
      .find(({ owner, arrivalDay }) => owner === actor?.name && arrivalDay === undefined);
    return undated && [{ rule: delivery.id, actor: actor?.name, target: undated.name, input: given }];
  },
  apply({ actor, target, input, options, outcome }, stage) {
    const { buildDays, travelDays, cost } = outcome;
    const awaited = target ?? stage.add(parcel, options.name || (input.gizmo?.id ?? UNNAMED), { owner: actor?.name });
    const day = today(stage) + ceil(buildDays + travelDays + awaited.extraDays);
    stage.set(awaited, { arrivalDay: day, tn: input.tn, miles: travelDays > 0 ? input.miles : 0 });
    stage.withdraw(awaited, ({ rule }) => rule === delivery.id);
    const text = about(awaited.name, expected({ what: delivery.headline(outcome, input), day }));
    spend(stage, ownerOf(stage, actor, awaited.owner), { text, money: cost });
  },
  // The calendar brings them up when the order arrives.
  followUps: () => [],
});

const qualityBinding = bind(quality, {
  actor: [character],
  target: [gizmo, vehicle],
  options: { name: nameOption, price: GIZMO.price },
  inputs: { reliability: from("target", "reliability") },
  writes: t(
    "The target's reliability and defect. With no target, a new gizmo, bought by the actor.",
    "La fiabilité et le défaut de la cible. Sans cible, un nouveau gadget, acheté par l'acteur.",
  ),
  suits: () => false,
  check: ({ actor, given }) => checkFunds(actor, given.price),
  told: ({ actor, target, input, outcome }) => [
    { headline: quality.headline({ ...outcome, defect: false }, input), reading: [target ?? actor] },
    {},
  ],
  apply({ actor, target, input, options, outcome }, stage) {
    const bought = target ?? stage.add(gizmo, options.name || (input.gizmo?.id ?? UNNAMED), { owner: actor?.name });
    stage.set(bought, outcome);
    stage.withdraw(bought, ({ rule }) => rule === quality.id);
    // The ledger is for players too, so it keeps the defect hidden.
    const text = about(bought.name, quality.headline({ ...outcome, defect: false }, input));
    spend(stage, ownerOf(stage, actor, bought.kind === "gizmo" ? bought.owner : undefined), {
      text,
      money: options.price,
    });
  },
});

const transportBinding = bind(transport, {
  target: [gizmo],
  writes: t("The target's mishaps, and the ledger.", "Les pépins de la cible, et le registre."),
  suits: () => false,
  apply({ target, input, outcome }, stage) {
    if (target) stage.set(target, { mishaps: (target.mishaps ?? 0) + outcome.mishaps });
    stage.record({ who: target?.owner, text: about(target?.name, transport.headline(outcome, input)) });
  },
});

export const shoppingBindings = [findBinding, orderBinding, deliveryBinding, qualityBinding, transportBinding];

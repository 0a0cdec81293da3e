import {
  defineRule,
  defineTable,
  out,
  phrase,
  printed,
  steps,
  t,
  verbatim,
  type Wording,
} from "../../../engine/index.ts";
import {
  checkNote,
  checkOutcome,
  checkReliability,
  reliabilityOutcome,
  SEVERITIES,
  type Severity,
} from "../basics/reliability.ts";
import { rowChoice } from "../row-choice.ts";
import { GIZMO, gizmoField } from "./gizmo-table.ts";

export const ITEM_SENT = t("Item sent", "Article envoyé");

export const ITEMS = {
  "as-ordered": t("as ordered", "conforme"),
  dearer: t("another item, a little dearer", "un autre article, un peu plus cher"),
  "much-cheaper": t("another item, much cheaper", "un autre article, bien moins cher"),
};

const MIX_UPS = { minor: "as-ordered", major: "dearer", catastrophic: "much-cheaper" } as const;

const say = steps("deadlands.order", {
  paid: printed(
    "The order is paid in advance, at an outlet or a bank.",
    "La commande se paie d'avance, dans un point de vente ou à la banque.",
  ),
  priced: printed(
    "{price:dollars} is paid in advance, at an outlet or a bank.",
    "La somme de {price:dollars} est payée d'avance, dans un point de vente ou à la banque.",
  ),
  channel: printed(
    "{channel}: the order's reliability is {reliability}.",
    "{channel} : la fiabilité de la commande est de {reliability}.",
  ),
  late: printed("Delivery takes 2d6 days more: {extraDays}.", "La livraison prend 2d6 jours de plus : {extraDays}."),
  mixedUp: printed("What arrives is {item}.", "Le client recevra {item}."),
});

const words = {
  channel: t("Ordered by", "Mode de commande"),
  delay: t("days of delay", "jours de retard"),
  late: t("2d6 days late", "2d6 jours de retard"),
  deliver: t("Work out the delivery", "Calculer la livraison"),
  fine: t("The order goes through.", "La commande est bien reçue."),
  delayed: phrase("The order will be {extraDays} days late.", "La commande aura {extraDays} jours de retard."),
  mixedUp: phrase("The order is garbled: it brings {item}.", "La commande est mal comprise : ce sera {item}."),
};

export const channelTable = defineTable({
  name: "orders",
  title: t("Reliability of an order", "Fiabilité d'une commande"),
  rows: [
    { id: "salt-lake-city", name: verbatim("Salt Lake City"), reliability: 19 },
    { id: "outlet", name: t("Another outlet", "Autre point de vente"), reliability: 18 },
    { id: "mail", name: t("Mail", "Courrier"), reliability: 17 },
    { id: "telegram", name: t("Telegram", "Télégramme"), reliability: 15 },
  ] as const,
  columns: {
    channel: { label: words.channel, cell: ({ name }) => name },
    reliability: { label: reliabilityOutcome.label, cell: ({ reliability }) => reliability },
  },
  usedBy: ({ id }) => ({ "deadlands.order": { channel: id } }),
});

export const mixUpTable = defineTable({
  name: "order-mishaps",
  title: t("Orders gone wrong", "Commandes qui tournent mal"),
  rows: (Object.keys(MIX_UPS) as Severity[]).map((id) => ({ id })),
  columns: {
    severity: { label: checkOutcome.severity.label, cell: ({ id }) => SEVERITIES[id] },
    effect: { label: t("Effect", "Effet"), cell: ({ id }) => (id === "minor" ? words.late : ITEMS[MIX_UPS[id]]) },
  },
  usedBy: () => ({ "deadlands.order": {} }),
});

/** Whoever ordered from afar is not there to collect. */
const USUAL_CARRIERS = { "salt-lake-city": undefined, outlet: "outlet", mail: "rail", telegram: "rail" };

export function orderHeadline({ item, extraDays }: { item: keyof typeof ITEMS; extraDays: number }): Wording {
  if (item !== "as-ordered") return words.mixedUp({ item: ITEMS[item] });
  return extraDays > 0 ? words.delayed({ extraDays }) : words.fine;
}

// Source: deadlands.txt, lines 340–356.
export const order = defineRule({
  id: "deadlands.order",
  title: t("Place an order", "Passer commande"),
  summary: t(
    "Whether Smith & Robards get an order right, from the catalogue or made to measure.",
    "Savoir si Smith & Robards comprennent une commande, sur catalogue ou sur mesure.",
  ),
  keywords: t("buy, mail", "acheter, commander, courrier"),
  input: {
    channel: rowChoice(words.channel, channelTable),
    price: GIZMO.price.prominent(),
    gizmo: gizmoField(({ price }) => ({ price })),
  },
  outcome: {
    reliability: reliabilityOutcome,
    severity: checkOutcome.severity,
    item: out.word(ITEM_SENT, ITEMS).key(),
    extraDays: out.number(t("Delay", "Retard"), "days").key(),
  },
  notes: [checkNote],
  example: { channel: "telegram" },

  resolve({ channel, price, gizmo }, context) {
    const { chance, tell, cite, offer } = context;
    const { reliability } = channel;
    cite(channelTable, channel);
    tell(price === undefined ? say.paid() : say.priced({ price }));
    tell(say.channel({ channel: channel.name, reliability }));
    const { severity } = checkReliability(reliability, 0, context);
    if (severity) cite(mixUpTable, { id: severity });
    const extraDays = severity === "minor" ? chance.sum({ count: 2, sides: 6 }, words.delay) : 0;
    const item = severity ? MIX_UPS[severity] : "as-ordered";
    if (extraDays > 0) tell(say.late({ extraDays }));
    if (item !== "as-ordered") tell(say.mixedUp({ item: ITEMS[item] }));
    const input = { gizmo: gizmo?.id, carrier: USUAL_CARRIERS[channel.id], extraDays: extraDays || undefined };
    offer({ rule: "deadlands.delivery", input, text: words.deliver, optional: true });
    return { reliability, severity, extraDays, item };
  },

  headline: orderHeadline,
});

import {
  type Context,
  cardName,
  defineRule,
  defineTable,
  type Item,
  isJoker,
  out,
  phrase,
  printed,
  rankOf,
  steps,
  t,
} from "../../../engine/index.ts";
import { worthOf } from "../basics/cards.ts";
import { capNote, reliabilityField, reliabilityOutcome, withinLimits } from "../basics/reliability.ts";
import { gizmoField } from "./gizmo-table.ts";

const ROWS = {
  two: {
    id: "two",
    sign: -1,
    cards: t("2", "2"),
    effect: t("reliability less the suit's worth", "fiabilité moins la valeur de la couleur"),
  },
  usual: {
    id: "usual",
    sign: 0,
    cards: t("3 to king", "3 à roi"),
    effect: t("the usual reliability", "fiabilité normale"),
  },
  ace: {
    id: "ace",
    sign: 1,
    cards: t("ace", "as"),
    effect: t("reliability plus the suit's worth", "fiabilité plus la valeur de la couleur"),
  },
  joker: {
    id: "joker",
    sign: 0,
    cards: t("joker", "joker"),
    effect: t("a manufacturing defect", "défaut de fabrication"),
  },
};

const say = steps("deadlands.quality", {
  usual: printed(
    "The card ({card}) leaves reliability as listed.",
    "La carte ({card}) laisse la fiabilité telle quelle.",
  ),
  changed: printed(
    "The card ({card}) changes reliability by its suit's worth: {change:signed}.",
    "La carte ({card}) fait varier la fiabilité selon sa couleur : {change:signed}.",
  ),
  defect: printed(
    "A joker: a manufacturing defect, which has no effect until the first malfunction.",
    "Un joker : un défaut de fabrication, sans effet avant la première casse.",
  ),
});

const words = {
  draw: t("workmanship", "qualité de fabrication"),
  offer: t("Draw for the gizmo's reliability", "Tirer la fiabilité du gadget"),
  sound: phrase("The gizmo's reliability is {reliability}.", "Le gadget a une fiabilité de {reliability}."),
  flawed: phrase(
    "The gizmo's reliability is {reliability}, and it has a hidden defect.",
    "Le gadget a une fiabilité de {reliability}, et un défaut caché.",
  ),
};

export const qualityTable = defineTable({
  name: "quality",
  title: t("Variation in reliability", "Variation de fiabilité"),
  rows: Object.values(ROWS),
  columns: {
    cards: { label: t("Card", "Carte"), cell: ({ cards }) => cards },
    effect: { label: t("Effect", "Effet"), cell: ({ effect }) => effect },
  },
  usedBy: () => ({ "deadlands.quality": {} }),
});

export const offerQuality = (gizmo: Item | undefined, { offer }: Context): void =>
  offer({ rule: "deadlands.quality", input: { gizmo: gizmo?.id }, text: words.offer, optional: true });

// Source: deadlands.txt, lines 358–370.
export const quality = defineRule({
  id: "deadlands.quality",
  title: qualityTable.title,
  summary: t("How well made the gizmo that arrives is.", "La qualité de fabrication du gadget reçu."),
  input: {
    reliability: reliabilityField.labelled(t("Listed reliability", "Fiabilité au catalogue")),
    gizmo: gizmoField(({ reliability }) => ({ reliability })),
  },
  outcome: { reliability: reliabilityOutcome.key(), defect: out.flag(t("Hidden defect", "Défaut caché")).key() },
  notes: [capNote],
  example: { reliability: 17 },

  resolve({ reliability }, context) {
    const { chance, tell, cite } = context;
    const card = chance.card(words.draw);
    if (isJoker(card)) {
      cite(qualityTable, ROWS.joker);
      tell(say.defect());
      return { reliability, defect: true };
    }
    const row = rankOf(card) === "2" ? ROWS.two : rankOf(card) === "A" ? ROWS.ace : ROWS.usual;
    const change = row.sign * worthOf(card);
    cite(qualityTable, row);
    tell((change === 0 ? say.usual : say.changed)({ card: cardName(card), change }));
    return { reliability: withinLimits(reliability + change, context), defect: false };
  },

  headline: ({ reliability, defect }) => (defect ? words.flawed : words.sound)({ reliability }),
});

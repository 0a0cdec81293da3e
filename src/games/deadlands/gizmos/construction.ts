import { type Context, defineTable, field, HANDS, type Hand, house, note, steps, t } from "../../../engine/index.ts";
import { NEEDED_NAMES, rungOf } from "../basics/cards.ts";
import { tnField } from "../basics/roll-test.ts";

const LOWEST_TN = 5;
const TN_PER_RUNG = 2;

const ROWS = HANDS.slice(rungOf("jacks")).map((id, rung) => ({ id, tn: LOWEST_TN + TN_PER_RUNG * rung }));
const rowOf = (hand: string | undefined) => ROWS.find(({ id }) => id === hand);

const TN = t("Construction TN", "SD de construction");
const HAND = t("Hand of the plans", "Main des plans");

export const constructionTable = defineTable({
  name: "construction",
  title: t("Construction TN by hand", "SD de construction selon la main"),
  basis: "house",
  note: t(
    "The text gives no scale: this one is ours, and any TN may be given instead.",
    "Le texte ne donne pas de barème : celui-ci est le nôtre, et tout autre SD peut le remplacer.",
  ),
  rows: ROWS,
  columns: { hand: { label: HAND, cell: ({ id }) => NEEDED_NAMES[id] }, tn: { label: TN, cell: ({ tn }) => tn } },
  usedBy: ({ id }) => ({ "deadlands.blueprint": { needed: id }, "deadlands.build": { hand: id } }),
});

const constructionTn = (hand: string | undefined): number | undefined => rowOf(hand)?.tn;

export const constructionTnField = tnField
  .labelled(TN)
  .explained(
    t(
      "From the gizmo's entry in Smith & Robards (p. 53 if made to measure); “hand” gives a house figure instead.",
      "D'après la fiche de la machine dans Smith & Robards (p. 53 pour le sur-mesure) ; à défaut, la main des plans donne un chiffre maison.",
    ),
  );

export const constructionInput = {
  tn: constructionTnField,
  hand: field
    .choice(HAND, Object.fromEntries(ROWS.map(({ id }) => [id, NEEDED_NAMES[id]])))
    .optional()
    .prominent()
    .explained(t("Gives a house TN when “tn” is left out.", "Donne un SD maison, faute de SD de construction."))
    .supplying((hand) => ({ tn: constructionTn(hand) })),
};

export const constructionNote = note(
  "house",
  "When a hand stands for the construction TN, jacks are 5 and each better hand adds 2.",
  "Quand une main tient lieu de SD de construction, la paire de valets vaut 5 et chaque main supérieure ajoute 2.",
);

const say = steps("deadlands.construction", {
  tn: house(
    "For this hand ({hand}), the construction TN is {tn}.",
    "Pour cette main ({hand}), le SD de construction est de {tn}.",
  ),
});

/** Says so when the TN is the one that our scale gives. */
export function tellHouseTn({ hand, tn }: { hand: string | undefined; tn: number }, { tell, cite }: Context): void {
  const row = rowOf(hand);
  if (row?.tn !== tn) return;
  cite(constructionTable, row);
  tell(say.tn({ hand: NEEDED_NAMES[row.id], tn }));
}

/** The hand as a follow-up's input, if our scale has it. */
export const buildableHand = (hand: Hand): Hand | undefined => rowOf(hand)?.id;

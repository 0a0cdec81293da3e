import { type Context, defineTable, field, phrase, t } from "../../../engine/index.ts";
import { acesRuling, damageDiceField } from "../basics/damage.ts";
import { type Dice, diceText } from "../basics/dice.ts";
import { traitField } from "../basics/roll-test.ts";
import { bookRow, bookTable, onPage } from "../book-table.ts";
import { rowChoice } from "../row-choice.ts";

const PAGE = { guns: 44, canister: 45 };

const words = {
  loader: t("Loading", "Chargement"),
  roll: phrase("Roll the gun's damage ({dice})", "Lancer les dégâts de la pièce ({dice})"),
  vehicle: phrase("Damage a vehicle ({dice})", "Infliger les dégâts à un véhicule ({dice})"),
  wall: phrase("Damage a wall ({dice})", "Infliger les dégâts à un mur ({dice})"),
};

export const loaderTable = defineTable({
  name: "reloading",
  title: t("Reloading", "Rechargement"),
  rows: [
    { id: "muzzle", name: t("muzzle", "fût"), rounds: 4 },
    { id: "breech", name: t("breech", "culasse"), rounds: 2 },
  ] as const,
  columns: {
    loader: { label: words.loader, cell: ({ name }) => name },
    rounds: { label: t("Rounds", "Rounds"), cell: ({ rounds }) => rounds },
  },
  usedBy: ({ id }) => ({ "deadlands.reload": { loader: id } }),
});

export const canisterDiceField = traitField(t("Canister dice", "Dés de mitraille")).explained(onPage(PAGE.canister));

export const GUN = {
  loader: rowChoice(words.loader, loaderTable),
  speed: field
    .integer(t("Gun's speed", "Vitesse de la pièce"), { max: 100 })
    .default(2)
    .explained(
      t(`In actions. See Smith & Robards, p. ${PAGE.guns}.`, `En actions. Voir Smith & Robards, p. ${PAGE.guns}.`),
    ),
  damageDice: damageDiceField.optional().explained(onPage(PAGE.guns)),
  canisterDice: canisterDiceField.optional(),
};

export const gunTable = bookTable("guns", t("Guns", "Pièces d'artillerie"), PAGE.guns, GUN);

export const gunField = (supplies: Parameters<typeof bookRow<typeof GUN>>[2]) =>
  bookRow(t("Gun", "Pièce d'artillerie"), gunTable, supplies);

/** The three are alternatives: what was hit decides. */
export function offerGunDamage(gunDice: Dice | undefined, { offer, ruling }: Context): void {
  const damageDice = gunDice && diceText(gunDice);
  const expression = gunDice && diceText(gunDice, ruling(acesRuling) === "on");
  const dice = damageDice ?? `Smith & Robards, p. ${PAGE.guns}`;
  const onTarget = { input: { damageDice }, subject: "target", optional: true } as const;
  offer({ rule: "dice.roll", input: { expression }, text: words.roll({ dice }), optional: true });
  offer({ ...onTarget, rule: "deadlands.vehicle-damage", text: words.vehicle({ dice }) });
  offer({ ...onTarget, rule: "deadlands.wall", text: words.wall({ dice }) });
}

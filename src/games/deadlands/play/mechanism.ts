// What every gizmo has, whether it is a vehicle, a gun, a weapon or another device.
import { field, forbidden, phrase, type Stored, t } from "../../../engine/index.ts";
import { reliabilityField, SEVERITIES } from "../basics/reliability.ts";
import { constructionTnField } from "../gizmos/construction.ts";
import { ITEM_SENT, ITEMS } from "../mail-order/order.ts";
import { armourField, durabilityField, lostField, stepField } from "../vehicles/fields.ts";
import { tally } from "./people.ts";

export const MOST_MALFUNCTIONS = 100;

export const itemSent = field.choice(ITEM_SENT, ITEMS).optional();

export const MECHANISM = {
  reliability: reliabilityField.optional().prominent(),
  tn: constructionTnField.optional(),
  malfunctions: field.list(
    t("Malfunctions", "Casses"),
    field.choice(t("Severity", "Gravité"), SEVERITIES),
    MOST_MALFUNCTIONS,
  ),
  defect: field.flag(t("Manufacturing defect", "Défaut de fabrication")).secret(),
  item: itemSent,
  mishaps: tally(t("Mishaps in transport", "Pépins de transport")).optional(),
};

export const FRAME = {
  armour: armourField,
  durability: durabilityField.optional(),
  step: stepField.optional(),
  lost: lostField.default(0),
};

export const WEAR = { field: "lost", of: "durability", rising: true, capped: true } as const;

const WRECKED = t("wrecked", "hors d'usage");
const beyondUse = phrase("{name} is wrecked.", "{name} est hors d'usage.");

export const isWrecked = ({ lost, durability }: { lost: number; durability?: number | undefined }): boolean =>
  durability !== undefined && lost >= durability;

export const unusable = (machine: (Stored<typeof FRAME> & { name: string }) | undefined) =>
  machine && isWrecked(machine) && forbidden(beyondUse({ name: machine.name }));

export const faultsOf = (sheet: Stored<typeof MECHANISM & typeof FRAME>) => [
  isWrecked(sheet) && WRECKED,
  ...[...new Set(sheet.malfunctions)].map((severity) => SEVERITIES[severity]),
];

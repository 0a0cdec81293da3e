import { field, type StageView, t } from "../../../engine/index.ts";
import { easedPenalty, strengthRuling, wornLevel } from "../encumbrance.ts";
import { armours, PENALTIES } from "../tables/armours.ts";

export const penaltyField = field.integer(t("Encumbrance", "Encombrement"), { min: -100, max: 0 });

const onSheet = (label: Parameters<typeof penaltyField.labelled>[0]) =>
  penaltyField
    .labelled(label)
    .optional()
    .explained(
      t("It follows the armour worn, until you change it.", "Suit l'armure portée, tant que vous n'y touchez pas."),
    );

export const PENALTY_FIELDS = {
  speedPenalty: onSheet(t("Encumbrance: speed, initiative", "Encombrement : vitesse, initiative")),
  stealthPenalty: onSheet(t("Encumbrance: stealth", "Encombrement : furtivité")),
};

type Penalties = { readonly [Name in keyof typeof PENALTY_FIELDS]?: number | undefined };

interface Wearer extends Penalties {
  readonly armour?: string | undefined;
  readonly underArmour?: string | undefined;
  readonly strength: number;
}

/** Whoever is not encumbered has none. */
export function penaltiesOf({ armour, underArmour, strength }: Wearer, stage: StageView): Penalties {
  const [outer, inner] = [armour, underArmour].flatMap((name) => (name === undefined ? [] : stage.item(armours, name)));
  const penalty = outer ? PENALTIES[wornLevel(outer, inner)] : 0;
  if (penalty === 0) return { speedPenalty: undefined, stealthPenalty: undefined };
  return { speedPenalty: easedPenalty(penalty, strength, stage.ruling(strengthRuling)), stealthPenalty: penalty };
}

/** A sheet of an earlier release has the armour, and not yet its penalties. */
export const penaltySource = (name: keyof Penalties) => ({
  about: t("The actor's encumbrance", "L'encombrement de l'acteur"),
  value: ({ actor, stage }: { actor: Wearer | undefined; stage: StageView }) =>
    actor && (actor[name] ?? penaltiesOf(actor, stage)[name]),
});

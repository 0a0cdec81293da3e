import { field, out, t } from "../../engine/index.ts";
import { AMMO_NAMES } from "./tables/ammo.ts";
import { armours } from "./tables/armours.ts";
import { figureLabels } from "./tables/objects.ts";
import { weapons } from "./tables/weapons.ts";

export const MOST_POINTS = 1_000_000;

export const weapon = field.item(t("Weapon", "Arme"), weapons);
export const strength = field.integer(t("Strength", "Force"), { max: 100 }).default(2);
export const distance = field.number(t("Distance", "Distance"), { max: 100_000, unit: "m" });
export const armour = field.item(t("Armour", "Armure"), armours);

export const underArmour = armour.labelled(t("Second layer of armour", "Seconde couche d'armure")).optional();

export const damage = field
  .integer(t("Damage already rolled", "Dégâts déjà tirés"), { max: MOST_POINTS })
  .optional()
  .explained(t("In place of a weapon.", "À la place d'une arme."));

export const bonus = field
  .modifier(t("Damage bonus", "Bonus aux dégâts"))
  .explained(t("Added to the die, before the multiplier.", "S'ajoute au dé, avant le multiplicateur."));

export const twoHands = field
  .flag(t("In both hands", "À deux mains"))
  .explained(t("For a weapon made for one or two hands.", "Pour une arme à une ou deux mains."));

export const ammo = field
  .choice(t("Ammunition", "Munitions"), AMMO_NAMES)
  .optional()
  .explained(
    t(
      "Standard, or what a shotgun's row says, unless given.",
      "Par défaut, la balle ordinaire, ou ce qu'indique la ligne du fusil de chasse.",
    ),
  );

export const average = field
  .flag(t("Use the averages", "Prendre les moyennes"))
  .explained(
    t(
      "The figures in brackets stand in for the dice of damage and armour.",
      "Les chiffres entre parenthèses remplacent les dés de dégâts et d'armure.",
    ),
  );

/** What stands between a blow and the body. */
export const protection = {
  barrier: field
    .integer(figureLabels.barrier, { max: MOST_POINTS })
    .default(0)
    .prominent()
    .explained(
      t(
        "Of what the target is behind: 10 to 12 for a door.",
        "Celle de ce qui abrite la cible : 10 à 12 pour une porte.",
      ),
    ),
  armour: armour
    .optional()
    .prominent()
    .explained(
      t(
        "With aimed blows, what is worn on the part that is hit.",
        "En cas de coup visé, celle qui couvre la zone touchée.",
      ),
    ),
  underArmour,
};

/** From the damage dealt to the wound suffered. */
export const woundOutcome = {
  raw: out.number(t("Damage", "Dégâts")),
  pastBarrier: out.number(t("Past the barrier", "Après la barrière")),
  armourValue: out.number(figureLabels.armourValue),
  wound: out.number(t("Wound", "Blessure")).key(),
};

export const UNHURT = { raw: 0, pastBarrier: 0, armourValue: 0, wound: 0 };

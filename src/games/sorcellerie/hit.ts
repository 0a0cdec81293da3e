import { defineRule, field, naming, phrase, printed, steps, t } from "../../engine/index.ts";
import { weaponOrDamage } from "./blow.ts";
import { ammo, average, bonus, damage, protection, strength, twoHands, weapon, woundOutcome } from "./fields.ts";
import { barrierAmmoRuling } from "./protection.text.ts";
import { checkLayers } from "./protection.ts";
import { DAMAGE_TYPES } from "./tables/weapon.ts";
import { inflict, strikeWith, woundNotes } from "./wound.ts";

const say = steps("sorcellerie.hit", {
  given: printed("The hit deals {raw} damage.", "Le coup fait {raw|# point|# points} de dégâts."),
});

const words = {
  unhurt: naming("{@target|The target} is unhurt.", "{@target|La cible} est indemne."),
  wounded: phrase(
    "{@target|The target} takes {wound|# point|# points} of damage.",
    "{@target|La cible} encaisse {wound|# point|# points} de dégâts.",
  ),
};

// Source: sorcellerie.txt, lines 4–8, 27–51 and 72–144.
export const hit = defineRule({
  id: "sorcellerie.hit",
  title: t("Damage of a hit", "Dégâts d'un coup"),
  summary: t(
    "A blow or a bullet has landed: its damage, through barrier and armour, down to the wound.",
    "Un coup ou une balle a touché : ses dégâts, à travers barrière et armure, jusqu'à la blessure.",
  ),
  keywords: t("injury, hurt, gun, sword, vest", "blesser, toucher, arme à feu, épée, gilet"),
  input: {
    weapon: weapon.optional().prominent(),
    damage,
    damageType: field
      .choice(t("Type of damage", "Type de dégâts"), DAMAGE_TYPES)
      .default("blunt")
      .explained(
        t("Of damage already rolled; a weapon has its own.", "Celui des dégâts déjà tirés ; une arme a le sien."),
      ),
    strength: strength.prominent(),
    bonus,
    twoHands,
    ammo,
    ...protection,
    average,
  },
  outcome: woundOutcome,
  rulings: [barrierAmmoRuling],
  notes: woundNotes,
  example: { weapon: "Pistolet calibre .45", barrier: 12 },

  resolve(input, context) {
    const source = weaponOrDamage(input);
    checkLayers(input);
    if (typeof source !== "number") return strikeWith(source, input.bonus, input, context);
    context.tell(say.given({ raw: source }));
    return inflict(source, input.damageType, input.ammo, input, context);
  },

  headline: ({ wound }) => (wound > 0 ? words.wounded({ wound }) : words.unhurt),
});

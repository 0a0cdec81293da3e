import {
  baseGame,
  defineRule,
  field,
  naming,
  note,
  out,
  phrase,
  printed,
  reading,
  steps,
  t,
} from "../../engine/index.ts";
import { attackBonus, classNote, defence, FIGHTER, jammed, shipClass, weaponDamage } from "./fields.ts";

const say = steps("starship.attack", {
  jammed: printed(
    "Its targeting is jammed: it can't fire this turn.",
    "Sa visée est brouillée : pas de tir ce tour-ci.",
  ),
  duel: reading(
    "Two class 4 ships are in a duel, where only the side with the initiative may fire.",
    "Deux vaisseaux de classe 4 sont en duel : seul le camp qui a l'initiative peut tirer.",
  ),
  roll: baseGame(
    "The d20 shows {die}; with {attack:signed} for attack, that is {total} against a defence of {defence}.",
    "Le d20 donne {die} ; avec {attack:signed} d'attaque, cela fait {total} contre une défense de {defence}.",
  ),
});

const words = {
  roll: t("attack roll", "jet d'attaque"),
  held: naming("{@actor|The ship} can't fire.", "{@actor|Le vaisseau} ne peut pas tirer."),
  miss: naming(
    "{@actor|The shot|#'s shot} misses{@target|| #}.",
    "{@actor|Le tir|Le tir de #} manque {@target|sa cible}.",
  ),
  hit: phrase(
    "{@actor|The shot|#'s shot} hits{@target|| #} for {damage} damage.",
    "{@actor|Le tir|Le tir de #} touche{@target|| #} et inflige {damage|# dommage|# dommages}.",
  ),
  rollDamage: naming(
    "Roll on the damage table for {@target|the target}",
    "Lancer sur la table des dommages pour {@target|la cible}",
  ),
};

const NO_SHOT = { canFire: false, hit: false, damage: 0 };

interface Duel {
  readonly duel: boolean | undefined;
  readonly class: number | undefined;
  readonly targetClass: number | undefined;
  readonly hasInitiative: boolean;
}

export const isOutflown = (ship: Duel): boolean =>
  ship.duel === true && ship.class === FIGHTER && ship.targetClass === FIGHTER && !ship.hasInitiative;

// Source: starship.txt, lines 4–6 and 19.
export const attack = defineRule({
  id: "starship.attack",
  title: t("Attack", "Attaque"),
  summary: t("One ship fires on another, if it may.", "Un vaisseau tire sur un autre, s'il le peut."),
  keywords: t("shoot, dogfight, chase, X-wing, TIE", "tirer, combat spatial, poursuite, X-wing, TIE"),
  input: {
    attack: attackBonus,
    defence: defence.labelled(t("Target's defence", "Défense de la cible")),
    weaponDamage,
    class: shipClass,
    targetClass: shipClass.labelled(t("Target's class", "Classe de la cible")),
    hasInitiative: field.flag(t("Has the initiative", "A l'initiative")).prominent(),
    jammed,
    duel: field
      .flag(t("Duel", "Duel"))
      .default(true)
      .explained(t("Counts only between two class 4 ships.", "Ne compte qu'entre deux vaisseaux de classe 4.")),
  },
  outcome: {
    canFire: out.flag(t("Can fire", "Peut tirer")),
    hit: out.flag(t("Hit", "Touché")).key(),
    damage: out.number(t("Damage", "Dommages")).key(),
  },
  notes: [
    classNote,
    note(
      "base-game",
      "A shot hits when d20 + attack reaches the target's defence.",
      "Un tir touche quand d20 + attaque atteint la défense de la cible.",
    ),
    note(
      "reading",
      "Any shot between two class 4 ships is a duel, unless you say otherwise.",
      "Tout tir entre deux vaisseaux de classe 4 est un duel, sauf avis contraire.",
    ),
  ],
  example: { attack: 3, defence: 12, weaponDamage: 2, class: 3, targetClass: 2 },

  resolve(ship, { chance, tell, offer }) {
    if (ship.jammed || isOutflown(ship)) {
      tell(ship.jammed ? say.jammed() : say.duel());
      return NO_SHOT;
    }
    const die = chance.die(20, words.roll);
    const total = die + ship.attack;
    tell(say.roll({ die, attack: ship.attack, total, defence: ship.defence }));
    const hit = total >= ship.defence;
    const damage = hit ? ship.weaponDamage : 0;
    if (damage > 0) offer({ rule: "starship.damage", input: { damage }, text: words.rollDamage, subject: "target" });
    return { canFire: true, hit, damage };
  },

  headline: ({ canFire, hit, damage }) => (hit ? words.hit({ damage }) : canFire ? words.miss : words.held),
});

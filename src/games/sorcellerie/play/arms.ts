import {
  type Debt,
  forbidden,
  from,
  house,
  type Objection,
  phrase,
  type Stage,
  type StageView,
  steps,
  t,
} from "../../../engine/index.ts";
import { isBare } from "../tables/melee.ts";
import type { Weapon } from "../tables/weapon.ts";
import { weapons } from "../tables/weapons.ts";
import { type Character, isDown } from "./sheets.ts";
import { armsOf } from "./slots.ts";

const say = steps("sorcellerie.arms", {
  left: house("{name} has {rounds|# round|# rounds} left.", "{name} a encore {rounds|# coup|# coups} à tirer."),
  empty: house("{name} has nothing left to fire, and must reload.", "{name} n'a plus rien à tirer et doit recharger."),
});

const words = {
  down: phrase("{name} is out of action.", "{name} est hors de combat."),
  empty: phrase("{name} must reload first ({weapon}).", "{name} doit d'abord recharger ({weapon})."),
  tooFew: phrase(
    "{name} has only {rounds|# round|# rounds} left ({weapon}).",
    "{name} n'a plus que {rounds|# coup|# coups} à tirer ({weapon}).",
  ),
  reload: phrase("Reload: {weapon}", "Recharger : {weapon}"),
};

/** Of two weapons alike, the one that is loaded. */
function armWith(sheet: Character | undefined, weapon: Weapon | undefined, stage: StageView) {
  const alike = sheet ? armsOf(sheet, stage).filter((arm) => arm.weapon.id === weapon?.id) : [];
  return alike.find(({ rounds }) => rounds !== 0) ?? alike[0];
}

export interface Wielding {
  readonly actor: Character | undefined;
  readonly given: { readonly weapon?: string | undefined; readonly damage?: number | undefined };
  readonly stage: StageView;
}

/** The weapon that was named, or else the actor's first. Damage already rolled needs none. */
export function weaponInUse({ actor, given, stage }: Wielding): Weapon | undefined {
  if (given.weapon !== undefined) return stage.item(weapons, given.weapon);
  return actor && given.damage === undefined ? armsOf(actor, stage)[0]?.weapon : undefined;
}

const armInUse = (situation: Wielding) => armWith(situation.actor, weaponInUse(situation), situation.stage);

export const weaponSource = {
  about: t("The actor's first weapon", "La première arme de l'acteur"),
  value: (situation: Wielding) => weaponInUse(situation)?.id,
};

export const wielderSources = {
  weapon: weaponSource,
  strength: from("actor", "strength"),
  twoHands: {
    about: t("The actor's grip, if the weapon allows it", "La prise de l'acteur, si l'arme s'y prête"),
    value: (situation: Wielding) => (situation.actor?.twoHands && weaponInUse(situation)?.grip === "&") || undefined,
  },
};

export const baseSource = {
  about: t(
    "The actor's base with that weapon, or else the first",
    "La base de l'acteur avec cette arme, sinon la première",
  ),
  value(situation: Wielding) {
    const weapon = weaponInUse(situation);
    const brawl = weapon && isBare(weapon) ? situation.actor?.brawl : undefined;
    return armInUse(situation)?.base ?? brawl ?? situation.actor?.base;
  },
};

export const ammoSource = {
  about: t("What that weapon is loaded with", "Ce dont cette arme est chargée"),
  value: (situation: Wielding) => armInUse(situation)?.ammo,
};

export const inability = (actor: Character | undefined): Objection | false =>
  actor !== undefined && isDown(actor) && forbidden(words.down({ name: actor.name }), "actor");

export function unreadiness(situation: Wielding, shots = 1): Objection | false {
  const [{ actor }, arm] = [situation, armInUse(situation)];
  if (!actor || isDown(actor) || arm?.rounds === undefined || arm.rounds >= shots) return inability(actor);
  const values = { name: actor.name, weapon: arm.weapon.name, rounds: arm.rounds };
  return forbidden((arm.rounds === 0 ? words.empty : words.tooFew)(values), "weapon");
}

export function reloadOwed(sheet: Character, stage: StageView): Debt | undefined {
  const empty = isDown(sheet) ? undefined : armsOf(sheet, stage).find(({ rounds }) => rounds === 0)?.weapon;
  return (
    empty && {
      rule: "sorcellerie.reload",
      actor: sheet.name,
      text: words.reload({ weapon: empty.name }),
      optional: true,
    }
  );
}

export function spendRounds(stage: Stage, actor: Character | undefined, weapon: Weapon | undefined, shots = 1): void {
  const arm = armWith(actor, weapon, stage);
  if (!actor || arm?.rounds === undefined || shots === 0) return;
  const rounds = arm.rounds - shots;
  const after = stage.set(actor, { [`rounds${arm.slot}`]: rounds });
  stage.tell(rounds > 0 ? say.left({ name: actor, rounds }) : say.empty({ name: actor }));
  if (rounds <= 0) stage.renew(after);
}

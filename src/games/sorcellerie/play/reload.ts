import {
  bind,
  defineRule,
  field,
  house,
  missingInput,
  notAllowed,
  note,
  ofActor,
  out,
  phrase,
  printed,
  type StageView,
  steps,
  t,
} from "../../../engine/index.ts";
import { ammo, weapon } from "../fields.ts";
import type { Weapon } from "../tables/weapon.ts";
import { weapons } from "../tables/weapons.ts";
import { inability, type Wielding } from "./arms.ts";
import { type Character, character } from "./sheets.ts";
import { armsOf, MOST_ROUNDS } from "./slots.ts";

const say = steps("sorcellerie.reload", {
  largest: printed(
    "{name}: the largest load in the table is {rounds}.",
    "{name} : la plus grande capacité de la table est de {rounds}.",
  ),
  given: house("{name}: this one takes {rounds}.", "{name} : on y charge {rounds|# coup|# coups}."),
});

const words = {
  rounds: t("Rounds", "Cartouches"),
  noCapacity: phrase("the table gives none for {name}.", "la table n'en indique pas pour {name}."),
  notHeld: phrase("{name} has no such weapon to reload.", "{name} n'a pas d'arme de ce genre à recharger."),
  loaded: phrase(
    "{@actor|Reloaded|# reloads}, with {rounds|# round|# rounds}.",
    "{@actor|L'arme est rechargée|# recharge} : {rounds|# coup|# coups}.",
  ),
};

// The loads are in sorcellerie.txt, lines 110 to 145; the rest is ours.
const reload = defineRule({
  id: "sorcellerie.reload",
  title: t("Reload", "Recharger"),
  summary: t("Fills a weapon, perhaps with other ammunition.", "Recharge une arme, au besoin avec d'autres munitions."),
  input: { weapon, rounds: field.integer(words.rounds, { min: 1, max: MOST_ROUNDS }).optional().prominent() },
  outcome: { rounds: out.number(words.rounds).key() },
  notes: [
    note(
      "house",
      "Each attack fires one round. How long reloading takes is for the game master to say.",
      "Chaque attaque tire un coup. Le MJ décide du temps qu'il faut pour recharger.",
    ),
  ],
  example: { weapon: "Pistolet calibre .45" },

  resolve({ weapon: { name, capacity }, rounds: given }, { tell }) {
    const rounds = given ?? capacity?.high;
    if (rounds === undefined) throw missingInput("rounds", words.noCapacity({ name }));
    tell((given === undefined ? say.largest : say.given)({ name, rounds }));
    return { rounds };
  },

  headline: ({ rounds }) => words.loaded({ rounds }),
});

/** The emptiest of the weapons that can be loaded, or of those of one kind. */
function armToLoad(actor: Character | undefined, wanted: Weapon | undefined, stage: StageView) {
  const share = ({ rounds, magazine, weapon }: (typeof arms)[number]) =>
    rounds === undefined ? 1 : rounds / (magazine ?? weapon.capacity?.high ?? MOST_ROUNDS);
  const arms = (actor ? armsOf(actor, stage) : []).filter(({ weapon, rounds }) =>
    wanted ? weapon.id === wanted.id : weapon.capacity !== undefined || rounds !== undefined,
  );
  return arms.sort((one, other) => share(one) - share(other))[0];
}

const armMeant = ({ actor, given, stage }: Wielding) =>
  armToLoad(actor, given.weapon === undefined ? undefined : stage.item(weapons, given.weapon), stage);

export const reloadBinding = bind(reload, {
  actor: [character],
  options: { ammo: ammo.explained(t("The same as before, unless given.", "Par défaut, les mêmes qu'avant.")) },
  inputs: {
    weapon: {
      about: t("The actor's emptiest weapon", "L'arme la moins chargée de l'acteur"),
      value: (situation) => armMeant(situation)?.weapon.id,
    },
    rounds: {
      about: t("That weapon's magazine", "Le chargeur de cette arme"),
      value: (situation) => armMeant(situation)?.magazine,
    },
  },
  writes: t("That weapon's rounds and ammunition.", "Les cartouches et les munitions de cette arme."),
  suits: (situation) => armMeant(situation) !== undefined,
  objections: ({ actor }) => [inability(actor)],
  turn: ofActor,
  check(situation) {
    const { actor } = situation;
    if (actor && !armMeant(situation)) throw notAllowed(words.notHeld({ name: actor.name }), "weapon");
  },
  apply({ actor, input, options, outcome }, stage) {
    const arm = armToLoad(actor, input.weapon, stage);
    if (!actor || !arm) return;
    const { slot } = arm;
    stage.renew(stage.set(actor, { [`rounds${slot}`]: outcome.rounds, [`ammo${slot}`]: options.ammo ?? arm.ammo }));
  },
});

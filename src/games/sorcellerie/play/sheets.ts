import {
  defineKind,
  field,
  reference,
  type Sheet,
  type StageView,
  type Stored,
  type Text,
  t,
} from "../../../engine/index.ts";
import { attack } from "../attack.ts";
import { explosion } from "../explosion.ts";
import { ammo, armour, MOST_POINTS, strength, twoHands, underArmour, weapon } from "../fields.ts";
import { figuresOf, isWall, objectInput } from "../object.ts";
import { figureLabels, objects } from "../tables/objects.ts";
import { testInput } from "../test.ts";

export const MOST_ROUNDS = 10_000;

const words = {
  down: t("out of action", "hors de combat"),
  knockedOut: t("knocked out", "K.-O."),
  empty: t("must reload", "doit recharger"),
  defending: t("on guard", "sur ses gardes"),
  broken: t("broken", "hors d'usage"),
  open: t("open", "ouvert"),
  fromTable: t(
    "Read from the table when the sheet is created, or whenever it is left empty.",
    "Valeur lue dans la table à la création de la fiche, ou tant qu'elle reste vide.",
  ),
};

/** Below 0 too: how far tells the unconscious from the dead. */
const vitality = (label: Text) => field.integer(label, { min: -MOST_POINTS, max: MOST_POINTS }).optional();
const base = (label: Text) => testInput.base.labelled(label).optional();

function weaponSlot(number: string) {
  const label = (en: string, fr: string) => t(`${en} ${number}`.trim(), `${fr} ${number}`.trim());
  const count = (name: Text, min: number) => field.integer(name, { min, max: MOST_ROUNDS }).optional();
  return {
    weapon: weapon.labelled(label("Weapon", "Arme")).optional(),
    base: base(label("Base", "Base")).explained(
      t("Attribute + skill with that weapon.", "Attribut + compétence avec cette arme."),
    ),
    ammo: ammo.labelled(label("Ammunition", "Munitions")),
    rounds: count(label("Rounds", "Cartouches"), 0).explained(
      t(
        "Left in the weapon. Leave it empty not to count.",
        "Ce qui reste dans l'arme. Laissez vide pour ne pas compter.",
      ),
    ),
    magazine: count(label("Magazine", "Chargeur"), 1).explained(
      t(
        "Rounds in a full load: the table's largest, unless said.",
        "Sa contenance : par défaut, la plus grande de la table.",
      ),
    ),
  };
}

const [first, second, third] = [weaponSlot(""), weaponSlot("2"), weaponSlot("3")];

export const character = defineKind({
  id: "character",
  title: t("Character", "Personnage"),
  token: "person",
  fields: {
    life: vitality(t("Life", "Vie")).prominent(),
    endurance: vitality(t("Endurance", "Endurance")).prominent(),
    strength: strength.prominent(),
    dodge: base(t("Dodge", "Esquive")).prominent(),
    brawl: base(t("Brawling", "Bagarre")).explained(
      t("Attribute + skill with fists and feet.", "Attribut + compétence aux poings et aux pieds."),
    ),
    ...first,
    weapon: first.weapon.prominent(),
    base: first.base.prominent(),
    rounds: first.rounds.prominent(),
    weapon2: second.weapon,
    base2: second.base,
    ammo2: second.ammo,
    rounds2: second.rounds,
    magazine2: second.magazine,
    weapon3: third.weapon,
    base3: third.base,
    ammo3: third.ammo,
    rounds3: third.rounds,
    magazine3: third.magazine,
    twoHands,
    armour: armour.optional().prominent(),
    underArmour: underArmour.labelled(t("Under armour", "Armure de dessous")),
    headArmour: armour.labelled(t("Helmet", "Casque")).optional(),
    limbArmour: armour.labelled(t("Limb armour", "Armure des membres")).optional(),
    cover: explosion.input.cover,
    behind: reference(t("Behind", "Derrière"), "object").explained(
      t(
        "An object that stops what comes from its other side.",
        "Un objet qui fait barrière à ce qui vient de son autre côté.",
      ),
    ),
    defence: attack.input.defence.explained(
      t(
        "The total of a dodge or a parry, good for the next attack or blast this round.",
        "Le total d'une esquive ou d'une parade, valable pour la prochaine attaque ou explosion du round.",
      ),
    ),
  },
  gauges: [{ field: "life" }, { field: "endurance" }],
  conditions: ({ life, endurance, rounds, rounds2, rounds3, defence }) => [
    (isSpent(life) || isSpent(endurance)) && words.down,
    isSpent(endurance) && words.knockedOut,
    [rounds, rounds2, rounds3].includes(0) && words.empty,
    defence !== undefined && words.defending,
  ],
});

const figure = (label: Text) => field.integer(label, { max: MOST_POINTS }).optional().explained(words.fromTable);

const THING_FIELDS = {
  object: objectInput.object.optional().prominent(),
  grade: objectInput.grade,
  thickness: objectInput.thickness.prominent(),
  armourValue: figure(figureLabels.armourValue).prominent(),
  capacity: figure(figureLabels.capacity).prominent(),
  barrier: figure(figureLabels.barrier).prominent(),
  open: field.flag(t("Open", "Ouvert")).explained(t("It shields nobody.", "Il n'abrite personne.")),
  locks: reference(t("Locks", "Verrouille"), "object").explained(
    t("The door that opens when this lock breaks.", "La porte qui s'ouvre quand cette serrure cède."),
  ),
};

export const thing = defineKind({
  id: "object",
  title: t("Object", "Objet"),
  token: "block",
  fields: THING_FIELDS,
  gauges: [{ field: "capacity" }],
  complete: figuresOnSheet,
  conditions: ({ capacity, open }) => [capacity === 0 && words.broken, open && words.open],
});

export type Character = Sheet<typeof character>;
export type Thing = Sheet<typeof thing>;

const isSpent = (points: number | undefined): boolean => points !== undefined && points <= 0;
export const isDown = ({ life, endurance }: Character): boolean => isSpent(life) || isSpent(endurance);

/** An object's own figures, and the table's for those that its sheet leaves empty. */
export function figuresOnSheet(sheet: Stored<typeof THING_FIELDS>, stage: StageView) {
  const row = sheet.object === undefined ? undefined : stage.item(objects, sheet.object);
  const readable = row && (sheet.thickness !== undefined || !isWall(row));
  const listed = readable ? figuresOf(row, sheet.grade, sheet.thickness) : undefined;
  const { armourValue = listed?.armourValue, capacity = listed?.capacity, barrier = listed?.barrier } = sheet;
  return { armourValue, capacity, barrier: barrier ?? undefined };
}

export const everythingIn = (stage: StageView): (Character | Thing)[] => [...stage.all(character), ...stage.all(thing)];

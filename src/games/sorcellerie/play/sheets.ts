import {
  defineKind,
  field,
  MOST_HOLES,
  maximumOf,
  reference,
  type Sheet,
  type StageView,
  type Stored,
  sideField,
  type Text,
  t,
  WALL_FIELDS,
} from "../../../engine/index.ts";
import { attack } from "../attack.ts";
import { explosion } from "../explosion.ts";
import { armour, MOST_POINTS, strength, twoHands, underArmour } from "../fields.ts";
import { figuresOf, isWall, objectInput } from "../object.ts";
import { figureLabels, objects } from "../tables/objects.ts";
import { levelsAt, testInput } from "../test.ts";
import { PENALTY_FIELDS, penaltiesOf } from "./hampering.ts";
import { checkNewLayers } from "./layers.ts";
import { ARMS, armsOf, loadsAfterSwap } from "./slots.ts";

const words = {
  down: t("out of action", "hors de combat"),
  knockedOut: t("knocked out", "K.-O."),
  empty: t("must reload", "doit recharger"),
  defending: t("on guard", "sur ses gardes"),
  broken: t("broken", "hors d'usage"),
  locked: t("locked", "fermée à clé"),
  open: t("open", "ouverte"),
  fromTable: t(
    "It follows the table until you change it. Empty it to follow the table again.",
    "Cette valeur suit la table tant que vous ne la changez pas. Videz-la pour revenir à la table.",
  ),
};

/** Below 0 too: how far tells the unconscious from the dead. */
const vitality = (label: Text) => field.integer(label, { min: -MOST_POINTS, max: MOST_POINTS }).optional();
const points = (label: Text) => field.integer(label, { max: MOST_POINTS });
const base = (label: Text) => testInput.base.labelled(label).optional();

export const character = defineKind({
  id: "character",
  title: t("Character", "Personnage"),
  token: "person",
  team: "side",
  fields: {
    life: vitality(t("Life", "Vie")).prominent(),
    endurance: vitality(t("Endurance", "Endurance")).prominent(),
    maxLife: maximumOf(t("Full life", "Vie maximale"), points(t("Life", "Vie"))),
    maxEndurance: maximumOf(t("Full endurance", "Endurance maximale"), points(t("Endurance", "Endurance"))),
    strength: strength.prominent(),
    dodge: base(t("Dodge", "Esquive")).prominent(),
    brawl: base(t("Brawling", "Bagarre")).explained(
      t("Attribute + skill with fists and feet.", "Attribut + compétence aux poings et aux pieds."),
    ),
    dexterity: field.integer(t("Dexterity", "Dextérité"), { max: 100 }).optional(),
    stealth: base(t("Stealth", "Furtivité")),
    side: sideField,
    throwing: base(t("Throwing", "Lancer")).explained(
      t(
        "Attribute + skill with a grenade. Left empty, it never misses.",
        "Attribut + compétence à la grenade. Laissez vide pour lancer sans jet.",
      ),
    ),
    ...ARMS,
    twoHands,
    armour: armour.optional().prominent(),
    underArmour: underArmour.labelled(t("Under armour", "Armure de dessous")),
    headArmour: armour.labelled(t("Helmet", "Casque")).optional(),
    limbArmour: armour.labelled(t("Limb armour", "Armure des membres")).optional(),
    ...PENALTY_FIELDS,
    initiative: field.integer(t("Initiative", "Initiative"), { min: -2000, max: 2000 }).optional().fleeting(),
    cover: explosion.input.cover.fleeting(),
    behind: reference(t("Behind", "Derrière"), "object")
      .explained(
        t(
          "An object that stops what comes from its other side.",
          "Un objet qui fait barrière à ce qui vient de son autre côté.",
        ),
      )
      .fleeting(),
    defence: attack.input.defence
      .explained(
        t(
          "The total of a dodge or a parry, good for the next attack or blast this round.",
          "Le total d'une esquive ou d'une parade, valable pour la prochaine attaque ou explosion du round.",
        ),
      )
      .fleeting(),
  },
  essentials: ["life", "endurance", "strength", "dodge", "weapon", "base", "rounds", "armour", "speedPenalty", "side"],
  gauges: [
    { field: "life", of: "maxLife" },
    { field: "endurance", of: "maxEndurance" },
  ],
  isOut: ({ life, endurance }) => isSpent(life) || isSpent(endurance),
  follows: penaltiesOf,
  implies(sheet, before, stage) {
    checkNewLayers(stage, sheet, before);
    return loadsAfterSwap(sheet, before, stage);
  },
  conditions: (sheet, stage) => [
    (isSpent(sheet.life) || isSpent(sheet.endurance)) && words.down,
    isSpent(sheet.endurance) && words.knockedOut,
    armsOf(sheet, stage).some(({ rounds }) => rounds === 0) && words.empty,
    levelsAt(sheet.defence ?? 0) > 0 && words.defending,
  ],
});

const figure = (label: Text) => points(label).optional().explained(words.fromTable);

const THING_FIELDS = {
  object: objectInput.object.optional().prominent(),
  grade: objectInput.grade,
  thickness: objectInput.thickness.prominent(),
  armourValue: figure(figureLabels.armourValue).prominent(),
  capacity: figure(figureLabels.capacity).prominent(),
  maxCapacity: maximumOf(t("Full capacity", "Capacité maximale"), points(figureLabels.capacity)),
  barrier: figure(figureLabels.barrier).prominent(),
  ...WALL_FIELDS,
  dents: field
    .spots(
      t("Spots struck", "Endroits frappés"),
      "lost",
      t("the capacity lost there", "la capacité perdue à cet endroit"),
      MOST_HOLES,
    )
    .optional(),
  open: field.flag(t("Open", "Ouvert")).explained(t("It shields nobody.", "Il n'abrite personne.")),
  locks: reference(t("Locks", "Verrouille"), "object").explained(
    t("The door that opens when this lock breaks.", "La porte qui s'ouvre quand cette serrure cède."),
  ),
};

const FIXTURES = new Map<string | undefined, "door" | "window">([
  ["door", "door"],
  ["reinforced-door", "door"],
  ["locked-door", "door"],
  ["locked-reinforced-door", "door"],
  ["window", "window"],
]);

export const thing = defineKind({
  id: "object",
  title: t("Object", "Objet"),
  token: "block",
  fields: THING_FIELDS,
  gauges: [{ field: "capacity", of: "maxCapacity" }],
  wall: {
    material: ["object", "grade", "thickness"],
    presets: {
      wall: { object: "brick-wall", thickness: 10 },
      door: { object: "door" },
      window: { object: "window" },
      furniture: { object: "desk" },
    },
    spots: ["dents"],
    fixture: ({ object }) => FIXTURES.get(object),
    isWrecked: ({ capacity }) => capacity === 0,
  },
  isOut: ({ capacity }) => capacity === 0,
  follows: listedFigures,
  conditions: ({ capacity, open, locked }) => [
    capacity === 0 && words.broken,
    open && words.open,
    locked === true && words.locked,
  ],
});

export type Character = Sheet<typeof character>;
export type Thing = Sheet<typeof thing>;

const isSpent = (points: number | undefined): boolean => points !== undefined && points <= 0;
export const isDown = ({ life, endurance }: Character): boolean => isSpent(life) || isSpent(endurance);

function listedFigures({ object, grade, thickness }: Stored<typeof THING_FIELDS>, stage: StageView) {
  const row = object === undefined ? undefined : stage.item(objects, object);
  const listed = row && (thickness !== undefined || !isWall(row)) ? figuresOf(row, grade, thickness) : undefined;
  return { armourValue: listed?.armourValue, capacity: listed?.capacity, barrier: listed?.barrier ?? undefined };
}

/** An object's own figures, and the table's for those that its sheet leaves empty. */
export function figuresOnSheet(sheet: Thing, stage: StageView) {
  const listed = listedFigures(sheet, stage);
  const { armourValue = listed.armourValue, capacity = listed.capacity, barrier = listed.barrier } = sheet;
  return { armourValue, capacity, barrier };
}

/** All that stands at one place: walls are found by what crosses them. */
export const everythingIn = (stage: StageView): (Character | Thing)[] => [
  ...stage.all(character),
  ...stage.all(thing).filter(({ points }) => !points),
];

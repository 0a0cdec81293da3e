import {
  aboard,
  defineKind,
  driver,
  field,
  MOTION_FIELDS,
  maximumOf,
  owner,
  RECOVERY_FIELDS,
  ROAD_OBSTACLE_FIELDS,
  ROAD_VEHICLE_FIELDS,
  roundSeconds,
  type Sheet,
  type Side,
  sideField,
  type Text,
  t,
  WALL_FIELDS,
} from "../../../engine/index.ts";
import {
  armour,
  grip,
  groundReflectivity,
  MOST_DAMAGE,
  medium,
  reflectivity,
  skill,
  spaces,
  speed,
  stalled,
  structure,
  through,
  width,
} from "../fields.ts";
import { material } from "../materials.ts";
import { acceleration, braking } from "./change-speed.ts";
import { shooting, weaponDamage } from "./weapon.ts";

export const MOST_ATTACKS = 100;

const sideArmour = (label: Text) =>
  armour
    .optional()
    .labelled(label)
    .explained(
      t(
        "What is left there. The vehicle's armour, until it is hit.",
        "Ce qu'il y reste. Le blindage du véhicule, tant que ce côté est intact.",
      ),
    );

export const ARMOUR_FIELDS = {
  front: "armourFront",
  rear: "armourRear",
  right: "armourRight",
  left: "armourLeft",
  top: "armourTop",
  bottom: "armourBottom",
} as const satisfies Record<Side, string>;

const words = {
  wrecked: t("wrecked", "épave"),
  outOfControl: t("out of control", "hors de contrôle"),
  stalled: t("stalled", "en décrochage"),
  tyresGone: t("tyres destroyed", "garnitures détruites"),
  hit: t("hit in the cabin", "attaque subie dans l'habitacle"),
};

export const vehicle = defineKind({
  id: "vehicle",
  title: t("Vehicle", "Véhicule"),
  token: "vehicle",
  fields: {
    speed: speed.optional().prominent().fleeting(),
    spaces: spaces.optional().prominent(),
    medium: medium.labelled(t("Medium", "Milieu")),
    width: width.overt(),
    armour: armour.prominent().explained(t("On each of the six sides.", "Sur chacun des six côtés.")),
    structure: structure.optional().prominent(),
    maxStructure: maximumOf(t("Full structure", "Structure maximale"), structure),
    weaponDamage: weaponDamage.optional().prominent(),
    driver: driver.prominent(),
    owner,
    skill: skill.optional().explained(t("For a driver with no sheet.", "Pour un conducteur sans fiche.")),
    acceleration: acceleration.optional(),
    braking: braking.optional(),
    tyres: field.number(t("Points of a tyre", "Points par garniture"), { max: 1_000_000 }).optional(),
    tyreDamage: field.number(t("Tyre damage", "Dommages aux garnitures"), { max: 1_000_000 }).default(0),
    controlLost: field.flag(t("Control lost", "Contrôle perdu")).fleeting(),
    stalled: stalled.fleeting(),
    armourFront: sideArmour(t("Front armour", "Blindage avant")),
    armourRear: sideArmour(t("Rear armour", "Blindage arrière")),
    armourRight: sideArmour(t("Right armour", "Blindage droit")),
    armourLeft: sideArmour(t("Left armour", "Blindage gauche")),
    armourTop: sideArmour(t("Top armour", "Blindage du dessus")),
    armourBottom: sideArmour(t("Bottom armour", "Blindage du dessous")),
    ...ROAD_VEHICLE_FIELDS,
    ...MOTION_FIELDS,
    ...RECOVERY_FIELDS,
  },
  gauges: [
    { field: "structure", of: "maxStructure" },
    { field: "tyreDamage", of: "tyres", rising: true },
  ],
  stakes: ["speed"],
  races: true,
  isOut: ({ structure }) => structure === 0,
  radius: (sheet) => sheet.width / 2,
  conditions: (sheet) => [
    sheet.structure === 0 && words.wrecked,
    sheet.controlLost && words.outOfControl,
    sheet.stalled && words.stalled,
    sheet.tyreDamage > 0 && sheet.tyreDamage >= (sheet.tyres ?? Infinity) && words.tyresGone,
  ],
});

export const character = defineKind({
  id: "character",
  title: t("Character", "Personnage"),
  token: "person",
  team: "side",
  fields: {
    skill: skill.optional().prominent(),
    shooting: shooting.optional().prominent(),
    weaponDamage: weaponDamage.optional().prominent(),
    aboard: aboard.prominent(),
    side: sideField.prominent(),
    attacks: field
      .list(
        t("Attacks suffered", "Attaques subies"),
        field.number(t("Strength", "Force"), { max: MOST_DAMAGE }),
        MOST_ATTACKS,
      )
      .explained(
        t(
          "The strength of each, to resolve with chapter 5 of the rulebook.",
          "La force de chacune, à résoudre selon le chapitre 5 du livre de règles.",
        ),
      ),
  },
  conditions: ({ attacks }) => [attacks.length > 0 && words.hit],
});

export const obstacle = defineKind({
  id: "obstacle",
  title: t("Obstacle", "Obstacle"),
  token: "block",
  fields: {
    material: material.prominent(),
    reflectivity: reflectivity.optional().prominent(),
    width: width.overt(),
    through,
    ...WALL_FIELDS,
    ...ROAD_OBSTACLE_FIELDS,
  },
  wall: {
    material: ["material", "reflectivity", "through"],
    presets: {
      wall: { material: "brick" },
      door: { material: "plaster" },
      window: { material: "plaster" },
      furniture: { material: "plaster" },
    },
  },
  radius: (sheet) => sheet.width / 2,
});

export type Vehicle = Sheet<typeof vehicle>;
export type Obstacle = Sheet<typeof obstacle>;

export const SETTINGS = { roundSeconds: roundSeconds.default(10), grip, groundReflectivity };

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
  sideField,
  t,
  WALL_FIELDS,
} from "../../../engine/index.ts";
import {
  armour,
  belted,
  booster,
  offTrackPenalty,
  perception,
  skill,
  speed,
  structure,
  trackPenalty,
  visibilityPenalty,
} from "../fields.ts";
import { handlingInput } from "../handling.ts";
import { standInInput } from "../stand-in.ts";
import { surface } from "../weather.table.ts";
import { shooting, weaponDamage } from "./weapon.ts";

const width = field
  .number(t("Width", "Largeur"), { max: 1000, unit: "m" })
  .default(2)
  .overt()
  .explained(t("The room that it takes on the map.", "Son encombrement sur la carte."));

const life = field.integer(t("Life", "Vie"), { max: 1_000_000 });

const words = {
  wrecked: t("wrecked", "épave"),
  outOfControl: t("out of control", "hors de contrôle"),
  onRoof: t("on its roof", "sur le toit"),
  onFire: t("on fire", "en feu"),
  boosting: t("booster running", "booster enclenché"),
  down: t("no life left", "à 0 point de vie"),
};

export const vehicle = defineKind({
  id: "vehicle",
  title: t("Vehicle", "Véhicule"),
  token: "vehicle",
  fields: {
    speed: speed.optional().prominent().fleeting(),
    ...handlingInput,
    manoeuvreSpeed: handlingInput.manoeuvreSpeed.optional().prominent(),
    booster: booster.fleeting(),
    trackPenalty,
    offTrackPenalty,
    armour: armour.prominent(),
    structure: structure.prominent(),
    maxStructure: maximumOf(t("Full structure", "Structure maximale"), structure),
    weaponDamage: weaponDamage.optional().prominent(),
    driver: driver.prominent(),
    owner,
    width,
    controlLost: field.flag(t("Control lost", "Contrôle perdu")).fleeting(),
    onRoof: field.flag(t("On its roof", "Sur le toit")).fleeting(),
    onFire: field.flag(t("On fire", "En feu")).fleeting(),
    ...ROAD_VEHICLE_FIELDS,
    ...MOTION_FIELDS,
    ...RECOVERY_FIELDS,
  },
  gauges: [{ field: "structure", of: "maxStructure" }],
  stakes: ["speed"],
  races: true,
  isOut: ({ structure }) => structure === 0,
  radius: (sheet) => sheet.width / 2,
  conditions: (sheet) => [
    sheet.structure === 0 && words.wrecked,
    sheet.controlLost && words.outOfControl,
    sheet.onRoof && words.onRoof,
    sheet.onFire && words.onFire,
    sheet.booster > 0 && words.boosting,
  ],
});

export const character = defineKind({
  id: "character",
  title: t("Character", "Personnage"),
  token: "person",
  team: "side",
  fields: {
    skill: skill.prominent(),
    perception: perception.prominent(),
    shooting: shooting.optional().prominent(),
    weaponDamage: weaponDamage.optional().prominent(),
    life: life.optional().prominent(),
    maxLife: maximumOf(t("Full life", "Vie maximale"), life),
    fate: field.integer(t("Fate", "Destin"), { max: 1000 }).optional().prominent(),
    belted: belted.labelled(t("Belted", "Ceinture")).prominent(),
    aboard: aboard.prominent(),
    side: sideField.prominent(),
  },
  gauges: [{ field: "life", of: "maxLife" }],
  isOut: ({ life }) => life === 0,
  stakes: ["fate"],
  conditions: ({ life }) => [life === 0 && words.down],
});

export const obstacle = defineKind({
  id: "obstacle",
  title: t("Obstacle", "Obstacle"),
  token: "block",
  fields: { width: width.prominent(), ...WALL_FIELDS, ...ROAD_OBSTACLE_FIELDS },
  wall: { material: [] },
  radius: (sheet) => sheet.width / 2,
});

export type Vehicle = Sheet<typeof vehicle>;
export type Obstacle = Sheet<typeof obstacle>;

export const SETTINGS = { roundSeconds: roundSeconds.default(3), surface, visibilityPenalty, ...standInInput };

import {
  aboard,
  defineKind,
  driver,
  field,
  MOTION_FIELDS,
  owner,
  phrase,
  ROAD_OBSTACLE_FIELDS,
  ROAD_VEHICLE_FIELDS,
  reference,
  type Sheet,
  type StageView,
  type Text,
  t,
  WALL_FIELDS,
} from "../../../engine/index.ts";
import { shotsFiredField } from "../artillery/artillery.ts";
import { GUN, gunField, gunTable, loaderTable } from "../artillery/guns.ts";
import { missingCrewField } from "../artillery/reload.ts";
import { wallDurabilityField } from "../artillery/wall.ts";
import { idChoice } from "../row-choice.ts";
import { bailersField, patchedField, waterField } from "../shooting/flooding.ts";
import { fuelTable, per100Field } from "../shooting/fuel.ts";
import { sizeModifierField } from "../shooting/shoot-vehicle.ts";
import { climbField, climbModeField } from "../vehicles/climb.ts";
import * as fields from "../vehicles/fields.ts";
import { overspeedTnField } from "../vehicles/speed.ts";
import { armOf, gizmo, weapon } from "./devices.ts";
import { FRAME, faultsOf, isWrecked, MECHANISM, WEAR } from "./mechanism.ts";
import { type Character, character, someone, tally } from "./people.ts";

export { isWrecked } from "./mechanism.ts";

const words = {
  water: t("taking water", "prend l'eau"),
  unloaded: t("not loaded", "déchargée"),
  reloading: phrase("reloading: test in round {round}", "en rechargement : jet au round {round}"),
};

const sinceRoundBegan = (label: Text) => field.number(label, { min: -100_000, max: 100_000 }).optional().fleeting();

export const vehicle = defineKind({
  id: "vehicle",
  title: t("Vehicle", "Véhicule"),
  token: "vehicle",
  fields: {
    driver: driver.prominent(),
    owner,
    pace: fields.paceField.default(0).prominent().fleeting(),
    cruise: fields.cruiseField.optional().prominent(),
    handling: fields.handlingField.optional().prominent(),
    armour: fields.armourField,
    durability: fields.durabilityField.optional().prominent(),
    step: fields.stepField.optional().prominent(),
    lost: fields.lostField.default(0),
    ...MECHANISM,
    overspeedTn: overspeedTnField.optional(),
    sizeModifier: sizeModifierField,
    openTop: fields.openTopField,
    climbMode: climbModeField.optional(),
    climb: climbField.optional(),
    altitude: fields.altitudeField.fleeting(),
    fuel: field.number(t("Fuel aboard", "Réserve de combustible"), { max: 1e9 }).optional(),
    fuelKind: idChoice(t("Kind of fuel", "Type de combustible"), fuelTable).default("refined"),
    per100: per100Field.optional(),
    boat: field.flag(t("Boat", "Bateau")),
    water: waterField,
    patched: patchedField,
    bailers: bailersField.fleeting(),
    turnsMade: fields.turnsMadeField.fleeting(),
    movesMade: tally(t("Cards driven this round", "Cartes roulées ce round")).default(0).fleeting(),
    paceGained: sinceRoundBegan(t("Pace gained this round", "Allure gagnée ce round")),
    climbed: sinceRoundBegan(t("Metres climbed this round", "Mètres montés ce round")),
    ...ROAD_VEHICLE_FIELDS,
    ...MOTION_FIELDS,
  },
  essentials: ["driver", "pace", "cruise", "handling", "armour", "durability", "step", "reliability"],
  gauges: [WEAR],
  stakes: ["pace", "altitude", "reliability", "water"],
  look: ({ boat, climbMode, altitude }) => (boat ? "boat" : climbMode || altitude > 0 ? "airship" : "wagon"),
  races: true,
  isOut: isWrecked,
  radius: () => 2,
  conditions: (sheet) => [...faultsOf(sheet), sheet.water > 0 && !sheet.patched && words.water],
});

export const gun = defineKind({
  id: "gun",
  title: t("Gun", "Pièce d'artillerie"),
  token: "gun",
  fields: {
    gunner: someone(t("Chief gunner", "Chef de tir")).prominent(),
    gun: gunField(() => ({}))
      .labelled(t("Model", "Modèle"))
      .prominent(),
    ...GUN,
    loader: idChoice(GUN.loader.label, loaderTable).optional().prominent(),
    damageDice: GUN.damageDice.prominent(),
    missingCrew: missingCrewField,
    loaded: field.flag(t("Loaded", "Chargée")).default(true),
    reloadRound: field
      .integer(t("Round of the reload's test", "Round du jet de rechargement"), { max: 1e9 })
      .optional()
      .fleeting(),
    lastTarget: reference(t("Last target", "Dernière cible"), "vehicle", "character", "gun", "wall").fleeting(),
    shotsFired: shotsFiredField.fleeting(),
    served: tally(t("Actions already spent on the shot", "Actions déjà consacrées au tir")).optional().fleeting(),
    aboard,
    owner,
    ...MECHANISM,
    reliability: MECHANISM.reliability.prominent(false),
    ...FRAME,
  },
  gauges: [WEAR],
  radius: () => 1,
  follows: ({ gun: model }, stage) => (model === undefined ? {} : (stage.item(gunTable, model).figures as object)),
  conditions: ({ loaded, reloadRound: round, ...sheet }) => [
    !loaded && (round === undefined ? words.unloaded : words.reloading({ round })),
    ...faultsOf(sheet),
  ],
});

export const wall = defineKind({
  id: "wall",
  title: t("Wall", "Mur"),
  token: "block",
  fields: {
    durability: wallDurabilityField.optional().prominent(),
    holeCm: field.number(t("Breach", "Brèche"), { max: 1e9, unit: "cm" }).default(0),
    ...WALL_FIELDS,
    ...ROAD_OBSTACLE_FIELDS,
  },
  stakes: ["holeCm"],
  wall: {
    material: ["durability"],
    // Our own figures: the text leaves them to Smith & Robards.
    presets: {
      wall: { durability: 20 },
      door: { durability: 10 },
      window: { durability: 5 },
      furniture: { durability: 10 },
    },
  },
  radius: () => 2,
});

export type Vehicle = Sheet<typeof vehicle>;
export type Gun = Sheet<typeof gun>;
export const MACHINES = [vehicle, gun, weapon, gizmo];
/** Whatever can be built, bought, damaged and mended. */
export type Machine = Sheet<(typeof MACHINES)[number]>;
/** Whatever has a place on the map. */
export type Body = Vehicle | Gun | Character | Sheet<typeof wall>;

/** A machine other than a vehicle can be damaged once its sheet has a durability. */
export const takesDamage = (sheet: Body | Machine | undefined): boolean =>
  sheet?.kind === "vehicle" || (sheet !== undefined && "lost" in sheet && sheet.durability !== undefined);

/** The vehicle that something is, drives or is aboard. */
export const rideOf = (stage: StageView, body: Body | undefined): Vehicle | undefined =>
  body?.kind === "vehicle" ? body : stage.carrier(body, vehicle);

export function drivenBy(stage: StageView, person: Character | undefined): Vehicle | undefined {
  // A passenger's vehicle isn't looked at, or their rolls would rest on a sheet that they can't read.
  return person && stage.naming(person, vehicle, "driver").find(({ id }) => id === rideOf(stage, person)?.id);
}

/** Only a driver whom the sheet names sets the pace, and moves it on their cards. */
export const driverOf = (stage: StageView, ride: Vehicle | undefined): Character | undefined =>
  ride?.driver === undefined ? undefined : stage.pilot(ride, character);

export const altitudeOf = (stage: StageView, body: Body | undefined): number => rideOf(stage, body)?.altitude ?? 0;

interface Striking {
  readonly actor: Character | Gun | undefined;
  readonly given: { readonly damage?: number | undefined };
  readonly stage: StageView;
}

export const weaponDice = {
  about: t("The actor's weapon, unless a figure is given", "L'arme de l'acteur, sauf si un chiffre est donné"),
  value: ({ actor, given, stage }: Striking) =>
    given.damage === undefined ? (actor?.kind === "gun" ? actor : armOf(stage, actor))?.damageDice : undefined,
};

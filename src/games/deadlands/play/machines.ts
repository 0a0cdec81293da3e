import {
  aboard,
  defineKind,
  driver,
  field,
  owner,
  phrase,
  reference,
  type Sheet,
  type StageView,
  t,
  WALL_FIELDS,
} from "../../../engine/index.ts";
import { shotsFiredField } from "../artillery/artillery.ts";
import { GUN, loaderTable } from "../artillery/guns.ts";
import { missingCrewField } from "../artillery/reload.ts";
import { wallDurabilityField } from "../artillery/wall.ts";
import { reliabilityField, SEVERITIES } from "../basics/reliability.ts";
import { constructionTnField } from "../gizmos/construction.ts";
import { idChoice } from "../row-choice.ts";
import { bailersField, patchedField, waterField } from "../shooting/flooding.ts";
import { fuelTable, per100Field } from "../shooting/fuel.ts";
import { sizeModifierField } from "../shooting/shoot-vehicle.ts";
import { climbField, climbModeField } from "../vehicles/climb.ts";
import * as fields from "../vehicles/fields.ts";
import { overspeedTnField } from "../vehicles/speed.ts";
import { type Character, character, someone, tally } from "./people.ts";

export const MOST_MALFUNCTIONS = 100;

/** What a vehicle and a gizmo have in common. */
export const MECHANISM = {
  reliability: reliabilityField.optional().prominent(),
  tn: constructionTnField.optional(),
  malfunctions: field.list(
    t("Malfunctions", "Casses"),
    field.choice(t("Severity", "Gravité"), SEVERITIES),
    MOST_MALFUNCTIONS,
  ),
  defect: field.flag(t("Manufacturing defect", "Défaut de fabrication")).secret(),
};

const words = {
  wrecked: t("wrecked", "hors d'usage"),
  water: t("taking water", "prend l'eau"),
  unloaded: t("not loaded", "déchargée"),
  reloading: phrase("reloading: test in round {round}", "en rechargement : jet au round {round}"),
};

export const isWrecked = ({ lost, durability }: { lost: number; durability?: number | undefined }): boolean =>
  durability !== undefined && lost >= durability;

export const vehicle = defineKind({
  id: "vehicle",
  title: t("Vehicle", "Véhicule"),
  token: "vehicle",
  fields: {
    driver: driver.prominent(),
    owner,
    pace: fields.paceField.default(0).prominent(),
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
    altitude: fields.altitudeField,
    fuel: field.number(t("Fuel aboard", "Réserve de combustible"), { max: 1e9 }).optional(),
    fuelKind: idChoice(t("Kind of fuel", "Type de combustible"), fuelTable).default("refined"),
    per100: per100Field.optional(),
    boat: field.flag(t("Boat", "Bateau")),
    water: waterField,
    patched: patchedField,
    bailers: bailersField,
    turnsMade: fields.turnsMadeField,
    movesMade: tally(t("Cards driven this round", "Cartes roulées ce round")).default(0),
  },
  essentials: ["driver", "pace", "cruise", "handling", "armour", "durability", "step", "reliability"],
  gauges: [{ field: "lost", of: "durability", rising: true, capped: true }],
  races: true,
  radius: () => 2,
  conditions: (sheet) => [
    isWrecked(sheet) && words.wrecked,
    sheet.water > 0 && !sheet.patched && words.water,
    ...[...new Set(sheet.malfunctions)].map((severity) => SEVERITIES[severity]),
  ],
});

export const gun = defineKind({
  id: "gun",
  title: t("Gun", "Pièce d'artillerie"),
  token: "gun",
  fields: {
    gunner: someone(t("Chief gunner", "Chef de tir")).prominent(),
    ...GUN,
    loader: idChoice(GUN.loader.label, loaderTable).optional().prominent(),
    damageDice: GUN.damageDice.prominent(),
    missingCrew: missingCrewField,
    loaded: field.flag(t("Loaded", "Chargée")).default(true),
    reloadRound: field
      .integer(t("Round of the reload's test", "Round du jet de rechargement"), { max: 1e9 })
      .optional(),
    lastTarget: reference(t("Last target", "Dernière cible"), "vehicle", "character", "gun", "wall"),
    shotsFired: shotsFiredField,
    aboard,
    owner,
  },
  radius: () => 1,
  conditions: ({ loaded, reloadRound: round }) => [
    !loaded && (round === undefined ? words.unloaded : words.reloading({ round })),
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
  },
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
/** Whatever has a place on the map. */
export type Body = Vehicle | Gun | Character | Sheet<typeof wall>;

/** The vehicle that something is, drives or is aboard. */
export const rideOf = (stage: StageView, body: Body | undefined): Vehicle | undefined =>
  body?.kind === "vehicle" ? body : stage.carrier(body, vehicle);

export function drivenBy(stage: StageView, person: Character | undefined): Vehicle | undefined {
  const ride = rideOf(stage, person);
  return ride?.driver === person?.name ? ride : undefined;
}

/** Only a driver whom the sheet names sets the pace, and moves it on their cards. */
export const driverOf = (stage: StageView, ride: Vehicle | undefined): Character | undefined =>
  ride?.driver === undefined ? undefined : stage.pilot(ride, character);

export const altitudeOf = (stage: StageView, body: Body | undefined): number => rideOf(stage, body)?.altitude ?? 0;

export const weaponDice = {
  about: t("The actor's weapon, unless a figure is given", "L'arme de l'acteur, sauf si un chiffre est donné"),
  value: ({ actor, given }: { actor: Character | Gun | undefined; given: { damage?: number | undefined } }) =>
    given.damage === undefined ? actor?.damageDice : undefined,
};

import {
  type AnySheet,
  aboard,
  defineKind,
  field,
  NO_HOMEBREW,
  phrase,
  reference,
  type Sheet,
  sideField,
  type Text,
  t,
} from "../../../engine/index.ts";
import { coveredField } from "../artillery/canister.ts";
import { APTITUDES } from "../basics/aptitudes.ts";
import { damageDiceField } from "../basics/damage.ts";
import { traitField } from "../basics/roll-test.ts";
import { STONES } from "../elixirs/elixir-table.ts";
import { labField, labTable } from "../gizmos/labs.ts";
import { idChoice } from "../row-choice.ts";
import { rangeIncrementField } from "../shooting/range.ts";
import { smallCalibreField } from "../shooting/vehicle-damage.ts";
import { bracedField, sizeField } from "../vehicles/crash-occupant.ts";
import type { Location } from "../vehicles/locations.ts";

const trait = (label: Text) => traitField(label).optional();
export const tally = (label: Text) => field.integer(label, { max: 10_000 });
const ounces = (label: Text) => field.number(label, { max: 1_000_000, unit: "ounces" }).optional();
export const names = (label: Text, ...kinds: string[]) =>
  field.list(label, field.text(t("Name", "Nom"), 100).referringTo(kinds), 1000);

export const TRAITS = {
  quickness: trait(APTITUDES.quickness.label).prominent(),
  nimbleness: trait(APTITUDES.nimbleness.label),
  science: trait(APTITUDES.science.label).prominent(),
  alchemy: trait(APTITUDES.alchemy.label),
  tinkering: trait(APTITUDES.tinkering.label).prominent(),
  driving: trait(APTITUDES.driving.label).prominent(),
  shooting: trait(APTITUDES.shooting.label).prominent(),
  throwing: trait(APTITUDES.throwing.label),
  artillery: trait(APTITUDES.artillery.label),
  dodge: trait(t("Dodge", "Esquiver")),
  riding: trait(t("Horse ridin'", "Équitation")),
  cognition: trait(t("Cognition", "Perception")),
  deftness: trait(t("Deftness", "Dextérité")),
  knowledge: trait(t("Knowledge", "Connaissance")),
  mien: trait(t("Mien", "Charisme")),
  smarts: trait(t("Smarts", "Astuce")),
  spirit: trait(t("Spirit", "Âme")),
  strength: trait(t("Strength", "Force")),
  vigor: trait(t("Vigor", "Vigueur")),
};
export type TraitName = keyof typeof TRAITS;

export const WOUND_FIELDS = {
  head: "woundsHead",
  "upper-guts": "woundsUpperGuts",
  gizzards: "woundsGizzards",
  "lower-guts": "woundsLowerGuts",
  arms: "woundsArms",
  legs: "woundsLegs",
} as const satisfies Record<Location, string>;

const words = {
  wounds: phrase("{count|# wound|# wounds}", "{count|# blessure|# blessures}"),
  dementias: phrase("{count|# dementia|# dementias}", "{count|# démence|# démences}"),
  slain: t("mortally wounded", "blessure mortelle"),
  winded: t("out of wind", "à bout de souffle"),
  inDebt: t("in debt", "dans le rouge"),
};

/** The base game's: five wounds to the head, or to the guts as a whole. */
const MORTAL = 5;

const isSlain = (sheet: Record<(typeof WOUND_FIELDS)[Location], number> & { harrowed: boolean }): boolean =>
  sheet.woundsHead >= MORTAL ||
  (!sheet.harrowed && sheet.woundsUpperGuts + sheet.woundsGizzards + sheet.woundsLowerGuts >= MORTAL);

export const character = defineKind({
  id: "character",
  title: t("Character", "Personnage"),
  token: "person",
  team: "side",
  fields: {
    ...TRAITS,
    size: sizeField,
    wind: tally(t("Wind", "Souffle")).optional().prominent(),
    maxWind: tally(t("Full wind", "Souffle maximal")).optional(),
    harrowed: field.flag(t("Harrowed", "Déterré")),
    damageDice: damageDiceField.labelled(t("Weapon's damage", "Dégâts de l'arme")).optional(),
    rangeIncrement: rangeIncrementField.optional(),
    smallCalibre: smallCalibreField,
    money: field.number(t("Money", "Argent"), { min: -1e9, max: 1e9, unit: "dollars" }).optional(),
    lab: idChoice(labField.label, labTable).default("standard"),
    stones: ounces(STONES),
    ghostRock: ounces(t("Ghost rock", "Roche fantôme")),
    formulas: tally(t("Formulas", "Formules")).default(0),
    dementias: tally(t("Dementias", "Démences")).default(0),
    barred: names(t("Plans barred for ever", "Plans à jamais incompris"), "plan", "formula"),
    woundsHead: tally(t("Wounds: head", "Blessures : tête")).default(0),
    woundsUpperGuts: tally(t("Wounds: upper guts", "Blessures : haut du tronc")).default(0),
    woundsGizzards: tally(t("Wounds: gizzards", "Blessures : organes vitaux")).default(0),
    woundsLowerGuts: tally(t("Wounds: lower guts", "Blessures : bas du tronc")).default(0),
    woundsArms: tally(t("Wounds: arms", "Blessures : bras")).default(0),
    woundsLegs: tally(t("Wounds: legs", "Blessures : jambes")).default(0),
    aboard,
    braced: bracedField.fleeting(),
    covered: coveredField.fleeting(),
    side: sideField,
    busy: field.flag(t("Busy for the whole round", "Occupé pour tout le round")).optional().fleeting(),
    actionCards: field.cards(t("Action cards", "Cartes d'action")).default([]).fleeting(),
    cardsDealt: field.integer(t("Cards dealt this round", "Cartes reçues ce round"), { max: 54 }).optional().fleeting(),
  },
  essentials: ["quickness", "shooting", "damageDice", "rangeIncrement", "driving", "wind", "money", "aboard", "side"],
  gauges: [{ field: "wind", of: "maxWind" }],
  stakes: ["money", "stones", "ghostRock"],
  implies: ({ wind, maxWind }) => ({ maxWind: maxWind ?? wind }),
  isOut: (sheet) => isSlain(sheet) || (sheet.wind === 0 && !sheet.harrowed),
  conditions(sheet) {
    const wounds = Object.values(WOUND_FIELDS).reduce((sum, name) => sum + sheet[name], 0);
    return [
      wounds > 0 && words.wounds({ count: wounds }),
      isSlain(sheet) && words.slain,
      sheet.wind === 0 && words.winded,
      sheet.dementias > 0 && words.dementias({ count: sheet.dementias }),
      (sheet.money ?? 0) < 0 && words.inDebt,
    ];
  },
});

export type Character = Sheet<typeof character>;

export const someone = (label: Text) => reference(label, "character");

/** An aptitude's coordination is its number of dice. */
export const coordinationOf = (dice: string | undefined): number | undefined =>
  dice === undefined ? undefined : TRAITS.science.reader.read(dice, NO_HOMEBREW)?.count;

export const nameOf = ({ name }: AnySheet): string => name;

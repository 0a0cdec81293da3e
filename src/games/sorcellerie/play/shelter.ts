import {
  field,
  minus,
  missingInput,
  type Point,
  phrase,
  type RawValues,
  type StageView,
  t,
  vector,
} from "../../../engine/index.ts";
import { isWall } from "../object.ts";
import { objects } from "../tables/objects.ts";
import { checkWorn } from "./layers.ts";
import { type Character, figuresOnSheet, type Thing, thing } from "./sheets.ts";

const noThickness = phrase(
  "give it, or put a thickness on the sheet of {name}.",
  "indiquez-la, ou notez une épaisseur sur la fiche de {name}.",
);

const dot = (one: Point, other: Point) => one.x * other.x + one.y * other.y;

/** Whether the map shows both on one side of an object, which lies across its heading if it has one. */
function onSameSide(stage: StageView, shelter: Thing, here: Point | undefined, there: Point | undefined): boolean {
  const place = stage.placeOf(shelter);
  if (!place || !here || !there) return false;
  const [one, other] = [minus(here, place), minus(there, place)];
  if (shelter.heading === undefined) return dot(one, other) > 0;
  const facing = vector(shelter.heading, 1);
  return dot(one, facing) * dot(other, facing) > 0;
}

/** What shields a target from a danger there: `shelter` or else what its sheet names, if it stands between them. */
export function shelterFrom(stage: StageView, danger: Point | undefined, target: Character | Thing, shelter?: Thing) {
  const found = shelter ?? (target.kind === "character" ? stage.find(thing, target.behind) : undefined);
  if (!found || found.name === target.name) return undefined;
  return onSameSide(stage, found, danger, stage.placeOf(target)) ? undefined : found;
}

export function barrierOf(stage: StageView, shelter: Thing | undefined): number | undefined {
  if (!shelter) return undefined;
  return shelter.open || shelter.capacity === 0 ? 0 : (shelter.barrier ?? figuresOnSheet(shelter, stage).barrier);
}

/** A wall of unknown thickness must not pass for no wall at all. */
export function checkBarrier(stage: StageView, shelter: Thing | undefined): void {
  if (shelter?.object === undefined || barrierOf(stage, shelter) !== undefined) return;
  const row = stage.item(objects, shelter.object);
  if (row.barrier && isWall(row)) throw missingInput("barrier", noThickness({ name: shelter.name }));
}

const LOCATIONS = { body: t("body", "tronc"), head: t("head", "tête"), limbs: t("limbs", "membres") };
const ARMOUR_AT = { body: "armour", head: "headArmour", limbs: "limbArmour" } as const;

export const locationOption = field
  .choice(t("Part hit", "Zone touchée"), LOCATIONS)
  .default("body")
  .explained(t("Only the armour worn there counts.", "Seule compte l'armure portée à cet endroit."));

interface Aimed {
  readonly target: Character | Thing | undefined;
  readonly given: { readonly location?: string | undefined };
}

export const personIn = (sheet: Character | Thing | undefined): Character | undefined =>
  sheet?.kind === "character" ? sheet : undefined;

const locationIn = ({ given }: Aimed) => locationOption.reader.fromText(given.location ?? "body");

/** What is given wins over the sheet, so only layers that both come from it are its wearer's fault. */
export function checkArmour(
  situation: Pick<Aimed, "target"> & { readonly stage: StageView; readonly given: RawValues },
): void {
  const [person, { given, stage }] = [personIn(situation.target), situation];
  const isFromSheet = (given.location ?? "body") === "body" && !("armour" in given || "underArmour" in given);
  if (person && isFromSheet) checkWorn(stage, person);
}

export const armourSources = {
  armour: {
    about: t("The target's armour on the part hit", "L'armure de la cible sur la zone touchée"),
    value: (situation: Aimed) => personIn(situation.target)?.[ARMOUR_AT[locationIn(situation)]],
  },
  underArmour: {
    about: t("The target's second layer, on the body", "La seconde couche de la cible, sur le tronc"),
    value: (situation: Aimed) =>
      locationIn(situation) === "body" ? personIn(situation.target)?.underArmour : undefined,
  },
};

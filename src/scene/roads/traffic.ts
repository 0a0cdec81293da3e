import { generatorFor } from "../../chance/generator.ts";
import { integer, number } from "../../engine/fields/kinds.ts";
import { fieldNamed, readFields } from "../../engine/fields/read-fields.ts";
import { ROAD_VEHICLE_FIELDS } from "../../engine/play/road-sheets.ts";
import type { Roadway } from "../../engine/play/roadway.ts";
import { t } from "../../text/language.ts";
import { phrase, type Wording } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import { addEntity } from "../actions/entities.ts";
import { namer } from "../actions/wall-sheets.ts";
import type { GameKit } from "../game-kit.ts";
import type { Draft } from "../writing/draft.ts";
import { type AddTraffic, drivingIn } from "./actions.ts";
import { roadMeant } from "./checks.ts";
import { isChaser, runsBackwards, seatedOn } from "./seating.ts";

const say = {
  title: phrase(
    "Traffic on {road}: {count|# vehicle|# vehicles}",
    "Circulation sur {road} : {count|# véhicule|# véhicules}",
  ),
  noRoom: phrase(
    "{road} has room for only {room} from there. Ask for fewer, start earlier, bring them closer, or lengthen the road.",
    "Il n'y a de place que pour {room} sur {road} à partir de là. Demandez-en moins, partez de moins loin, resserrez-les ou prolongez la route.",
  ),
};

/** The least that parts a new car from what is in its lane, in metres. */
const ELBOW_ROOM = 10;

export function trafficFields(kit: GameKit) {
  const { vehicle, speedField, traffic } = drivingIn(kit);
  return {
    count: integer(t("Vehicles", "Véhicules"), { min: 1, max: 500 }).default(6).prominent(),
    speed: fieldNamed(vehicle.fields, speedField).default(traffic.fields[speedField]).prominent(),
    spacing: number(t("Spacing", "Espacement"), { min: ELBOW_ROOM, max: 10_000, unit: "m" }).default(60).prominent(),
    along: ROAD_VEHICLE_FIELDS.along.explained(
      t(
        "Where the first one is. Unless said, ahead of the chase.",
        "La position du premier. Par défaut, devant les véhicules de la poursuite.",
      ),
    ),
    lane: ROAD_VEHICLE_FIELDS.lane.explained(t("Any lane, unless said.", "N'importe laquelle, par défaut.")),
  };
}

type Stream = { count: number; speed: number; spacing: number; along?: number; lane?: number };

/** One after another, the way that the chase goes, unevenly, and clear of what is there. */
function seatsFor(draft: Draft, roadway: Roadway, { count, spacing, ...wanted }: Stream, seed: number) {
  const [dice, there] = [generatorFor(seed), seatedOn(draft, roadway)];
  const chasers = there.filter((one) => isChaser(draft, one));
  const way = runsBackwards(chasers) ? -1 : 1;
  const lead = chasers.reduce((most, { along }) => Math.max(most, way * along), way > 0 ? 0 : -roadway.length);
  const seats: { lane: number; along: number }[] = [];
  let along = wanted.along ?? Math.round(way * (lead + spacing));
  while (seats.length < count && along >= 0 && along <= roadway.length) {
    const lane = wanted.lane ?? dice.die(roadway.sheet.lanes);
    const isFree = there.every((one) => one.lane !== lane || Math.abs(one.along - along) >= ELBOW_ROOM);
    if (isFree) seats.push({ lane, along });
    along += way * (isFree ? Math.max(ELBOW_ROOM, Math.round((spacing * (6 + dice.die(7))) / 10)) : ELBOW_ROOM);
  }
  return seats;
}

export function addTraffic(draft: Draft, edit: AddTraffic, seed: number): Wording {
  const { vehicle, speedField, traffic } = drivingIn(draft.kit);
  const { count, speed, spacing, along, lane, lang = "en" } = edit;
  const stream = readFields(trafficFields(draft.kit), { count, speed, spacing, along, lane }, draft.homebrew) as Stream;
  const roadway = roadMeant(draft, edit.road);
  const [road, seats] = [roadway.sheet.name, seatsFor(draft, roadway, stream, seed)];
  if (seats.length < stream.count)
    throw new Refusal("bad-input", say.noRoom({ road, room: seats.length }), { field: "count" });
  const nextName = namer(draft, traffic.name[lang]);
  for (const seat of seats) {
    const oncoming = roadway.isOncoming(seat.lane) || undefined;
    const fields = {
      ...traffic.fields,
      [speedField]: stream.speed,
      oncoming,
      ...edit.fields,
      road,
      ...seat,
      traffic: true,
    };
    addEntity(draft, { name: nextName(), kind: vehicle.id, fields });
  }
  return say.title({ road, count: seats.length });
}

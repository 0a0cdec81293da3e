import { t } from "../../text/language.ts";
import { choice, flag, integer, number } from "../fields/kinds.ts";
import { defineKind, type Sheet } from "./kind.ts";
import { reference } from "./relations.ts";
import { WALL_FIELDS } from "./walls.ts";

// What the games that drive have in common on their sheets. None of it is any game's rule.

export const MOST_LANES = 12;
export const LONGEST_ROAD = 1_000_000;

export const SURFACES = {
  dry: t("dry", "sèche"),
  wet: t("wet", "mouillée"),
  gravel: t("gravel", "graviers"),
  ice: t("ice", "verglas"),
};
export type Surface = keyof typeof SURFACES;

const EDGES = { right: t("on the right", "à droite"), left: t("on the left", "à gauche") };

const surface = choice(t("Surface", "État de la route"), SURFACES).optional().overt().prominent();
const onRoad = reference(t("Road", "Route"), "road").overt();
const lane = integer(t("Lane", "Voie"), { min: 1, max: MOST_LANES }).optional().overt();
const along = number(t("Along the road", "Position sur la route"), { max: LONGEST_ROAD, unit: "m" })
  .optional()
  .overt()
  .explained(t("From the road's start.", "Depuis le début de la route."));

/** Its vehicles' width sets how wide a game's lanes are, unless said. */
export const roadKind = (laneWidth: number) =>
  defineKind({
    id: "road",
    title: t("Road", "Route"),
    fields: {
      points: WALL_FIELDS.points
        .overt()
        .prominent()
        .explained(t("Its middle line, such as 0 0; 300 0; 400 80.", "Son axe, comme 0 0 ; 300 0 ; 400 80.")),
      lanes: integer(t("Lanes", "Voies"), { min: 1, max: MOST_LANES }).default(2).overt().prominent(),
      oncomingLanes: integer(t("Oncoming lanes", "Voies en sens inverse"), { max: MOST_LANES })
        .default(0)
        .overt()
        .prominent()
        .explained(t("How many of its lanes, on the left.", "Combien de ses voies, sur la gauche.")),
      laneWidth: number(t("Lane width", "Largeur d'une voie"), { min: 1, max: 50, unit: "m" })
        .default(laneWidth)
        .overt(),
      surface,
      barriers: choice(t("Barriers", "Glissières"), { ...EDGES, both: t("on both sides", "des deux côtés") })
        .optional()
        .overt()
        .prominent(),
    },
  });

export const road = roadKind(3.5);

export const hazard = defineKind({
  id: "hazard",
  title: t("Slippery stretch", "Passage glissant"),
  fields: {
    road: onRoad.prominent(),
    along: along.prominent(),
    length: number(t("Length", "Longueur"), { min: 1, max: LONGEST_ROAD, unit: "m" }).default(50).overt().prominent(),
    lane: lane.explained(t("Every lane, unless said.", "Toutes les voies, par défaut.")),
    surface: surface.default("ice"),
  },
});

const SEAT_FIELDS = {
  road: onRoad
    .fleeting()
    .explained(t("On a road, its x, y and heading follow.", "Sur une route, ses x, y et cap en découlent.")),
  lane: lane
    .fleeting()
    .explained(
      t(
        "Lane 1 is on the right, going from the road's start.",
        "La voie 1 est à droite, en partant du début de la route.",
      ),
    ),
  along: along.fleeting(),
  oncoming: flag(t("Oncoming", "En sens inverse")).optional().overt().fleeting(),
};

export const ROAD_VEHICLE_FIELDS = {
  ...SEAT_FIELDS,
  traffic: flag(t("Traffic", "Circulation"))
    .optional()
    .overt()
    .explained(
      t(
        "It slows behind others and goes round what stands in its lane, with no roll until something strikes it.",
        "Il ralentit derrière les autres et contourne ce qui barre sa voie, sans aucun jet tant que rien ne le heurte.",
      ),
    ),
};

export const ROAD_OBSTACLE_FIELDS = {
  ...SEAT_FIELDS,
  barrierOf: reference(t("Barrier of the road", "Glissière de la route"), "road").overt().fleeting(),
  edge: choice(t("Side of the road", "Côté de la route"), EDGES).optional().overt().fleeting(),
};

export type RoadSheet = Sheet<typeof road>;
export type Hazard = Sheet<typeof hazard>;

import type { AnySheet, Mark, Point, Spot, StageView } from "../../../engine/index.ts";
import {
  bind,
  defineRule,
  missingInput,
  note,
  ofActor,
  offTheWall,
  out,
  phrase,
  placeIn,
  t,
} from "../../../engine/index.ts";
import { explosion } from "../explosion.ts";
import { explosives } from "../tables/explosives.ts";
import { inability } from "./arms.ts";
import { crossingMarks, wallsBetween } from "./barriers.ts";
import { BLAST_OPTIONS } from "./blast-spread.ts";
import { blastRings, blastShadows } from "./marks.ts";
import { character } from "./sheets.ts";

const words = {
  lands: t("Where it lands.", "L'endroit où l'engin tombe."),
  where: t("say where it lands, with x and y.", "indiquez où l'engin tombe, avec x et y."),
  flight: t("Throw", "Lancer"),
  thrown: phrase(
    "It lands, and its blast reaches {radius}\u00a0m.",
    "L'engin tombe, et son souffle porte à {radius}\u00a0m.",
  ),
};

const throwing = defineRule({
  id: "sorcellerie.throw",
  title: t("Throw a grenade", "Lancer une grenade"),
  summary: t(
    "Someone sends an explosive to a place on the map, where it goes off.",
    "Quelqu'un envoie un explosif en un point de la carte, où il explose.",
  ),
  input: { explosive: explosion.input.explosive },
  outcome: { radius: out.number(t("Radius", "Rayon"), "m").key() },
  notes: [
    note(
      "house",
      "There is no roll to throw: it lands where the game master says, beyond a wall too.",
      "Le lancer se fait sans jet : l'engin tombe où le MJ le dit, même derrière un mur.",
    ),
  ],
  example: { explosive: "Grenade offensive" },
  resolve: ({ explosive }) => ({ radius: explosive.zones[2].upTo }),
  headline: ({ radius }) => words.thrown({ radius }),
});

function flightMarks(stage: StageView, actor: AnySheet | undefined, to: Point): Mark[] {
  const from = stage.placeOf(actor);
  return from ? [{ shape: "line", points: [from, to], label: words.flight, tone: "info", owner: actor?.name }] : [];
}

function landingOf(stage: StageView, actor: AnySheet | undefined, spot: Spot): Point | undefined {
  const place = placeIn(spot);
  return place && offTheWall(stage, place, () => stage.placeOf(actor));
}

const { x, y, dodges } = BLAST_OPTIONS;

export const throwBinding = bind(throwing, {
  actor: [character],
  overt: true,
  thrown: "explosive",
  options: { x: x.explained(words.lands), y: y.explained(words.lands), dodges, average: explosion.input.average },
  writes: t("As for an explosion at that place.", "Comme pour une explosion à cet endroit."),
  suits: ({ actor, stage }) => stage.placeOf(actor) !== undefined,
  objections: ({ actor }) => [inability(actor)],
  turn: ofActor,
  check({ given }) {
    if (!placeIn(given)) throw missingInput(given.x === undefined ? "x" : "y", words.where);
  },
  preview({ actor, given, stage }) {
    const centre = landingOf(stage, actor, given);
    if (!centre) return [];
    const explosive = given.explosive === undefined ? undefined : stage.item(explosives, given.explosive);
    return [
      ...(explosive ? [...blastRings(stage, explosive, centre), ...blastShadows(stage, explosive, centre)] : []),
      ...flightMarks(stage, actor, centre),
      ...crossingMarks(stage, wallsBetween(stage, stage.placeOf(actor), centre)),
    ];
  },
  apply({ actor, input, options }, stage) {
    const centre = landingOf(stage, actor, options);
    if (centre) for (const mark of flightMarks(stage, actor, centre)) stage.draw(mark);
    stage.perform({ rule: explosion.id, input: { ...options, ...centre, explosive: input.explosive.id } });
  },
});

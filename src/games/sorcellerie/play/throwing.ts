import type { AnySheet, Mark, Point, Spot, StageView } from "../../../engine/index.ts";
import {
  advance,
  bind,
  distanceBetween,
  from,
  missingInput,
  ofActor,
  offTheWall,
  onMap,
  placeIn,
  t,
} from "../../../engine/index.ts";
import { explosion } from "../explosion.ts";
import { explosives } from "../tables/explosives.ts";
import { inability } from "./arms.ts";
import { crossingMarks, wallsBetween } from "./barriers.ts";
import { BLAST_OPTIONS } from "./blast-spread.ts";
import { blastRings, blastShadows } from "./marks.ts";
import { character, thing } from "./sheets.ts";
import { throwing } from "./throw-roll.ts";

const words = {
  lands: t("Where it is aimed.", "L'endroit visé."),
  where: t("say where it is aimed, with x and y.", "indiquez l'endroit visé, avec x et y."),
  flight: t("Throw", "Lancer"),
};

function flightMarks(stage: StageView, actor: AnySheet | undefined, to: Point): Mark[] {
  const from = stage.placeOf(actor);
  return from ? [{ shape: "line", points: [from, to], label: words.flight, tone: "info", owner: actor?.name }] : [];
}

function landingOf(stage: StageView, actor: AnySheet | undefined, spot: Spot): Point | undefined {
  const place = placeIn(spot);
  return place && offTheWall(stage, place, () => stage.placeOf(actor));
}

/** It bounces back off the first wall that it meets. */
function strayed(stage: StageView, aim: Point, bearing: number, metres: number): Point {
  const end = onMap(advance(aim, bearing, metres));
  return offTheWall(stage, stage.crossings(thing, aim, end)[0]?.at ?? end, () => aim);
}

const { x, y, dodges } = BLAST_OPTIONS;

export const throwBinding = bind(throwing, {
  actor: [character],
  overt: true,
  thrown: "explosive",
  options: { x: x.explained(words.lands), y: y.explained(words.lands), dodges, average: explosion.input.average },
  inputs: {
    base: from("actor", "throwing"),
    distance: {
      about: t("From the actor to the place aimed at", "De l'acteur à l'endroit visé"),
      measured: true,
      value({ actor, given, stage }) {
        const [here, there] = [stage.placeOf(actor), placeIn(given)];
        return here && there && Math.round(distanceBetween(here, there) * 100) / 100;
      },
    },
  },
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
  apply({ actor, input, options, outcome: { bearing, scatter } }, stage) {
    const aim = landingOf(stage, actor, options);
    const centre = aim && bearing !== null ? strayed(stage, aim, bearing, scatter) : aim;
    if (centre) for (const mark of flightMarks(stage, actor, centre)) stage.draw(mark);
    stage.perform({ rule: explosion.id, input: { ...options, ...centre, explosive: input.explosive.id } });
  },
});

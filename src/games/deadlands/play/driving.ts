import {
  bind,
  field,
  from,
  fromDriver,
  type Mark,
  normalHeading,
  onMap,
  runOf,
  type StageView,
  t,
} from "../../../engine/index.ts";
import { fuel } from "../shooting/fuel.ts";
import { brake } from "../vehicles/brake.ts";
import { climb } from "../vehicles/climb.ts";
import { speed } from "../vehicles/speed.ts";
import { turn } from "../vehicles/turn.ts";
import { noteMalfunctions } from "./breakdowns.ts";
import { type Vehicle, vehicle } from "./machines.ts";
import { character } from "./people.ts";
import { lessStock } from "./spending.ts";
import { surfaceModifier } from "./surface.ts";

const words = { turn: t("Turn", "Virage"), skid: t("Skid", "Dérapage") };

const PACES = { pace: from("actor", "pace"), cruise: from("actor", "cruise") };
const AT_THE_WHEEL = { trait: fromDriver(character, "driving"), modifier: surfaceModifier, ...PACES };

const SIGNS = { right: 1, left: -1 };

const isMoving = ({ actor }: { actor: Vehicle | undefined }) => (actor?.pace ?? 0) > 0;

function turnMarks(stage: StageView, sheet: Vehicle | undefined, angle: number): Mark[] {
  const centre = stage.placeOf(sheet);
  if (!sheet || !centre) return [];
  return [
    { shape: "spin", centre, from: sheet.heading ?? 0, angle, label: words.turn, tone: "info", owner: sheet.name },
  ];
}

const turnBinding = bind(turn, {
  actor: [vehicle],
  overt: true,
  options: {
    side: field
      .choice(t("Side", "Côté"), { right: t("right", "droite"), left: t("left", "gauche") })
      .default("right")
      .prominent(),
  },
  inputs: { ...AT_THE_WHEEL, handling: from("actor", "handling"), turnsMade: from("actor", "turnsMade") },
  writes: t(
    "The actor's heading, or its place after a skid, and its turns this round.",
    "Le cap de l'acteur, ou sa position après un dérapage, et ses virages du round.",
  ),
  preview: ({ actor, given: { angle = 0, side }, stage }) => turnMarks(stage, actor, side === "left" ? -angle : angle),
  apply({ actor, input, options, outcome }, stage) {
    if (!actor) return;
    const sign = SIGNS[options.side];
    stage.set(actor, { turnsMade: input.turnsMade + 1 });
    if (outcome.success) {
      stage.set(actor, { heading: normalHeading((actor.heading ?? 0) + sign * input.angle) });
      for (const mark of turnMarks(stage, actor, sign * input.angle)) stage.draw(mark);
      return;
    }
    const skid = runOf(stage, actor, outcome.skid, (actor.heading ?? 0) - sign * 90);
    if (!skid) return;
    stage.set(actor, onMap(skid.to));
    stage.draw({
      shape: "line",
      points: [skid.from, skid.to],
      label: words.skid,
      tone: "warning",
      owner: actor.name,
    });
  },
});

const speedBinding = bind(speed, {
  actor: [vehicle],
  isChoice: true,
  inputs: { ...AT_THE_WHEEL, wanted: from("actor", "pace"), tn: from("actor", "overspeedTn") },
  writes: t("The actor's pace.", "L'allure de l'acteur."),
  apply({ actor, outcome }, stage) {
    if (actor) stage.set(actor, { pace: outcome.paceAfter });
  },
});

const brakeBinding = bind(brake, {
  actor: [vehicle],
  inputs: { ...AT_THE_WHEEL, reliability: from("actor", "reliability") },
  writes: t("The actor's pace and malfunctions.", "L'allure et les casses de l'acteur."),
  suits: isMoving,
  apply({ actor, outcome: { paceAfter, severity } }, stage) {
    if (actor) noteMalfunctions(stage, stage.set(actor, { pace: paceAfter }), severity ? [severity] : []);
  },
});

const climbBinding = bind(climb, {
  actor: [vehicle],
  inputs: { ...PACES, climbMode: from("actor", "climbMode"), climb: from("actor", "climb") },
  writes: t("The actor's altitude and pace.", "L'altitude et l'allure de l'acteur."),
  suits: ({ actor }) => actor?.climb !== undefined,
  apply({ actor, outcome }, stage) {
    if (actor) stage.set(actor, { altitude: actor.altitude + outcome.metres, pace: outcome.paceAfter });
  },
});

const fuelBinding = bind(fuel, {
  actor: [vehicle],
  inputs: { per100: from("actor", "per100"), fuel: from("actor", "fuelKind") },
  writes: t("The actor's fuel, and a line of the ledger.", "Le combustible de l'acteur, et une ligne du registre."),
  suits: ({ actor }) => actor?.per100 !== undefined,
  apply({ actor, input, outcome }, stage) {
    if (!actor) return;
    stage.set(actor, { fuel: lessStock(actor.name, vehicle.fields.fuel, actor.fuel, outcome.quantity) });
    stage.record({ who: actor.name, text: fuel.headline(outcome, input) });
  },
});

export const drivingBindings = [speedBinding, turnBinding, brakeBinding, climbBinding, fuelBinding];

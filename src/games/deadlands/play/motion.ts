import { type Motion, reading, SWERVE, steps } from "../../../engine/index.ts";
import { brake } from "../vehicles/brake.ts";
import { crash } from "../vehicles/crash.ts";
import { topSpeedOf } from "../vehicles/fields.ts";
import { ram } from "../vehicles/ram.ts";
import { speed } from "../vehicles/speed.ts";
import { SHARPEST, turn } from "../vehicles/turn.ts";
import { altitudeOf, type Body, isWrecked, rideOf, type Vehicle, vehicle } from "./machines.ts";
import { BODIES, relativePace, shareLeft } from "./movement.ts";
import { character } from "./people.ts";

/** Machines whose altitudes differ by more than this pass one over the other. */
const HEADROOM = 4;

const say = steps("deadlands.movement", {
  moved: reading("{name} moves {metres} m along its heading.", "{name} avance de {metres} m sur sa lancée."),
});

export const motion: Motion<Vehicle, Body> = {
  vehicle,
  obstacles: (stage) => stage.all(...BODIES).filter((one) => !rideOf(stage, one)),
  areLevel: (stage, sheet, other) => Math.abs(sheet.altitude - altitudeOf(stage, other)) <= HEADROOM,
  speedField: "pace",
  metresARound: () => 1,
  hasMoveToCome: (stage, sheet) => shareLeft(stage, sheet) > 0,
  moved: (name, metres) => say.moved({ name, metres }),
  isWrecked,
  isOutOfControl: () => false,
  sharpestTurn: SHARPEST,
  turn: ({ name }, { angle, towards, purpose }) => ({
    rule: turn.id,
    actor: name,
    input: { angle, side: towards, purpose },
  }),
  getRound: (stage, sheet, other) =>
    stage.pilot(sheet, character) && {
      rule: turn.id,
      actor: sheet.name,
      target: other.name,
      input: { angle: SWERVE, side: "left" },
    },
  ram: (stage, sheet, other) =>
    stage.pilot(sheet, character) && { rule: ram.id, actor: sheet.name, target: other.name },
  // By half the cruising pace, as a success does above top speed.
  accelerate(_, { name, pace, cruise = 0, paceGained = 0, overspeedTn }) {
    const top = topSpeedOf(cruise);
    const ceiling = pace < top || overspeedTn === undefined ? top : Infinity;
    const wanted = Math.min(pace + cruise / 2, pace + top - paceGained, ceiling);
    return wanted > pace ? { rule: speed.id, actor: name, input: { wanted } } : undefined;
  },
  brake: (stage, sheet, wanted = Math.floor(sheet.pace / 2)) =>
    stage.pilot(sheet, character) && { rule: brake.id, actor: sheet.name, input: { wanted } },
  crash: (stage, sheet, other) => ({
    rule: crash.id,
    actor: sheet.name,
    target: other.name,
    input: { pace: relativePace(stage, sheet, other) },
  }),
};

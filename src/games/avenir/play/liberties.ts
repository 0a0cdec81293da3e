import { atWill, whenDue } from "../../../engine/index.ts";

export const LIBERTIES = {
  "driving-test": atWill("intendedHeading", "angle", "towards", "purpose"),
  speed: atWill("wanted"),
  shot: atWill(),
  "loss-of-control": whenDue("intendedHeading"),
  "accident-path": whenDue("intendedHeading", "intendedSpeed"),
};

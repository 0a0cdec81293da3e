import { atWill, whenDue } from "../../../engine/index.ts";

export const LIBERTIES = {
  "driving-test": atWill("intendedHeading", "towards"),
  "loss-of-control": whenDue("intendedHeading"),
  "accident-path": whenDue("intendedHeading", "intendedSpeed"),
};

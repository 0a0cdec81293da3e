import { atWill } from "../../../engine/index.ts";

export const LIBERTIES = {
  manoeuvre: atWill("manoeuvre", "angle", "wanted", "towards"),
  shot: atWill(),
  test: atWill(),
};

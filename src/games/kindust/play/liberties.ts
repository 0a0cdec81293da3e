import { atWill } from "../../../engine/index.ts";

export const LIBERTIES = {
  manoeuvre: atWill("manoeuvre", "angle", "wanted", "towards", "purpose"),
  speed: atWill("wanted"),
  shot: atWill(),
  test: atWill(),
};

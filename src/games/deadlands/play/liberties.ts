import { atWill, whenDue } from "../../../engine/index.ts";

export const LIBERTIES = {
  "action-cards": atWill(),
  "play-card": atWill(),
  speed: atWill("wanted", "overspeed"),
  turn: atWill("angle", "side"),
  brake: atWill("wanted"),
  climb: atWill("metres"),
  ram: atWill(),
  "crash-occupant": whenDue("jumps"),
  "shoot-person": atWill(),
  "shoot-vehicle": atWill(),
  artillery: atWill("rushed", "x", "y", "overWalls"),
  canister: atWill(),
  reload: atWill(),
  repair: atWill(),
  study: atWill(),
  build: atWill("name"),
  "philosopher-stone": atWill("ounces"),
  ingredients: atWill("count"),
  brew: atWill("extraDoses"),
  drink: atWill(),
};

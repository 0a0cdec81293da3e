import { atWill } from "../../../engine/index.ts";

export const LIBERTIES = {
  attack: atWill("weapon"),
};

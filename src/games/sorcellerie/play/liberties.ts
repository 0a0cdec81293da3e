import { atWill } from "../../../engine/index.ts";

export const LIBERTIES = {
  attack: atWill("location", "knockOut", "x", "y"),
  "attack-object": atWill("x", "y"),
  break: atWill("x", "y"),
  dodge: atWill("parry"),
  reload: atWill("ammo"),
  throw: atWill("explosive", "x", "y"),
  initiative: atWill(),
  test: atWill(),
  stealth: atWill(),
};

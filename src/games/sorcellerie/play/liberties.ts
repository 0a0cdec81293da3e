import { atWill, type StageView } from "../../../engine/index.ts";
import type { Character } from "./sheets.ts";
import { armsOf } from "./slots.ts";

const withOwnWeapon = (...chooses: string[]) => ({
  ...atWill(...chooses),
  picks: (actor: Character, stage: StageView) =>
    armsOf(actor, stage).map(({ weapon }) => ({ text: weapon.name, input: { weapon: weapon.id } })),
});

export const LIBERTIES = {
  attack: withOwnWeapon("location", "knockOut", "x", "y"),
  "attack-object": withOwnWeapon("x", "y"),
  break: withOwnWeapon("x", "y"),
  dodge: atWill("parry"),
  reload: atWill("ammo"),
  throw: atWill("explosive", "x", "y"),
  initiative: atWill(),
  test: atWill(),
  stealth: atWill(),
};

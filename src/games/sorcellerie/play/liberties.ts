import { atWill, type StageView } from "../../../engine/index.ts";
import { BARE } from "../tables/melee.ts";
import type { Character } from "./sheets.ts";
import { armsOf } from "./slots.ts";

/** Fists and feet come last, for whoever has a base to brawl with. */
function weaponsOf(actor: Character, stage: StageView) {
  const held = armsOf(actor, stage).map(({ weapon }) => weapon);
  return [...new Set([...held, ...(actor.brawl === undefined ? [] : BARE)])];
}

const withOwnWeapon = (...chooses: string[]) => ({
  ...atWill(...chooses),
  picks: (actor: Character, stage: StageView) =>
    weaponsOf(actor, stage).map((weapon) => ({ text: weapon.name, input: { weapon: weapon.id } })),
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

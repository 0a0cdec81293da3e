import { house, printed, type Sheet, type Stage, steps } from "../../../engine/index.ts";
import { character, type Vehicle } from "./sheets.ts";

const say = steps("kindust.occupants", {
  hurt: printed("{name} takes {damage} damage.", "{name} subit {damage|# point|# points} de dégâts."),
  spends: printed("{name} spends a fate point.", "{name} dépense un point de destin."),
  noFate: house(
    "{name} must spend a fate point, and has none left: the game master decides.",
    "{name} doit dépenser un point de destin et n'en a plus : au meneur de jeu de trancher.",
  ),
});

export function hurtOccupants(
  stage: Stage,
  vehicle: Vehicle,
  damageTo: (occupant: Sheet<typeof character>) => number,
): void {
  for (const occupant of stage.occupants(vehicle, character)) {
    const damage = damageTo(occupant);
    if (damage === 0) continue;
    stage.tell(say.hurt({ name: occupant, damage }), { overt: true });
    if (occupant.life !== undefined) stage.set(occupant, { life: occupant.life - damage });
  }
}

export function spendFate(stage: Stage, vehicle: Vehicle, points: number): void {
  if (points === 0) return;
  for (const occupant of stage.occupants(vehicle, character)) {
    const { fate } = occupant;
    stage.tell((fate === 0 ? say.noFate : say.spends)({ name: occupant }));
    if (fate) stage.set(occupant, { fate: fate - points });
  }
}

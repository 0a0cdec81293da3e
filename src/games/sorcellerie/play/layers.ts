import type { StageView } from "../../../engine/index.ts";
import { checkLayers } from "../protection.ts";
import { armours } from "../tables/armours.ts";

interface Wearer {
  readonly name: string;
  readonly armour?: string | undefined;
  readonly underArmour?: string | undefined;
}

/** Refuses two layers that can't be worn together, and names their wearer. */
export function checkWorn(stage: StageView, { name, ...worn }: Wearer): void {
  const [armour, underArmour] = [worn.armour, worn.underArmour].map((id) =>
    id === undefined ? id : stage.item(armours, id),
  );
  checkLayers({ armour, underArmour }, name);
}

/** An older file may hold such layers, and its other fields must stay open to change. */
export function checkNewLayers(stage: StageView, sheet: Wearer, before: Wearer | undefined): void {
  if (sheet.armour !== before?.armour || sheet.underArmour !== before?.underArmour) checkWorn(stage, sheet);
}

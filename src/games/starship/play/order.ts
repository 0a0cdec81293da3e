import { asSet, isSet, type StageView, sideKey, type Turns, t } from "../../../engine/index.ts";
import { isOutflown } from "../attack.ts";
import { hasInitiative, SETTINGS, type Ship, ship, sideOf } from "./sheets.ts";
import { reaches, weaponsOf } from "./weapons.ts";

/** Whether it has a weapon left, and an enemy that it may fire it at. */
function canStillFire(stage: StageView, sheet: Ship, ships: readonly Ship[]): boolean {
  const weapons = weaponsOf(sheet).filter(({ hasFired }) => !hasFired);
  const duel = { duel: true, class: sheet.class, hasInitiative: hasInitiative(stage, sheet) };
  const side = sideKey(sideOf(sheet));
  const isFairGame = (other: Ship) =>
    !isOutflown({ ...duel, targetClass: other.class }) &&
    sideKey(sideOf(other)) !== side &&
    weapons.some((weapon) => reaches(weapon, stage.distance(sheet, other)));
  return weapons.length > 0 && ships.some(isFairGame);
}

/** The phases that go side after side: who can act in each, and who has nothing left to do. */
const WITH_TURNS: Record<
  string,
  { can(sheet: Ship): boolean; has(sheet: Ship, stage: StageView, ships: readonly Ship[]): boolean }
> = {
  movement: { can: ({ drift }) => !drift, has: ({ moved }) => moved },
  attack: { can: ({ jammed }) => !jammed, has: (sheet, stage, ships) => !canStillFire(stage, sheet, ships) },
};

/** Sides act in the order of the initiative, or else in the game master's. */
export const turns: Turns = {
  endName: t("End turn", "Terminé"),
  order(stage) {
    const { initiative, runnersUp = [] } = stage.settings(SETTINGS);
    const phase = WITH_TURNS[stage.phase ?? ""];
    const all = stage.all(ship);
    const ships = asSet(all.filter((sheet) => sheet.hull !== 0 && (phase?.can(sheet) ?? true)));
    const fleets = new Map<string, Ship[]>([initiative ?? [], runnersUp].flat().map((side) => [sideKey(side), []]));
    for (const sheet of ships)
      fleets.set(sideKey(sideOf(sheet)), [...(fleets.get(sideKey(sideOf(sheet))) ?? []), sheet]);
    const places = [...fleets.values()].flatMap((fleet) =>
      fleet.map((sheet) => ({
        sheet,
        side: sideOf(fleet[0] ?? sheet),
        isIdle: !phase,
        isSpent: phase?.has(sheet, stage, all) ?? false,
      })),
    );
    // Against no other known side, a rolled initiative would tell of a hidden one.
    const hasRivals = new Set(all.map((sheet) => sideKey(sideOf(sheet)))).size > 1;
    return { places, binds: (initiative !== undefined && hasRivals) || ships.some(isSet) };
  },
};

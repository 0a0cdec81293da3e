import { asSet, isSet, sideKey, type Turns } from "../../../engine/index.ts";
import { SETTINGS, type Ship, ship, sideOf } from "./sheets.ts";

/** The phases that go side after side: who can act in each, and who has. */
const WITH_TURNS: Record<string, { can(sheet: Ship): boolean; has(sheet: Ship): boolean }> = {
  movement: { can: ({ drift }) => !drift, has: ({ moved }) => moved },
  attack: { can: ({ jammed }) => !jammed, has: () => false },
};

/** Sides act in the order of the initiative, or else in the game master's. */
export const turns: Turns = {
  order(stage) {
    const { initiative, runnersUp = [] } = stage.settings(SETTINGS);
    const phase = WITH_TURNS[stage.phase ?? ""];
    const ships = asSet(stage.all(ship).filter((sheet) => sheet.hull !== 0 && (phase?.can(sheet) ?? true)));
    const fleets = new Map<string, Ship[]>([initiative ?? [], runnersUp].flat().map((side) => [sideKey(side), []]));
    for (const sheet of ships)
      fleets.set(sideKey(sideOf(sheet)), [...(fleets.get(sideKey(sideOf(sheet))) ?? []), sheet]);
    const places = [...fleets.values()].flatMap((fleet) =>
      fleet.map((sheet) => ({
        sheet,
        side: sideOf(fleet[0] ?? sheet),
        isIdle: !phase,
        isSpent: phase?.has(sheet) ?? false,
      })),
    );
    // Against no other known side, a rolled initiative would tell of a hidden one.
    const hasRivals = new Set(stage.all(ship).map((sheet) => sideKey(sideOf(sheet)))).size > 1;
    return { places, binds: (initiative !== undefined && hasRivals) || ships.some(isSet) };
  },
};

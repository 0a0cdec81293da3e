import type { RawValues, Sheet, Stage, Stored } from "../../../engine/index.ts";
import { DESIGN } from "../gizmos/design.ts";
import { gizmo, weapon, weaponInHand } from "./devices.ts";
import { gun, type Machine, vehicle } from "./machines.ts";
import { character } from "./people.ts";

export type Design = Partial<Stored<typeof DESIGN>>;

const KINDS = { vehicle, gun, weapon, device: gizmo };

/** The figures of the gizmo to come, out of a plan, an order or a catalogue's row. */
export const designOf = (source: RawValues | undefined, makes?: Design["makes"]): Design => ({
  ...Object.fromEntries(Object.keys(DESIGN).map((name) => [name, source?.[name]])),
  ...(makes && { makes }),
});

type Particulars = Partial<Omit<Sheet<typeof gizmo>, "id" | "name" | "kind">>;

/** Adds a gizmo of the kind that its design says. Its owner serves a gun, and takes up a weapon if unarmed. */
export function makeGizmo(stage: Stage, name: string, design: Design, particulars: Particulars): Machine {
  const kind = KINDS[design.makes ?? "device"];
  const owner = stage.find(character, particulars.owner);
  const inHand = owner && owner.damageDice === undefined && !weaponInHand(stage, owner);
  const figures = Object.entries({ ...design, gunner: owner?.name, inHand, ...particulars });
  return stage.add(kind, name, Object.fromEntries(figures.filter(([field]) => field in kind.fields)));
}

import { type OpenSheet, readerOf, vehicleOf } from "../../../scenes.ts";
import { phrase } from "../../../text/phrase.ts";
import { useSay } from "../../app/language.ts";
import { Button } from "../../ui/button.tsx";
import { useTable } from "../table/table.ts";

const DRIVES = phrase("Make {name} the driver", "Faire conduire {name}");

/** For a vehicle that has people aboard and no driver, or for one of those people. */
export function Driverless({ sheet }: { sheet: OpenSheet }) {
  const say = useSay();
  const { scene, change } = useTable();
  const stage = readerOf(scene);
  const ride = vehicleOf(stage, sheet);
  const link = ride && scene.kit.link(ride.kind, "pilot");
  if (!ride || !link) return null;
  if (scene.kit.play.driving?.needsNamedDriver ? ride[link.field] : stage.pilotOf(ride)) return null;
  return stage
    .occupantsOf(ride)
    .filter(({ id, kind }) => link.kinds.includes(kind) && (sheet.id === ride.id || sheet.id === id))
    .map(({ name }) => (
      <Button key={name} onPress={() => change({ type: "set", name: ride.name, fields: { [link.field]: name } })}>
        {say(DRIVES({ name }))}
      </Button>
    ));
}

import { DoorClosed, DoorOpen } from "lucide-react";
import { ARMS_REACH, readerOf, viewWalls } from "../../../scenes.ts";
import { phrase } from "../../../text/phrase.ts";
import { useSay } from "../../app/language.ts";
import { Button } from "../../ui/button.tsx";
import type { Piece } from "../map/pieces.ts";
import { useTable } from "../table/table.ts";

const NEARBY = phrase("Nearby: {name}", "À côté : {name}");
const MOST = 3;

/** A door is small, and whoever stands by it may cover it on the map. These pick one as the target. */
export function DoorsNearby({ actor }: { actor: Piece }) {
  const say = useSay();
  const { scene, pick } = useTable();
  const stage = readerOf(scene);
  const doors = viewWalls(scene)
    .filter(({ fixture, lines }) => fixture === "door" && lines.length > 0)
    .map((door) => ({ ...door, distance: stage.distance(actor.sheet, stage.named(door.id)) ?? Infinity }))
    .filter(({ distance }) => distance <= ARMS_REACH)
    .sort((first, second) => first.distance - second.distance);
  if (actor.isWall || doors.length === 0) return null;
  return (
    <div className="tools">
      {doors.slice(0, MOST).map(({ id, name, open }) => (
        <Button key={id} icon={open ? DoorOpen : DoorClosed} onPress={() => pick(name)}>
          {say(NEARBY({ name }))}
        </Button>
      ))}
    </div>
  );
}

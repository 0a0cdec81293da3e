import { DoorClosed, DoorOpen, Lock, LockOpen } from "lucide-react";
import { viewWalls } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { useSay } from "../../app/language.ts";
import { Button } from "../../ui/button.tsx";
import { useTable } from "../table/table.ts";

const MOVES = {
  open: { icon: DoorOpen, title: t("Open", "Ouvrir") },
  close: { icon: DoorClosed, title: t("Close", "Fermer") },
  lock: { icon: Lock, title: t("Lock", "Verrouiller") },
  unlock: { icon: LockOpen, title: t("Unlock", "Déverrouiller") },
};

/** Nothing, unless the name is that of a door or a window that stands. */
export function DoorButtons({ name }: { name: string }) {
  const say = useSay();
  const { scene, change } = useTable();
  const door = viewWalls(scene).find((wall) => wall.name === name);
  if (!door || door.fixture === "wall" || door.lines.length === 0) return null;
  const button = (to: keyof typeof MOVES) => (
    <Button icon={MOVES[to].icon} onPress={() => change({ type: "door", name, to })}>
      {say(MOVES[to].title)}
    </Button>
  );
  return (
    <div className="tools">
      {button(door.open ? "close" : "open")}
      {button(door.locked ? "unlock" : "lock")}
    </div>
  );
}

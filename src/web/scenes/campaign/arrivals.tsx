import { MapPin } from "lucide-react";
import { readerOf } from "../../../scenes.ts";
import { phrase } from "../../../text/phrase.ts";
import { useSay } from "../../app/language.ts";
import { Button } from "../../ui/button.tsx";
import { useTable } from "../table/table.ts";
import { hasTravelled } from "./travellers.tsx";

const PLACE = phrase("Place {name}", "Placer {name}");

/** Travellers arrive off the map: a button puts each on it, with those aboard. */
export function Arrivals() {
  const say = useSay();
  const { scene, pieces, place } = useTable();
  const stage = readerOf(scene);
  const waiting = pieces.filter(
    ({ token, sheet }) => token && !stage.placeOf(sheet) && !stage.carrierOf(sheet) && hasTravelled(scene, sheet.id),
  );
  if (waiting.length === 0) return null;
  return (
    <div className="tools">
      {waiting.map(({ name }) => (
        <Button key={name} className="small" icon={MapPin} onPress={() => place(name)}>
          {say(PLACE({ name }))}
        </Button>
      ))}
    </div>
  );
}

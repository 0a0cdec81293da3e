import { Map as MapIcon, Route } from "lucide-react";
import { useState } from "react";
import type { ChaseView } from "../../../scenes.ts";
import { t } from "../../../text/language.ts";
import { useSay } from "../../app/language.ts";
import { Button } from "../../ui/button.tsx";

/** Up to this many vehicles, a small map shows them well enough. */
const FEW = 4;

/** Whether the chase view is shown: as the game master last chose, or else where there is room or need for it. */
export function useShowsChase(chases: readonly ChaseView[]) {
  const [chosen, choose] = useState<boolean>();
  const vehicles = chases.flatMap(({ rows }) => rows).filter((row) => "speed" in row);
  // Once the chase has taken the map's place, it keeps it though cars drop out.
  if (chosen === undefined && vehicles.length > FEW) choose(true);
  const shows = chosen ?? matchMedia("(width >= 100rem)").matches;
  return [shows && chases.length > 0, choose] as const;
}

const words = { chase: t("Chase", "Poursuite"), map: t("Map only", "Carte seule") };

export function ChaseSwitch({ isOn, onChange }: { isOn: boolean; onChange: (isOn: boolean) => void }) {
  const say = useSay();
  return (
    <Button className="small chase-switch" icon={isOn ? MapIcon : Route} onPress={() => onChange(!isOn)}>
      {say(isOn ? words.map : words.chase)}
    </Button>
  );
}

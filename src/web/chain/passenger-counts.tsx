import { Minus, Plus } from "lucide-react";
import { useMemo } from "react";
import { own } from "../../text/names.ts";
import { phrase } from "../../text/phrase.ts";
import { useSay } from "../app/language.ts";
import { IconButton } from "../ui/button.tsx";
import { carriersIn, MOST_PASSENGERS } from "./passengers.ts";
import type { ChainState } from "./use-chain.ts";

const words = {
  alone: phrase("{name}: no passenger", "{name} : aucun passager"),
  count: phrase("{name}: {count|# passenger|# passengers}", "{name} : {count|# passager|# passagers}"),
  add: phrase("{name}: add a passenger", "{name} : ajouter un passager"),
  remove: phrase("{name}: remove a passenger", "{name} : retirer un passager"),
};

export function PassengerCounts({ chain: { scene, passengers, seat } }: { chain: ChainState }) {
  const say = useSay();
  const carriers = useMemo(() => carriersIn(scene), [scene]);
  return carriers.map((name) => {
    const count = own(passengers, name) ?? 0;
    return (
      <div key={name} className="passengers panel">
        <p aria-live="polite">{say(count > 0 ? words.count({ name, count }) : words.alone({ name }))}</p>
        <IconButton
          icon={Minus}
          label={say(words.remove({ name }))}
          isDisabled={count === 0}
          onPress={() => seat(name, count - 1)}
        />
        <IconButton
          icon={Plus}
          label={say(words.add({ name }))}
          isDisabled={count >= MOST_PASSENGERS}
          onPress={() => seat(name, count + 1)}
        />
      </div>
    );
  });
}

import type { KnownEntity } from "../../../scenes.ts";
import { PlayingCard } from "../../draws/playing-card.tsx";
import { usePhone } from "./phone.ts";
import { Figures } from "./sheet-tab.tsx";

/** What each choice of the round rests on: the actor's action cards, and the speed of what they drive. */
export function InHand({ actor }: { actor: KnownEntity }) {
  const { prospect, view } = usePhone();
  const { motion } = prospect.scene.kit.play;
  const driven = prospect.vehicleOf(actor.name)?.name;
  const vehicle = view.entities.find(({ name }) => name === driven);
  const cards = view.order.find(({ name }) => name === actor.name)?.cards ?? [];
  return (
    <>
      {cards.length > 0 && (
        <div className="row">
          {cards.map((card) => (
            <PlayingCard key={card} card={card} />
          ))}
        </div>
      )}
      {vehicle && motion && <Figures entity={vehicle} names={[motion.speedField]} />}
    </>
  );
}

import { Button } from "react-aria-components";
import { type Card, DECK } from "../../chance/cards.ts";
import { PlayingCard } from "./playing-card.tsx";

interface Props {
  /** Shown, but not to be picked. */
  gone?: readonly string[];
  /** For a picker that toggles: the cards now held. */
  held?: readonly string[];
  onPick: (card: Card) => void;
}

export function CardPicker({ gone = [], held, onPick }: Props) {
  return (
    <div className="card-picker">
      {DECK.map((card) => (
        <Button
          key={card}
          className="key"
          data-card={card}
          // Not `isDisabled`, which would drop the keyboard's focus from the card just picked.
          aria-disabled={gone.includes(card)}
          aria-pressed={held?.includes(card)}
          onPress={() => gone.includes(card) || onPick(card)}
        >
          <PlayingCard card={card} />
        </Button>
      ))}
    </div>
  );
}

import "./draws.css";
import { Club, Diamond, Heart, Spade, Star } from "lucide-react";
import { cardName } from "../../chance/card-names.ts";
import { type Card, isJoker, type Rank, rankOf, suitOf } from "../../chance/cards.ts";
import { type Text, t } from "../../text/language.ts";
import { useSay } from "../app/language.ts";

const SUIT_ICONS = { S: Spade, H: Heart, D: Diamond, C: Club };
/** As printed in the corner of an English or a French deck. */
const INDEXES: Partial<Record<Rank, Text>> = { J: t("J", "V"), Q: t("Q", "D"), K: t("K", "R") };

export function PlayingCard({ card }: { card: Card }) {
  const say = useSay();
  const red = isJoker(card) ? card === "RJ" : "HD".includes(suitOf(card));
  const Icon = isJoker(card) ? Star : SUIT_ICONS[suitOf(card)];
  return (
    <span className={red ? "playing-card red" : "playing-card"} role="img" aria-label={say(cardName(card))}>
      {isJoker(card) ? <small>Joker</small> : say(INDEXES[rankOf(card)] ?? rankOf(card))}
      <Icon />
    </span>
  );
}

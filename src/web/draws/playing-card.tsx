import "./draws.css";
import { Diamond, Heart, Spade, Star } from "lucide-react";
import { cardName } from "../../chance/card-names.ts";
import { type Card, isJoker, type Rank, rankOf, suitOf } from "../../chance/cards.ts";
import { type Text, t } from "../../text/language.ts";
import { useSay } from "../app/language.ts";

/** With its three leaves apart: the icon set's club, once filled and this small, passes for a spade. */
const Club = () => (
  <svg className="lucide" viewBox="0 0 24 24" aria-hidden="true">
    <circle cx={12} cy={5.5} r={5} />
    <circle cx={5.2} cy={14} r={5} />
    <circle cx={18.8} cy={14} r={5} />
    <path d="M11 9h2q0 11 3 15H8q3-4 3-15zM8 13h8v2H8z" />
  </svg>
);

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

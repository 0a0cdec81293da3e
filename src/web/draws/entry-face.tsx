import { Die } from "./die.tsx";
import type { Entry } from "./entries.ts";
import { PlayingCard } from "./playing-card.tsx";

export const EntryFace = ({ entry }: { entry: Entry }) =>
  "card" in entry ? <PlayingCard card={entry.card} /> : <Die die={entry.die} face={entry.face} />;

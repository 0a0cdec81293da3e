import "./turn-sign.css";
import { Check, ChevronRight, Play } from "lucide-react";
import { TURN_STATES } from "../../../scenes.ts";
import { useSay } from "../../app/language.ts";

const SIGNS = { now: Play, next: ChevronRight, acted: Check };

/** Beside a name in the acting order. Each state has a shape, so none rests on colour. */
export function TurnSign({ state }: { state: keyof typeof SIGNS }) {
  const [say, Sign] = [useSay(), SIGNS[state]];
  return <Sign className={`turn-sign ${state}`} role="img" aria-label={say(TURN_STATES[state])} />;
}

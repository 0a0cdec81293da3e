import { type Text, t } from "../../text/language.ts";
import { phrase, type Wording } from "../../text/phrase.ts";
import type { Turn } from "./order.ts";

export const TURN_STATES = {
  acted: t("has acted", "a joué"),
  now: t("acts now", "à son tour"),
  next: t("next", "ensuite"),
  waiting: t("waits", "attend"),
} satisfies Record<Turn["state"], Text>;

const say = {
  now: phrase("To act: {now:commas}.", "Au tour de {now:commas}."),
  nowAndNext: phrase("To act: {now:commas}. Next: {next:commas}.", "Au tour de {now:commas}. Ensuite : {next:commas}."),
  over: t("Everyone has acted.", "Tout le monde a joué."),
};

/** Those in a state, for saying aloud: a side by its name. */
export const actingNames = (order: readonly Turn[], wanted: Turn["state"]): string[] => [
  ...new Set(order.flatMap(({ name, side, state }) => (state === wanted ? (side ?? name) : []))),
];

/** Undefined while no turn has come to anyone. */
export function whoseTurn(order: readonly Turn[]): Wording | undefined {
  const [now, next] = [actingNames(order, "now"), actingNames(order, "next")];
  if (now.length > 0) return (next.length > 0 ? say.nowAndNext : say.now)({ now, next });
  return order.length > 0 && order.every(({ state }) => state === "acted") ? say.over : undefined;
}

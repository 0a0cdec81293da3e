import type { Play } from "../../engine/play/play.ts";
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
  side: phrase("To act: {now:commas}.", "Au tour du camp {now:commas}."),
  thenNext: phrase("{first} Next: {next:commas}.", "{first} Ensuite : {next:commas}."),
  end: t("End turn", "Fin du tour"),
  over: t("Everyone has acted.", "Tout le monde a joué."),
};

export const endTurnName = ({ turns }: Pick<Play, "turns">): Text => turns?.endName ?? say.end;

/** Those in a state, for saying aloud: a side by its name. */
export const actingNames = (order: readonly Turn[], wanted: Turn["state"]): string[] => [
  ...new Set(order.flatMap(({ name, side, state }) => (state === wanted ? (side ?? name) : []))),
];

/** Undefined while no turn has come to anyone. */
export function whoseTurn(order: readonly Turn[]): Wording | undefined {
  const [now, next] = [actingNames(order, "now"), actingNames(order, "next")];
  // A side's name may be a plural, or want an article.
  const isSide = order.some(({ state, side }) => state === "now" && side !== undefined);
  const first = (isSide ? say.side : say.now)({ now });
  if (now.length > 0) return next.length > 0 ? say.thenNext({ first, next }) : first;
  return order.length > 0 && order.every(({ state }) => state === "acted") ? say.over : undefined;
}

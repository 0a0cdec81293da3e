import { formatValue } from "../../engine/display.ts";
import { type Entry, type Scene, type SceneView, TURN_STATES, whoseTurn } from "../../scenes.ts";
import { t } from "../../text/language.ts";
import { paragraph } from "../help/command-help.ts";
import { definitions, hanging, innerWidth, section } from "../terminal/layout.ts";
import type { Terminal } from "../terminal/terminal.ts";

const say = {
  order: t("Acting order", "Ordre d'action"),
  players: t("Players", "Joueurs"),
  physical: t("physical dice", "dés physiques"),
  rolled: t("rolled dice", "dés virtuels"),
};

type Ordered = Pick<SceneView, "order">;

export function orderSection({ order }: Ordered, terminal: Terminal): string[] {
  const lines = order.flatMap(({ name, cards = [], state }, index) => {
    const shown = cards.length > 0 ? ` (${formatValue({ kind: "cards" }, cards, terminal.lang)})` : "";
    const line = [name + shown, ...(state === "waiting" ? [] : [TURN_STATES[state][terminal.lang]])].join(" — ");
    const style = state === "now" ? "bold" : state === "acted" ? "dim" : undefined;
    return hanging(`${index + 1}.`, terminal.say(line, style), innerWidth(terminal));
  });
  return section(say.order, order.length > 1 ? lines : [], terminal);
}

export function playerSection({ players }: Pick<SceneView, "players">, terminal: Terminal): string[] {
  const rows = players.map(
    ({ name, physicalDice }) => [terminal.say(name), terminal.say(physicalDice ? say.physical : say.rolled)] as const,
  );
  return section(say.players, definitions(rows, innerWidth(terminal)), terminal);
}

/** The whole order is worth telling once it is rolled or dealt or, without cards or phases, as a round begins. */
export function bringsOrder({ kit: { play } }: Scene, entries: readonly Entry[]): boolean {
  if (entries.some(({ played }) => played && played.request.rule === play.turns?.roll)) return true;
  const isNewRound = entries.some(({ changes }) => changes.some((one) => one.op === "turn" && one.phase === null));
  return isNewRound && !play.bindings.some(({ usesDeck }) => usesDeck);
}

/** Whose turn it is, if the action may have changed that: a turn ended, a card spent, a phase begun. */
export function turnLine(scene: Scene, entries: readonly Entry[], { order }: Ordered, terminal: Terminal): string[] {
  const spends = scene.kit.play.turns?.end !== undefined && entries.some(({ played }) => played?.actor);
  const moves = entries.some(({ changes }) => changes.some(({ op }) => op === "acted" || op === "turn"));
  const sentence = (spends || moves) && whoseTurn(order);
  return sentence ? paragraph(sentence, terminal) : [];
}

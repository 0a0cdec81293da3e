import type { AnySheet } from "../../engine/play/kind.ts";
import type { Call } from "../../engine/play/stage.ts";
import { phrase, type Wording } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import { mainRole } from "../casting.ts";
import type { Reader } from "../reader.ts";
import { entityKey } from "../state.ts";
import type { Draft } from "../writing/draft.ts";

const say = {
  nobody: phrase("No sheet has {given} as its player.", "Aucune fiche n'a {given} pour joueur."),
  physical: phrase("{player} throws physical dice", "{player} lance ses propres dés"),
  rolled: phrase("The scene rolls for {player}", "Fracas lance les dés pour {player}"),
};

/** Who makes a roll: an entity, and the player whose it is, if it has one. */
export interface Roller {
  readonly name: string;
  readonly player: string | undefined;
}

/** A machine's dice are those of whoever steers it, and else of its own player, or of its owner. */
function rollerFor(stage: Reader, sheet: AnySheet): Roller {
  const hands = [stage.pilotOf(sheet), sheet, stage.related(sheet, "owner")];
  return { name: sheet.name, player: hands.find((one) => one?.player !== undefined)?.player };
}

/** Whose roll a call is. Damage is rolled by the player who deals it, or else by the one who takes it. */
export function rollerOf(stage: Reader, call: Call): Roller | undefined {
  const { actor, target } = call;
  const happensToTarget = mainRole(stage.kit.binding(stage.kit.rule(call.rule))) === "target";
  const sheets = (happensToTarget ? [actor, target] : [actor ?? target]).flatMap((name) => stage.lookUp(name) ?? []);
  const rollers = sheets.map((sheet) => rollerFor(stage, sheet));
  return rollers.find(({ player }) => player !== undefined) ?? rollers.at(-1);
}

/** The scene's players, each as their first sheet spells them. */
export function playersOf(stage: Reader): string[] {
  const players = new Map<string, string>();
  for (const { player = "" } of stage.played)
    if (!players.has(entityKey(player))) players.set(entityKey(player), player);
  return [...players.values()];
}

export const hasPhysicalDice = (stage: Reader, player: string): boolean =>
  stage.state.physicalDice.includes(entityKey(player));

export interface Player {
  readonly name: string;
  readonly physicalDice: boolean;
}

export const viewPlayers = (stage: Reader): Player[] =>
  playersOf(stage).map((name) => ({ name, physicalDice: hasPhysicalDice(stage, name) }));

export function chooseDice(draft: Draft, { player: given, physical }: { player: string; physical: boolean }): Wording {
  const player = playersOf(draft).find((one) => entityKey(one) === entityKey(given));
  if (player === undefined) throw new Refusal("bad-input", say.nobody({ given: quote(given) }), { field: "player" });
  draft.change({ op: "dice", player, physical });
  return (physical ? say.physical : say.rolled)({ player });
}

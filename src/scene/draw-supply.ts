import { readCard } from "../chance/card-names.ts";
import { leftOver } from "../chance/draw-refusals.ts";
import { derivedSeed } from "../chance/generator.ts";
import type { RequestOptions } from "../engine/request.ts";
import type { SceneFile } from "./log.ts";

/** As in a request. With neither dice, cards nor a seed, the scene's own generator rolls. */
export type Draws = Pick<RequestOptions, "dice" | "cards" | "cardsOut" | "seed">;

/** Shares an action's dice and cards among the rules that it resolves, in order. */
export class DrawSupply {
  /** The scene's `rolls`, as the action leaves it. */
  rolls: number;
  private readonly given: Draws;
  private readonly sceneSeed: number;
  private diceUsed = 0;
  private cardsUsed = 0;
  private rulesServed = 0;

  constructor({ seed, rolls }: Pick<SceneFile, "seed" | "rolls">, given: Draws) {
    this.sceneSeed = seed;
    this.rolls = rolls;
    this.given = given;
  }

  /** For the next rule. */
  offer(): Draws {
    const { dice, cards, cardsOut, seed } = this.given;
    const rest = { dice: dice?.slice(this.diceUsed), cards: cards?.slice(this.cardsUsed), cardsOut };
    if (seed !== undefined)
      return { ...rest, seed: this.rulesServed === 0 ? seed : derivedSeed(seed, this.rulesServed) };
    return dice || cards ? rest : { ...rest, seed: derivedSeed(this.sceneSeed, this.rolls) };
  }

  /** Notes what that rule drew. */
  use(drawn: { dice: readonly unknown[]; cards: readonly unknown[] }): void {
    const { dice, cards, seed } = this.given;
    this.diceUsed += drawn.dice.length;
    this.cardsUsed += drawn.cards.length;
    this.rulesServed++;
    if (!dice && !cards && seed === undefined) this.rolls++;
  }

  refuseLeftOver(): void {
    const { dice = [], cards = [] } = this.given;
    const given = { dice, cards: cards.map((card) => readCard(card)), cardsOut: [] };
    const refusal = leftOver(given, this.diceUsed, this.cardsUsed);
    if (refusal) throw refusal;
  }
}

import { readCard } from "../chance/card-names.ts";
import { leftOver } from "../chance/draw-refusals.ts";
import { derivedSeed } from "../chance/generator.ts";
import { clamp } from "../engine/arithmetic.ts";
import type { RequestOptions } from "../engine/request.ts";
import type { LoggedRule, SceneFile } from "./log.ts";

/** As in a request. With neither dice, cards nor a seed, the scene's own generator rolls. */
export type Draws = Pick<RequestOptions, "dice" | "cards" | "cardsOut" | "seed"> & {
  /**
   * Given, each roll goes by the choice of whoever makes it: a player's is in the scene, and this is the game master's.
   * `dice` and `cards` then hold the physical ones alone.
   */
  readonly masterDice?: "physical" | "rolled" | undefined;
};

/** Shares an action's dice and cards among the rules that it resolves, in order. */
export class DrawSupply {
  /** The scene's `rolls`, as the action leaves it. */
  rolls: number;
  private readonly given: Draws;
  private readonly sceneSeed: number;
  private serving: Draws = {};
  private diceUsed = 0;
  private cardsUsed = 0;
  private rulesServed = 0;

  constructor({ seed, rolls }: Pick<SceneFile, "seed" | "rolls">, given: Draws) {
    this.sceneSeed = seed;
    this.rolls = rolls;
    this.given = given.masterDice ? { ...given, dice: given.dice ?? [] } : given;
  }

  get masterDice(): Draws["masterDice"] {
    return this.given.masterDice;
  }

  /** For the next rule. Unless it `takesTyped`, the scene rolls for it. */
  offer(takesTyped = true): Draws {
    this.serving = takesTyped ? this.given : { cardsOut: this.given.cardsOut };
    const { dice, cards, cardsOut, seed } = this.serving;
    const rest = { dice: dice?.slice(this.diceUsed), cards: cards?.slice(this.cardsUsed), cardsOut };
    if (seed !== undefined)
      return { ...rest, seed: this.rulesServed === 0 ? seed : derivedSeed(seed, this.rulesServed) };
    return dice || cards ? rest : { ...rest, seed: derivedSeed(this.sceneSeed, this.rolls) };
  }

  /** Notes what that rule drew, and tells where it came from. */
  use(drawn: { dice: readonly unknown[]; cards: readonly unknown[] }): LoggedRule["drawn"] {
    const { dice, cards, seed } = this.serving;
    const typed =
      clamp((dice?.length ?? 0) - this.diceUsed, 0, drawn.dice.length) +
      clamp((cards?.length ?? 0) - this.cardsUsed, 0, drawn.cards.length);
    const count = drawn.dice.length + drawn.cards.length;
    if (dice) this.diceUsed += drawn.dice.length;
    if (cards) this.cardsUsed += drawn.cards.length;
    this.rulesServed++;
    if (!dice && !cards && seed === undefined) this.rolls++;
    if (count === 0) return undefined;
    return typed === 0 ? "rolled" : typed === count ? "typed" : "mixed";
  }

  refuseLeftOver(): void {
    const { dice = [], cards = [] } = this.given;
    const given = { dice, cards: cards.map((card) => readCard(card)), cardsOut: [] };
    const refusal = leftOver(given, this.diceUsed, this.cardsUsed);
    if (refusal) throw refusal;
  }
}

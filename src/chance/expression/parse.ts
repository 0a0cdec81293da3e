import type { Wording } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { plainSigns } from "../../text/read-number.ts";
import { Refusal } from "../../text/refusal.ts";
import { checkBounds } from "./bounds.ts";
import { say } from "./messages.ts";
import { diceCounted, type Expression, type Link, type Operator, valueWith } from "./tree.ts";

const EXPRESSION_LIMITS = { characters: 1000, depth: 50, dice: 100_000, sides: 1_000_000 };

const DICE = /(\d*)d(\d+|%)(!?)(?:(kh|kl|k)(\d*))?/iy;
const NUMBER = /\d+/y;
const PRINTED_BRACKET = / +\( *(\d+) *\)/y;
const SUM_SIGNS: Record<string, Operator> = { "+": "+", "-": "-" };
const PRODUCT_SIGNS: Record<string, Operator> = { "*": "*", x: "*", X: "*", "×": "*", "/": "/", "÷": "/" };

/** Whether a figure is what tables print in brackets for a roll: half of each die, or the mean rounded down. */
function standsFor(figure: number, expression: Expression): boolean {
  let hasDice = false;
  const halves = valueWith(expression, (handful) => {
    hasDice = true;
    return (diceCounted(handful) * handful.sides) / 2;
  });
  const mean = valueWith(expression, (handful) => (diceCounted(handful) * (handful.sides + 1)) / 2);
  return hasDice && (figure === halves || figure === Math.floor(mean));
}

class Parser {
  private readonly text: string;
  private place = 0;
  private diceRolled = 0;

  constructor(text: string) {
    this.text = text;
  }

  whole(): Expression {
    const expression = this.sum(0);
    if (this.peek() !== "") throw this.expected(say.operator);
    return expression;
  }

  private sum(depth: number): Expression {
    return this.chain(SUM_SIGNS, () => this.chain(PRODUCT_SIGNS, () => this.skipBracket(this.operand(depth))));
  }

  private chain(signs: Record<string, Operator>, part: () => Expression): Expression {
    const first = part();
    const links: Link[] = [];
    for (let operator = signs[this.peek()]; operator; operator = signs[this.peek()]) {
      this.place++;
      links.push({ operator, operand: part() });
    }
    return links.length === 0 ? first : this.skipBracket({ kind: "chain", first, links });
  }

  /** Passes over the "(12)" of "D6 x 4 (12)". Any other bracket is left to be refused, never dropped. */
  private skipBracket(expression: Expression): Expression {
    const start = this.place;
    while (this.text[this.place - 1] === " ") this.place--;
    const bracket = this.match(PRINTED_BRACKET);
    if (!bracket || !standsFor(Number(bracket[1]), expression)) this.place = start;
    return expression;
  }

  private operand(depth: number): Expression {
    if (depth > EXPRESSION_LIMITS.depth) throw tooLarge(say.tooDeep({ limit: EXPRESSION_LIMITS.depth }));
    const next = this.peek();
    if (next === "-" || next === "(") this.place++;
    if (next === "-") return { kind: "negative", operand: this.operand(depth + 1) };
    if (next === "(") {
      const inside = this.sum(depth + 1);
      if (this.peek() !== ")") throw this.expected(say.closing);
      this.place++;
      return inside;
    }
    const dice = this.match(DICE);
    if (dice) return this.dice(dice);
    const number = this.match(NUMBER);
    if (number) return { kind: "number", value: Number(number[0]) };
    throw this.expected(say.operand);
  }

  private dice([typed, countText, sidesText, aces, end, keptText]: RegExpExecArray): Expression {
    const count = Number(countText || 1);
    const sides = sidesText === "%" ? 100 : Number(sidesText);
    const kept = Number(keptText || 1);
    this.diceRolled += count;
    if (this.diceRolled > EXPRESSION_LIMITS.dice) throw tooLarge(say.tooManyDice({ limit: EXPRESSION_LIMITS.dice }));
    if (sides > EXPRESSION_LIMITS.sides) throw tooLarge(say.tooManySides({ limit: EXPRESSION_LIMITS.sides }));
    if (count === 0) throw badInput(say.noDice({ dice: quote(typed) }));
    if (sides === 0) throw badInput(say.noFaces({ dice: quote(typed) }));
    if (sides === 1 && aces) throw badInput(say.endless({ dice: quote(typed) }));
    if (end && (kept < 1 || kept > count)) throw badInput(say.keepsTooMany({ dice: quote(typed), count }));
    const keep = end ? ({ count: kept, end: end.toLowerCase() === "kl" ? "lowest" : "highest" } as const) : undefined;
    return { kind: "dice", count, sides, aces: aces === "!", keep };
  }

  private peek(): string {
    while (this.text[this.place] === " ") this.place++;
    return this.text.charAt(this.place);
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.place;
    const found = pattern.exec(this.text);
    if (found) this.place = pattern.lastIndex;
    return found;
  }

  private expected(expected: Wording): Refusal {
    const rest = this.text.slice(this.place).trimEnd();
    if (rest === "") return badInput(say.endsEarly({ place: this.text.trimEnd().length, expected }));
    return badInput(say.unexpected({ rest: quote(rest), place: this.place + 1, expected }));
  }
}

const badInput = (reason: Wording) => new Refusal("bad-input", reason);
const tooLarge = (reason: Wording) => new Refusal("too-large", reason);

/** Reads a dice expression as people type it. It throws nothing but a `Refusal`. */
export function parseExpression(typed: string): Expression {
  if (typed.length > EXPRESSION_LIMITS.characters) throw tooLarge(say.tooLong({ limit: EXPRESSION_LIMITS.characters }));
  if (typed.trim() === "") throw badInput(say.empty);
  const expression = new Parser(plainSigns(typed)).whole();
  checkBounds(expression);
  return expression;
}

import type { Wording } from "../../text/phrase.ts";
import { plainSigns } from "../../text/read-number.ts";
import { overlap, passing } from "../comparison.ts";
import { meanDraws } from "../die.ts";
import { diceKept, formatHandful, type Handful } from "../handful.ts";
import { chain, constant, negative, type Term } from "./arithmetic.ts";
import { checkBounds, rangeOfDie } from "./bounds.ts";
import { extreme, group } from "./group.ts";
import { remark, say } from "./messages.ts";
import { isAtComparison, parseComparison, parseKeep, parsePool } from "./parse-pool.ts";
import { skipPrintedBracket } from "./printed-bracket.ts";
import { badInput, Scanner, tooLarge } from "./scanner.ts";
import { BINDING, type Expression, isPool, type Operator, write } from "./tree.ts";

const LIMITS = { characters: 1000, depth: 50, dice: 100_000, sides: 1_000_000, meanDraws: 200_000 };

const NUMBER = /\d+/y;
const DICE_WITHOUT_SIDES = /\d* *d(?![a-zà-ÿ])/iy;
const LETTER = /[a-zà-ÿ]/i;
const EXTREME = /(max|min) *\(/iy;

type Signs = ReadonlyMap<string, Operator>;
const signsOf = (signs: Record<string, Operator>): Signs => new Map(Object.entries(signs));
const SUM_SIGNS = signsOf({ "+": "+", "-": "-" });
const PRODUCT_SIGNS = signsOf({ "*": "*", x: "*", X: "*", "×": "*", "/": "/", "÷": "/" });

export const isOperator = (typed: string): boolean => SUM_SIGNS.has(plainSigns(typed)) || PRODUCT_SIGNS.has(typed);

function noDieCanPass(pool: Handful): boolean {
  if (!pool.counts) return false;
  const [lowest, highest] = overlap(passing(pool.counts), rangeOfDie(pool));
  return lowest > highest;
}

const isCount = (expression: Expression): boolean =>
  isPool(expression) ? Boolean(expression.counts) : write(expression).binding === BINDING.count;

class Parser {
  private readonly scanner: Scanner;
  private readonly remarks: Wording[] = [];
  private readonly bracketed = new Set<Expression>();
  private dice = 0;
  private draws = 0;

  constructor(typed: string) {
    this.scanner = new Scanner(typed);
  }

  whole(): Expression {
    const { scanner, remarks } = this;
    const expression = this.sum(0);
    const comment = scanner.take("#") ? scanner.wordsUpTo(scanner.text.length) : "";
    if (scanner.peek() !== "") throw scanner.expected(LETTER.test(scanner.peek()) ? say.operatorOrWords : say.operator);
    return comment || remarks.length > 0 ? { ...expression, comment, remarks } : expression;
  }

  private sum(depth: number): Expression {
    this.scanner.take("+");
    const sum = this.chain(SUM_SIGNS, () => this.chain(PRODUCT_SIGNS, () => this.annotated(this.operand(depth))));
    if (isAtComparison(this.scanner)) throw badInput(say.comparesTotal);
    return sum;
  }

  private chain(signs: Signs, part: () => Expression): Expression {
    const { scanner } = this;
    const first = part();
    if (!signs.has(scanner.peek())) return first;
    const terms: Term[] = [{ operator: "+", operand: first }];
    for (let operator = signs.get(scanner.peek()); operator; operator = signs.get(scanner.peek())) {
      const left = (terms.at(-1) as Term).operand;
      const isTightX =
        operator === "*" && /^(\Sx|.x\S)/i.test(scanner.text.slice(scanner.place - 1, scanner.place + 2));
      if (isTightX && isPool(left) && !this.bracketed.has(left))
        this.remarks.push(remark.times({ dice: formatHandful(left) }));
      scanner.place++;
      const operand = part();
      this.checkLateCount(left, operand);
      terms.push({ operator, operand });
    }
    return this.annotated(chain(terms));
  }

  /** In d20+d4>=15, the comparison would fall to the d4 alone, where its author surely meant the total. */
  private checkLateCount(left: Expression, operand: Expression): void {
    if (!isPool(operand) || !operand.counts || this.bracketed.has(operand) || isCount(left)) return;
    if (diceKept(operand) === 1 || noDieCanPass(operand)) throw badInput(say.comparesTotal);
  }

  private annotated(expression: Expression): Expression {
    const { scanner } = this;
    skipPrintedBracket(scanner, expression);
    if (!scanner.take("[")) return expression;
    const end = scanner.text.indexOf("]", scanner.place);
    const label = scanner.wordsUpTo(end < 0 ? scanner.text.length : end);
    if (!scanner.take("]")) throw scanner.expected(say.closingLabel);
    const labelled = { ...expression, label: [expression.label, label].filter(Boolean).join(", ") };
    if (this.bracketed.has(expression)) this.bracketed.add(labelled);
    return labelled;
  }

  private operand(depth: number): Expression {
    const { scanner } = this;
    if (depth > LIMITS.depth) throw tooLarge(say.tooDeep({ limit: LIMITS.depth }));
    if (scanner.take("-")) return negative(this.operand(depth + 1));
    if (scanner.take("(")) {
      const inside = this.sum(depth + 1);
      if (!scanner.take(")")) throw scanner.expected(say.closing);
      this.bracketed.add(inside);
      return inside;
    }
    const pool = parsePool(scanner, this.remarks);
    if (pool) return this.admit(pool);
    if (scanner.match(DICE_WITHOUT_SIDES)) throw scanner.expected(say.sides);
    const number = scanner.match(NUMBER);
    if (number) return constant(Number(number[0]));
    const start = scanner.place;
    const name = scanner.match(EXTREME)?.[1]?.toLowerCase() as "max" | "min" | undefined;
    if (name) return extreme(name, this.members(")", depth, start));
    if (!scanner.take("{")) throw scanner.expected(say.operand);
    const members = this.members("}", depth, start);
    return group(members, { keep: parseKeep(scanner, members.length, start), counts: parseComparison(scanner) });
  }

  private members(closing: ")" | "}", depth: number, start: number): Expression[] {
    const { scanner } = this;
    const members = [this.sum(depth + 1)];
    while (scanner.take(",")) members.push(this.sum(depth + 1));
    if (!scanner.take(closing)) throw scanner.expected(closing === ")" ? say.closingList : say.closingBrace);
    if (members.length === 1) throw badInput(say.alone({ group: scanner.since(start) }));
    return members;
  }

  private admit(pool: Handful): Handful {
    this.dice += pool.count;
    this.draws += pool.count * meanDraws(pool);
    if (this.dice > LIMITS.dice) throw tooLarge(say.tooManyDice({ limit: LIMITS.dice }));
    if (pool.sides > LIMITS.sides) throw tooLarge(say.tooManySides({ limit: LIMITS.sides }));
    if (this.draws > LIMITS.meanDraws) throw tooLarge(say.tooManyDraws({ limit: LIMITS.meanDraws }));
    if (noDieCanPass(pool)) this.remarks.push(remark.nonePass({ dice: formatHandful(pool) }));
    return pool;
  }
}

/** Reads a dice expression as people type it. It throws nothing but a `Refusal`. */
export function parseExpression(typed: string): Expression {
  if (typed.length > LIMITS.characters) throw tooLarge(say.tooLong({ limit: LIMITS.characters }));
  if (typed.trim() === "") throw badInput(say.empty);
  const expression = new Parser(typed).whole();
  checkBounds(expression);
  return expression;
}

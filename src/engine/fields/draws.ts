import { readCard, readCards } from "../../chance/card-names.ts";
import { type Card, DECK } from "../../chance/cards.ts";
import { parseExpression } from "../../chance/expression/parse.ts";
import type { Expression } from "../../chance/expression/tree.ts";
import { type Text, t } from "../../text/language.ts";
import { phrase, type Wording } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import { Field } from "./field.ts";
import { mismatch } from "./mismatch.ts";

const say = {
  dice: phrase("dice such as {example}", "des dés comme {example}"),
  cards: t("a list of cards, such as AS, 10H, RJ", "une liste de cartes, comme AS, 10H, RJ"),
  twice: phrase(
    "{card} is there twice, and a deck has only one.",
    "{card} y figure deux fois, or le paquet n'en a qu'une.",
  ),
};

interface DiceForm<Value> {
  readonly example: string;
  readonly accepts?: Wording;
  /** Gives undefined for an expression that this input doesn't take. */
  readonly narrow: (expression: Expression) => Value | undefined;
}

/** A dice expression, or the few forms of one that `narrow` takes. */
export function dice<Value>(label: Text, form: DiceForm<Value>): Field<Value, string, "required"> {
  const { example, accepts = say.dice({ example }), narrow } = form;
  const read = (raw: unknown): Value => {
    const value = typeof raw === "string" ? narrow(parseExpression(raw)) : undefined;
    if (value === undefined) throw mismatch(accepts, raw);
    return value;
  };
  const fromText = (typed: string) => typed.trim();
  const remarksOn = (raw: unknown) => (typeof raw === "string" && parseExpression(raw).remarks) || [];
  return new Field({ shape: { kind: "dice", example }, accepts, read, fromText, remarksOn }, "required", { label });
}

export function cards(label: Text): Field<readonly Card[], readonly string[], "required"> {
  const read = (raw: unknown): Card[] => {
    if (!Array.isArray(raw) || raw.length > DECK.length) throw mismatch(say.cards, raw);
    const held = Array.from(raw, (card) => readCard(card, "bad-input"));
    const twice = held.find((card, index) => held.indexOf(card) < index);
    if (twice) throw new Refusal("bad-input", say.twice({ card: twice }));
    return held;
  };
  const fromText = (typed: string) => readCards(typed, "bad-input");
  return new Field({ shape: { kind: "cards" }, accepts: say.cards, read, fromText }, "required", { label });
}

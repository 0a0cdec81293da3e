import { readCard } from "../chance/card-names.ts";
import { type Card, DECK } from "../chance/cards.ts";
import type { Given } from "../chance/chance.ts";
import { cardGone } from "../chance/draw-refusals.ts";
import { isSeed } from "../chance/generator.ts";
import { isLang, type Lang, t } from "../text/language.ts";
import { nearest } from "../text/names.ts";
import { phrase, type Wording } from "../text/phrase.ts";
import { quote } from "../text/quote.ts";
import { aboutFieldOnRefusal, Refusal } from "../text/refusal.ts";
import { isRecord, type RawValues, readFields, unknownName } from "./fields/read-fields.ts";
import { choice } from "./fields/words.ts";
import { type RawHomebrew, readHomebrew } from "./homebrew.ts";
import { readInput } from "./plan.ts";
import { gameOf, type Rule } from "./rule.ts";
import type { Rulebook } from "./rulebook.ts";
import type { Rulings } from "./ruling.ts";
import { NO_HOMEBREW } from "./table.ts";

/** What a request may hold besides its rule and input. */
export interface RequestOptions<Field extends string = string> {
  readonly rulings?: Rulings | undefined;
  readonly homebrew?: RawHomebrew | undefined;
  readonly dice?: readonly number[] | undefined;
  readonly cards?: readonly string[] | undefined;
  readonly cardsOut?: readonly string[] | undefined;
  readonly seed?: number | undefined;
  readonly odds?: readonly Field[] | undefined;
  readonly simulate?: number | undefined;
  readonly lang?: Lang | undefined;
}

export interface AnyRequest extends RequestOptions {
  readonly rule: string;
  readonly input?: RawValues | undefined;
}

/** A request, checked and ready to run. */
export interface Job {
  readonly rule: Rule;
  readonly input: RawValues;
  readonly rulings: Rulings;
  readonly given: Given;
  /** Dice or cards were given, even none: nothing is random without a seed. */
  readonly physical: boolean;
  readonly seed: number | undefined;
  readonly odds: readonly string[] | undefined;
  readonly simulate: number | undefined;
}

export const REQUEST_LIMITS = { dice: 200_000, runs: 10_000_000 };

const say = {
  notAnObject: t(
    'A request is a JSON object, with a "rule" and its "input".',
    'Une requête est un objet JSON, avec une règle ("rule") et ses données ("input").',
  ),
  unknownKey: phrase(
    "A request has no key {given}; the nearest is “{nearest}”.",
    "Une requête n'a pas de clé {given} ; la plus proche est « {nearest} ».",
  ),
  wrongShape: phrase("“{key}” must be {expected}.", "« {key} » doit être {expected}."),
  simulateAlone: t("“simulate” goes with “odds”.", "« simulate » ne va qu'avec « odds »."),
  tooMany: phrase("“{key}” is limited to {limit}.", "« {key} » est limité à {limit}."),
  noOdds: phrase(
    "There are no odds for {given}; ask for {fields:or}.",
    "Il n'y a pas de probabilités pour {given} ; demandez {fields:or}.",
  ),
  ruling: t("Ruling", "Arbitrage"),
};

const isListOf = (type: string) => (value: unknown) =>
  Array.isArray(value) && value.findIndex((one) => typeof one !== type) < 0;

const AN_OBJECT = [isRecord, t("an object", "un objet")] as const;
const CARDS = [isListOf("string"), t("a list of cards", "une liste de cartes")] as const;

const SHAPES = new Map<string, readonly [test: (value: unknown) => boolean, expected: Wording]>([
  ["rule", [(value) => typeof value === "string", t("the id of a rule", "l'identifiant d'une règle")]],
  ["input", AN_OBJECT],
  ["rulings", AN_OBJECT],
  ["homebrew", AN_OBJECT],
  ["dice", [isListOf("number"), t("a list of faces", "une liste de faces")]],
  ["cards", CARDS],
  ["cardsOut", CARDS],
  ["seed", [isSeed, t("a whole number from 0 to 2^53 − 1", "un nombre entier de 0 à 2^53 − 1")]],
  [
    "odds",
    [
      (value) => isListOf("string")(value) && (value as string[]).length > 0,
      t("a list of one outcome field or more", "une liste d'un ou plusieurs champs du résultat"),
    ],
  ],
  [
    "simulate",
    [
      (value) => Number.isInteger(value) && (value as number) > 0,
      t("a whole number of runs, 1 or more", "un nombre entier d'essais, 1 au moins"),
    ],
  ],
  ["lang", [isLang, t("en or fr", "en ou fr")]],
]);

function checkShape(request: unknown): asserts request is AnyRequest {
  if (!isRecord(request)) throw new Refusal("bad-request", say.notAnObject);
  for (const key in request) {
    const shape = SHAPES.get(key);
    const value = request[key];
    if (!shape) {
      if (!Object.hasOwn(request, key)) continue;
      throw new Refusal(
        "bad-request",
        say.unknownKey({ given: quote(key), nearest: nearest(key, [...SHAPES.keys()]) }),
      );
    }
    if (value !== undefined && !shape[0](value)) {
      throw new Refusal("bad-request", say.wrongShape({ key, expected: shape[1] }), { field: key });
    }
  }
  if (typeof request.rule !== "string") throw new Refusal("bad-request", say.notAnObject, { field: "rule" });
  if (request.simulate && !request.odds) throw new Refusal("bad-request", say.simulateAlone, { field: "simulate" });
}

function checkSize(key: string, size: number, limit: number): void {
  if (size > limit) throw new Refusal("too-large", say.tooMany({ key, limit }), { field: key });
}

export function readRulings(rulebook: Rulebook, raw: RawValues): Rulings {
  const chosen: Record<string, string> = {};
  for (const [id, value] of Object.entries(raw)) {
    const ruling = rulebook.rulings.get(id);
    if (!ruling) throw unknownName(id, [...rulebook.rulings.keys()]);
    const { reader } = choice(ruling.question, ruling.values);
    chosen[id] = aboutFieldOnRefusal(id, say.ruling, () => reader.read(value, NO_HOMEBREW));
  }
  return chosen;
}

const NO_RULINGS: Rulings = Object.freeze({});
const NONE: readonly never[] = [];

function readGiven({ dice = NONE, cards = NONE, cardsOut = NONE }: AnyRequest): Given {
  checkSize("dice", dice.length, REQUEST_LIMITS.dice);
  if (cards.length + cardsOut.length === 0) return { dice, cardsOut: NONE, cards: NONE };
  const gone: Card[] = [];
  const leaveDeck = (field: string, typed: readonly string[]) =>
    aboutFieldOnRefusal(field, undefined, () =>
      // One card past a full deck is enough to be refused as a repeat.
      typed.slice(0, DECK.length + 1).map((name) => {
        const card = readCard(name);
        if (gone.includes(card)) throw cardGone(card);
        gone.push(card);
        return card;
      }),
    );
  return { dice, cardsOut: leaveDeck("cardsOut", cardsOut), cards: leaveDeck("cards", cards) };
}

export const oddsFieldsOf = (rule: Rule): string[] =>
  Object.keys(rule.outcome).filter((name) => rule.outcome[name]?.hasOdds);

function readOdds(rule: Rule, asked: readonly string[]): string[] {
  const fields = oddsFieldsOf(rule);
  const unknown = asked.find((name) => !fields.includes(name));
  if (unknown === undefined) return [...new Set(asked)];
  throw new Refusal("bad-input", say.noOdds({ given: quote(unknown), fields }), { field: "odds" });
}

export function readRequest(rulebook: Rulebook, request: unknown): Job {
  checkShape(request);
  const { seed, simulate } = request;
  const input = request.input ?? {};
  checkSize("simulate", simulate ?? 0, REQUEST_LIMITS.runs);
  const rule = rulebook.rule(request.rule);
  const homebrew = request.homebrew ? readHomebrew(rulebook.game(gameOf(rule.id)), request.homebrew) : NO_HOMEBREW;
  return {
    rule,
    rulings: request.rulings ? readRulings(rulebook, request.rulings) : NO_RULINGS,
    // Making a rule's plan pays off over many rolls, and odds read their input once.
    input: request.odds ? readFields(rule.input, input, homebrew) : readInput(rule, input, homebrew),
    given: readGiven(request),
    physical: request.dice !== undefined || request.cards !== undefined,
    seed,
    odds: request.odds && readOdds(rule, request.odds),
    simulate,
  };
}

/** The language to answer in, even when the rest of the request is wrong. */
export const languageOf = (request: unknown): Lang => (isRecord(request) && isLang(request.lang) ? request.lang : "en");

import { cardName } from "../../chance/card-names.ts";
import { dieName, dieNeeded, differentFaces } from "../../chance/faces.ts";
import { freshSeed } from "../../chance/generator.ts";
import type { Field, Fields } from "../../engine/fields/field.ts";
import { inNames } from "../../engine/fields/in-names.ts";
import type { RawValues } from "../../engine/fields/read-fields.ts";
import type { RequestOptions } from "../../engine/request.ts";
import { cardsTyped, facesTyped, valueTyped } from "../../engine/typed-answers.ts";
import type { Lang } from "../../text/language.ts";
import { own } from "../../text/names.ts";
import { phrase, render, type Wording } from "../../text/phrase.ts";
import { type Need, Refusal } from "../../text/refusal.ts";
import { asFlag } from "../failure.ts";
import { acceptedBy } from "../help/fields.ts";
import { Prompter } from "../terminal/prompter.ts";
import type { Terminal } from "../terminal/terminal.ts";

const say = {
  input: phrase("{label}? ({accepts})", "{label} ? ({accepts})"),
  names: phrase("{names:or}", "{names:or}"),
  about: phrase("{purpose}. {question}", "{purpose}. {question}"),
  roll: phrase("Roll {dice}.", "Lancez {dice}."),
  byValue: phrase("{roll} Type {faces:or} for each die.", "{roll} Tapez {faces:or} pour chaque dé."),
  orAuto: phrase("{question} (Or “auto”, to let Fracas draw.)", "{question} (Ou « auto », pour laisser Fracas tirer.)"),
  read: phrase("Read as: {cards:commas}.", "Lu : {cards:commas}."),
  ended: phrase(
    "The input ended with no answer to this: {question}",
    "L'entrée s'est terminée sans réponse à ceci : {question}",
  ),
};

interface Askable extends RequestOptions {
  readonly input?: RawValues | undefined;
}

interface Question<R> {
  readonly refusal: Refusal;
  readonly text: Wording;
  /** The field that a refusal names when the answer was a slip. */
  readonly field: string;
  readonly completions?: readonly string[];
  readonly fields?: Fields;
  answered(typed: string): R;
}

function completionsOf({ shape }: Field, lang: Lang): string[] {
  if (shape.kind === "choice") return Object.values(shape.values).map((name) => name[lang]);
  return shape.kind === "item" ? shape.table.rows.map(({ name }) => name[lang]) : [];
}

/** Where a missing input is declared, and how its answer joins the request. */
export interface Lack<R> {
  readonly fields: Fields;
  /** What it is wanted for, when a request resolves several rules. */
  readonly purpose?: string;
  filled(answer: RawValues): R;
}

const lackIn = <R extends Askable>(request: R, fields: Fields): Lack<R> => ({
  fields,
  filled: (answer) => ({ ...request, input: { ...request.input, ...answer } }),
});

function inputQuestion<R>(refusal: Refusal, { fields, purpose, filled }: Lack<R>, lang: Lang) {
  const name = refusal.field ?? "";
  const field = own(fields, name);
  if (!refusal.missing || !field) return undefined;
  const completions = completionsOf(field, lang);
  const accepts = field.shape.kind === "choice" ? say.names({ names: completions }) : acceptedBy(field, lang);
  const question = say.input({ label: field.label, accepts });
  return {
    refusal,
    text: purpose ? say.about({ purpose, question }) : question,
    field: name,
    completions,
    fields,
    answered: (typed: string) => filled({ [name]: valueTyped(name, field, typed, lang) }),
  };
}

function drawQuestion<R extends Askable>(
  refusal: Refusal,
  request: R,
  need: Need<Wording>,
  terminal: Terminal,
): Question<R> {
  const purpose = render(need.text, "en");
  const isPlainRoll = "die" in need && purpose === `${need.count}${dieName(dieNeeded(need))}`;
  const { dice = [], cards = [] } = request;
  const roll = isPlainRoll ? say.roll({ dice: purpose }) : refusal.reason;
  const question =
    "die" in need && need.faceValues ? say.byValue({ roll, faces: differentFaces(dieNeeded(need)) }) : roll;
  const withDrawn = (typed: string) => {
    if ("die" in need) return { ...request, dice: [...dice, ...facesTyped(typed, need)] };
    const drawn = cardsTyped(typed, need);
    // In French, the C of a code could be taken for cœur or carreau.
    process.stderr.write(`${terminal.say(say.read({ cards: drawn.map(cardName) }), "dim", process.stderr)}\n`);
    return { ...request, cards: [...cards, ...drawn] };
  };
  return {
    refusal,
    text: dice.length + cards.length === 0 ? say.orAuto({ question }) : question,
    field: "die" in need ? "dice" : "cards",
    answered: (typed) => (typed.toLowerCase() === "auto" ? { ...request, seed: freshSeed() } : withDrawn(typed)),
  };
}

async function put<R>(question: Question<R>, prompter: Prompter, terminal: Terminal): Promise<R> {
  for (;;) {
    const typed = await prompter.ask(question.text, question.completions);
    const { code, field } = question.refusal;
    if (typed === undefined) throw new Refusal(code, say.ended({ question: question.text }), { field });
    try {
      if (typed !== "") return question.answered(typed);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      terminal.warn(inNames(error, question.fields ?? {}).wording(asFlag));
    }
  }
}

/**
 * Tries a request again and again, each time with what its last refusal lacked. Dice and cards are the user's own,
 * unless there is a seed or odds are wanted.
 */
export async function askUntilAnswered<R extends Askable, Result>(
  first: R,
  attempt: (request: R) => Result | Promise<Result>,
  fields: Fields,
  terminal: Terminal,
  lackOf?: (refusal: Refusal, request: R) => Lack<R> | undefined,
): Promise<Result> {
  let request = first.odds || first.seed !== undefined ? first : { ...first, dice: first.dice ?? [] };
  let question: Question<R> | undefined;
  let prompter: Prompter | undefined;
  try {
    for (;;) {
      try {
        return await attempt(request);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const next = error.need
          ? drawQuestion(error, request, error.need, terminal)
          : inputQuestion(error, lackOf?.(error, request) ?? lackIn(request, fields), terminal.lang);
        if (next) question = next;
        else if (question && error.field === question.field && error.code !== "unused-draws") {
          terminal.warn(error.wording(asFlag));
        } else throw error;
        prompter ??= new Prompter(terminal);
        request = await put(question, prompter, terminal);
      }
    }
  } finally {
    prompter?.close();
  }
}

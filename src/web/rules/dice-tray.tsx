import { Button } from "react-aria-components";
import { isOperator } from "../../chance/expression/parse.ts";
import { dieName, FATE, type Faces, valueOn } from "../../chance/faces.ts";
import { phrase } from "../../text/phrase.ts";
import { useSay } from "../app/language.ts";
import { DieShape } from "../draws/die.tsx";
import type { Form } from "../form/use-form.ts";

const add = phrase("Add a {die}", "Ajouter un {die}");

const DICE: readonly Faces[] = [...[4, 6, 8, 10, 12, 20, 100].map((sides) => ({ sides })), FATE];

/** One more of the dice that the expression ends by adding, or else a new term. A comment stays at the end. */
function withDie(typed: string, die: string): string {
  const end = typed.replace(/\[.*?\]/g, (label) => "_".repeat(label.length)).search(/ *#|$/);
  const [expression, comment] = [typed.slice(0, end), typed.slice(end)];
  const [, start, count] = new RegExp(`^(|.*[+(,{]\\s*)(\\d*)${die}$`, "i").exec(expression) ?? [];
  if (start !== undefined) return `${start}${Number(count || 1) + 1}${die}${comment}`;
  const last = expression.slice(-1);
  const awaitsTerm = "(,{".includes(last) || isOperator(last);
  return `${expression}${awaitsTerm ? "" : "+"}1${die}${comment}`;
}

/** Builds the free roller's expression by touch. The first die after a roll starts a new one. */
export function DiceTray({ form, startsAfresh }: { form: Form; startsAfresh: boolean }) {
  const say = useSay();
  const expression = startsAfresh ? "" : (form.texts.expression ?? "").trim();
  return (
    <div className="keypad dice-tray">
      {DICE.map((die) => (
        <Button
          key={dieName(die)}
          className="key"
          aria-label={say(add({ die: dieName(die) }))}
          onPress={() => form.setText("expression", withDie(expression, dieName(die)))}
        >
          <DieShape die={die} face={valueOn(die, die.sides)} />
          {dieName(die)}
        </Button>
      ))}
    </div>
  );
}

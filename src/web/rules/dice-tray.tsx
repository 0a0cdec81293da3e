import { Button } from "react-aria-components";
import { phrase } from "../../text/phrase.ts";
import { useSay } from "../app/language.ts";
import { DieShape } from "../draws/die.tsx";
import type { Form } from "../form/use-form.ts";

const add = phrase("Add a d{sides}", "Ajouter un d{sides}");

const SIDES = [4, 6, 8, 10, 12, 20, 100];

/** One more of the dice that the expression ends by adding, or else a new term. */
function withDie(expression: string, sides: number): string {
  const [, start, count] = new RegExp(`^(|.*\\+\\s*)(\\d*)d${sides}$`, "i").exec(expression) ?? [];
  if (start !== undefined) return `${start}${Number(count || 1) + 1}d${sides}`;
  return `${expression}${/[^-+*/(]$/.test(expression) ? "+" : ""}1d${sides}`;
}

/** Builds the free roller's expression by touch. The first die after a roll starts a new one. */
export function DiceTray({ form, startsAfresh }: { form: Form; startsAfresh: boolean }) {
  const say = useSay();
  const expression = startsAfresh ? "" : (form.texts.expression ?? "").trim();
  return (
    <div className="keypad dice-tray">
      {SIDES.map((sides) => (
        <Button
          key={sides}
          className="key"
          aria-label={say(add({ sides }))}
          onPress={() => form.setText("expression", withDie(expression, sides))}
        >
          <DieShape die={{ sides }} face={sides} />d{sides}
        </Button>
      ))}
    </div>
  );
}

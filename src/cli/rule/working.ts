import { cardName } from "../../chance/card-names.ts";
import { dieName } from "../../chance/faces.ts";
import { formatValue, inOrderOfPlay, keyFieldsOf } from "../../engine/display.ts";
import type { RawValues } from "../../engine/fields/read-fields.ts";
import type { ResponseDraw } from "../../engine/response.ts";
import type { Rule } from "../../engine/rule.ts";
import { BASES, type Basis } from "../../engine/steps.ts";
import { phrase, type Value } from "../../text/phrase.ts";
import { definitions, hanging, indented, innerWidth } from "../terminal/layout.ts";
import type { Style, Terminal } from "../terminal/terminal.ts";

const say = {
  draw: phrase("{what}: {drawn:commas}", "{what} : {drawn:commas}"),
  dice: phrase("{purpose} ({dice})", "{purpose} ({dice})"),
  more: phrase("and {count} more", "et {count} de plus"),
  ruled: phrase("{basis}: {ruling}", "{basis} : {ruling}"),
};

const MOST_FACES_SHOWN = 100;

const BASIS_STYLES: Record<Basis, Style> = { printed: "dim", reading: "yellow", "base-game": "dim", house: "magenta" };

interface ToldStep {
  readonly text: Value;
  readonly basis: Basis;
  readonly ruling?: string | undefined;
}

export function basisMark(basis: Basis, terminal: Terminal, ruling?: string): string {
  const { name } = BASES[basis];
  return terminal.say(`[${terminal.say(ruling ? say.ruled({ basis: name, ruling }) : name)}]`, BASIS_STYLES[basis]);
}

function drawText(draw: ResponseDraw<Value>, terminal: Terminal): Value {
  const purpose = terminal.say(draw.text).replace(/^[^\d](?!\d)/, (letter) => letter.toUpperCase());
  if ("cards" in draw) return say.draw({ what: purpose, drawn: draw.cards.map(cardName) });
  const { faces } = draw;
  const hidden = faces.length - MOST_FACES_SHOWN;
  const drawn = [...faces.slice(0, MOST_FACES_SHOWN).map(String), ...(hidden > 0 ? [say.more({ count: hidden })] : [])];
  const namesItsDice = purpose.match(/d(?:\d+|F|\{.*?\})/g)?.includes(dieName(draw));
  return say.draw({ what: namesItsDice ? purpose : say.dice({ purpose, dice: faces.length + dieName(draw) }), drawn });
}

/** The draws and the steps in the order of play, each step with what it rests on. */
export function workingLines(
  { steps, draws }: { readonly steps: readonly ToldStep[]; readonly draws: readonly ResponseDraw<Value>[] },
  terminal: Terminal,
): string[] {
  const width = innerWidth(terminal);
  const lines = inOrderOfPlay(steps, draws).flatMap((line) => {
    if ("draw" in line) return hanging("›", terminal.say(drawText(line.draw, terminal), "cyan"), width);
    const { text, basis, ruling } = line.step;
    return hanging("•", `${terminal.say(text)} ${basisMark(basis, terminal, ruling)}`, width);
  });
  return indented(lines);
}

/** None for a rule with a single figure, which its headline has given. */
export function keyFigureLines(rule: Rule, outcome: RawValues, terminal: Terminal): string[] {
  if (Object.keys(rule.outcome).length === 1) return [];
  const keys = keyFieldsOf(rule);
  const rows = Object.entries(rule.outcome)
    .filter(([name]) => keys.includes(name) && outcome[name] !== null)
    .map(([name, { label, shape }]) => {
      return [terminal.say(label), terminal.say(formatValue(shape, outcome[name], terminal.lang), "bold")] as const;
    });
  return indented(definitions(rows, innerWidth(terminal)));
}

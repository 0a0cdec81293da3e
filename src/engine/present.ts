// Apart from `response.ts`, so that showing a result doesn't load the counting of odds.
import type { Card } from "../chance/cards.ts";
import type { Lang } from "../text/language.ts";
import { render, type Value } from "../text/phrase.ts";
import type { Refusal } from "../text/refusal.ts";
import type { Resolution } from "./resolve.ts";
import type { Refused, Resolved, ResponseDraw, ResponseStep } from "./response.ts";
import type { Step } from "./steps.ts";

function plainValue(value: Value, lang: Lang): Value {
  if (typeof value !== "object") return value;
  return Array.isArray(value) ? value.map((one) => plainValue(one, lang)) : render(value, lang);
}

/** Most steps hold only figures, and need no copy. */
function plainValues(values: Step["values"], lang: Lang): Step["values"] {
  let plain: Record<string, Value> | undefined;
  for (const name in values) {
    const value = values[name] as Value;
    if (typeof value !== "object") continue;
    plain ??= { ...values };
    plain[name] = plainValue(value, lang);
  }
  return plain ?? values;
}

function presentStep(step: Step, lang: Lang): ResponseStep {
  const { key, basis, ruling } = step;
  const values = plainValues(step.values, lang);
  const text = step.template.fill(values, lang);
  return ruling ? { key, values, basis, ruling, text } : { key, values, basis, text };
}

/** `say` puts each handful's purpose in one language, or in both. */
export function presentDraws<Said>({ draws }: Resolution, say: (purpose: Value) => Said): ResponseDraw<Said>[] {
  return draws.map(({ draw, beforeStep }) => {
    const text = say(draw.purpose);
    if ("cards" in draw) return { cards: draw.cards, text, beforeStep };
    const { sides, faceValues, faces } = draw;
    return faceValues ? { sides, faceValues, faces, text, beforeStep } : { sides, faces, text, beforeStep };
  });
}

/** All the faces and cards of some handfuls, as a request takes them. */
export function drawnIn(draws: readonly ResponseDraw<unknown>[]): { dice: number[]; cards: Card[] } {
  const [first] = draws;
  if (draws.length === 1 && first && "faces" in first) return { dice: first.faces.slice(), cards: [] };
  const drawn: { dice: number[]; cards: Card[] } = { dice: [], cards: [] };
  for (const draw of draws) {
    if ("cards" in draw) drawn.cards.push(...draw.cards);
    else for (const face of draw.faces) drawn.dice.push(face);
  }
  return drawn;
}

export function presentResolution(resolution: Resolution, lang: Lang): Resolved {
  const { rule, outcome, rows, seed } = resolution;
  const draws = presentDraws(resolution, (purpose) => render(purpose, lang));
  const { dice, cards } = drawnIn(draws);
  const headline = render(resolution.headline, lang);
  const steps = resolution.steps.map((step) => presentStep(step, lang));
  const next = resolution.next.map(({ rule, input, text, subject, optional }) => ({
    rule,
    input,
    text: render(text, lang),
    subject,
    optional,
  }));
  return seed === undefined
    ? { ok: true, rule: rule.id, outcome, headline, steps, dice, cards, draws, next, rows }
    : { ok: true, rule: rule.id, outcome, headline, steps, dice, cards, draws, next, rows, seed };
}

export function presentRefusal(refusal: Refusal, lang: Lang, message = refusal.describe(lang)): Refused {
  const { code, field, need } = refusal;
  return {
    ok: false,
    error: {
      code,
      ...(field === undefined ? {} : { field }),
      message,
      ...(need ? { need: { ...need, text: render(need.text, lang) } } : {}),
    },
  };
}

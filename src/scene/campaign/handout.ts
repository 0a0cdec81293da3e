import type { Lang } from "../../text/language.ts";
import { checkOneOf } from "../check-arguments.ts";
import { MARKUPS } from "../views/markup.ts";

export const HANDOUT_FORMATS = ["md", "html", "json"] as const;

export interface HandoutSection {
  readonly heading: string;
  readonly lead?: string | undefined;
  readonly facts?: readonly (readonly [label: string, value: string])[] | undefined;
  readonly lines?: readonly string[] | undefined;
}

/** A page to give to players. It holds nothing that they may not know. */
export interface Handout {
  readonly lang: Lang;
  readonly title: string;
  readonly lead: string;
  readonly sections: readonly HandoutSection[];
}

export function formatHandout(handout: Handout, format: (typeof HANDOUT_FORMATS)[number] = "md"): string {
  checkOneOf("format", format, HANDOUT_FORMATS);
  if (format === "json") return `${JSON.stringify(handout, null, 2)}\n`;
  const markup = MARKUPS[format];
  const blocks = handout.sections.flatMap(({ heading, lead, facts = [], lines = [] }) => [
    markup.heading(2, heading),
    ...(lead ? [markup.paragraph(lead)] : []),
    ...(facts.length > 0 ? [markup.facts(facts)] : []),
    ...(lines.length > 0 ? [markup.list(lines, false)] : []),
  ]);
  return (
    [markup.top(handout.title, handout.lang), markup.paragraph(handout.lead), ...blocks].join("\n") + markup.bottom
  );
}

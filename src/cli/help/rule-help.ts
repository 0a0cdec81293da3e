import type { OutcomeField } from "../../engine/outcome.ts";
import { gameOf, type Rule, shortName } from "../../engine/rule.ts";
import { t } from "../../text/language.ts";
import { phrase, type Value } from "../../text/phrase.ts";
import { UNITS } from "../../text/units.ts";
import { type Flags, kebabCase } from "../flags.ts";
import { rulingLines } from "../reference/rulings.ts";
import { commandLine } from "../rule/command-line.ts";
import { inputFlags, RULE_FLAGS } from "../rule/rule-flags.ts";
import { basisMark } from "../rule/working.ts";
import { hanging, innerWidth, section } from "../terminal/layout.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { exampleSection, flagSection, flagTerm, paragraph, termSection, usageSection } from "./command-help.ts";
import { describeField } from "./fields.ts";

const say = {
  inputs: t("Inputs", "Données"),
  outcome: t("Outcome (fields for --odds)", "Résultat (champs pour --odds)"),
  rulings: t("Rulings (--ruling NAME=VALUE)", "Arbitrages (--ruling NOM=VALEUR)"),
  notes: t("Not printed in the text", "Ce que le texte ne dit pas"),
  qualified: phrase("{label} ({detail})", "{label} ({detail})"),
  noOdds: t("a list, without odds", "une liste, sans probabilités"),
  seeTable: phrase("{field} See “fracas table {table}”.", "{field} Voir « fracas table {table} »."),
};

function describeOutcome({ label, shape, hasOdds }: OutcomeField): Value {
  if (!hasOdds) return say.qualified({ label, detail: say.noOdds });
  return shape.kind === "number" && shape.unit ? say.qualified({ label, detail: UNITS[shape.unit].symbol }) : label;
}

/** The inputs that matter come first. */
function inputSection(rule: Rule, terminal: Terminal): string[] {
  const flags = inputFlags(rule.input);
  const fields = Object.entries(rule.input).sort(([, a], [, b]) => Number(b.isProminent) - Number(a.isProminent));
  const terms = fields.map(([name, field]): [string, Value] => {
    const described = describeField(field, terminal.lang);
    const table = field.shape.kind === "item" && `${gameOf(rule.id)} ${field.shape.table.name}`;
    const term = flagTerm(name, flags[name] ?? { about: "" }, terminal);
    return [term, table ? say.seeTable({ field: described, table }) : described];
  });
  return termSection(say.inputs, terms, terminal);
}

/** How a rule is run: on its own, or in a scene. */
interface Setting {
  readonly usage: string;
  readonly details?: Value;
  readonly flags: Flags;
  readonly examples: readonly string[];
}

const onItsOwn = ({ id, example }: Rule): Setting => ({
  usage: `${gameOf(id)} ${shortName(id)}`,
  flags: RULE_FLAGS,
  examples: [commandLine(id, example)],
});

export function printRuleHelp(rule: Rule, terminal: Terminal, setting = onItsOwn(rule)): void {
  const width = innerWidth(terminal);
  const outcome = Object.entries(rule.outcome).map(
    ([name, field]) => [kebabCase(name), describeOutcome(field)] as const,
  );
  const rulings = (rule.rulings ?? []).flatMap((ruling) => rulingLines(ruling, width, terminal));
  const notes = (rule.notes ?? []).flatMap(({ basis, text }) =>
    hanging("•", `${terminal.say(text)} ${basisMark(basis, terminal)}`, width),
  );
  terminal.print(
    [terminal.say(rule.title, "bold"), ...paragraph(rule.summary, terminal)],
    usageSection(setting.usage, terminal),
    paragraph(setting.details, terminal),
    inputSection(rule, terminal),
    termSection(say.outcome, outcome, terminal),
    section(say.rulings, rulings, terminal),
    section(say.notes, notes, terminal),
    flagSection(setting.flags, terminal),
    exampleSection(setting.examples, terminal),
  );
}

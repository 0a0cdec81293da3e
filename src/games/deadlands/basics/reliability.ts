import {
  bandOf,
  bands,
  baseGame,
  type Context,
  clamp,
  defineRule,
  defineTable,
  facesOf,
  field,
  naming,
  note,
  out,
  phrase,
  steps,
  t,
  type Wording,
} from "../../../engine/index.ts";

export const BASE_RELIABILITY = 10;
const BEST_RELIABILITY = 19;
const PER_RAISE = 2;

export const SEVERITIES = {
  minor: t("minor malfunction", "casse mineure"),
  major: t("major malfunction", "casse majeure"),
  catastrophic: t("catastrophe", "catastrophe"),
};
export type Severity = keyof typeof SEVERITIES;

const ROWS = bands([
  { upTo: 5, id: "major" },
  { upTo: 10, id: "minor" },
  { upTo: 12, id: "catastrophic" },
]);

const words = {
  reliability: t("Reliability", "Fiabilité"),
  severity: t("Severity", "Gravité"),
  check: t("reliability check", "jet de fiabilité"),
  severityRoll: t("malfunction", "jet de casse"),
  numbered: phrase("{purpose} no. {number}", "{purpose} n° {number}"),
  withPenalty: phrase("{die} + {penalty}", "{die} + {penalty}"),
  withBonus: phrase("{die} − {bonus}", "{die} − {bonus}"),
  holds: naming("{@subject|The machine} holds.", "{@subject|La machine} tient bon."),
  breaks: phrase("{@subject|The machine} suffers a {severity}.", "{@subject|La machine} subit une {severity}."),
};

const say = steps("deadlands.reliability", {
  holds: baseGame(
    "{roll} is not above reliability {reliability}: no malfunction.",
    "{roll} ne dépasse pas la fiabilité de {reliability} : pas de casse.",
  ),
  fails: baseGame(
    "{roll} is above reliability {reliability}: a malfunction.",
    "{roll} dépasse la fiabilité de {reliability} : il y a de la casse.",
  ),
  severity: baseGame("On 2d6, {total} is a {severity}.", "Sur 2d6, {total} donne une {severity}."),
  capped: baseGame("Reliability stops at {best}.", "La fiabilité plafonne à {best}."),
});

export const malfunctionTable = defineTable({
  name: "malfunctions",
  title: t("Malfunctions", "Casse"),
  basis: "base-game",
  rows: ROWS,
  columns: {
    roll: { label: t("2d6", "2d6"), cell: (row) => facesOf(ROWS, row, 2) },
    severity: { label: words.severity, cell: ({ id }) => SEVERITIES[id] },
  },
  usedBy: () => ({ "deadlands.reliability": {} }),
});

export const reliabilityField = field.integer(words.reliability, { max: BEST_RELIABILITY });
export const reliabilityOutcome = out.number(words.reliability);
export const severityOutcome = out.word(words.severity, SEVERITIES);
export const checkOutcome = {
  malfunction: out.flag(t("Malfunction", "Casse")),
  severity: severityOutcome.nullable(),
};

export const checkNote = note(
  "base-game",
  "A d20 above reliability is a malfunction, and 2d6 tell how bad it is.",
  "Un d20 supérieur à la fiabilité provoque une casse, dont 2d6 donnent la gravité.",
);
export const capNote = note("base-game", "Reliability is 19 at most.", "La fiabilité ne dépasse pas 19.");

export const withRaises = (reliability: number, raises: number): number => reliability + PER_RAISE * raises;

/** More raises than this can add nothing. */
export const raisesToBest = (reliability: number): number => Math.ceil((BEST_RELIABILITY - reliability) / PER_RAISE);

export function withinLimits(reliability: number, { tell }: Context): number {
  if (reliability > BEST_RELIABILITY) tell(say.capped({ best: BEST_RELIABILITY }));
  return clamp(reliability, 0, BEST_RELIABILITY);
}

/** Where a rule makes several checks, their numbers tell their dice apart. */
const numbered = (purpose: Wording, number?: number): Wording =>
  number === undefined ? purpose : words.numbered({ purpose, number });

export function malfunctions(reliability: number, penalty: number, context: Context, number?: number): boolean {
  const { chance, tell } = context;
  return chance.merge(() => {
    const die = chance.die(20, numbered(words.check, number));
    const modified = penalty > 0 ? words.withPenalty({ die, penalty }) : words.withBonus({ die, bonus: -penalty });
    const fails = die + penalty > reliability;
    tell((fails ? say.fails : say.holds)({ roll: penalty === 0 ? die : modified, reliability }));
    return fails;
  });
}

export function rollSeverity({ chance, tell, cite }: Context, number?: number): Severity {
  return chance.merge(() => {
    const total = chance.sum({ count: 2, sides: 6 }, numbered(words.severityRoll, number));
    const row = bandOf(ROWS, total);
    cite(malfunctionTable, row);
    tell(say.severity({ total, severity: SEVERITIES[row.id] }));
    return row.id;
  });
}

export function checkReliability(reliability: number, penalty: number, context: Context) {
  const malfunction = malfunctions(reliability, penalty, context);
  return { malfunction, severity: malfunction ? rollSeverity(context) : null };
}

export const checkHeadline = (severity: Severity | null): Wording =>
  severity ? words.breaks({ severity: SEVERITIES[severity] }) : words.holds;

// The base game's rule, taken for granted by deadlands.txt, lines 187 and 235.
export const reliability = defineRule({
  id: "deadlands.reliability",
  title: t("Reliability check", "Jet de fiabilité"),
  summary: t("Whether a gizmo malfunctions, and how badly.", "Savoir si une machine casse, et à quel point."),
  keywords: t("break down, jam", "panne, s'enrayer"),
  input: { reliability: reliabilityField, penalty: field.modifier(t("Penalty", "Malus")) },
  outcome: { malfunction: checkOutcome.malfunction.key(), severity: checkOutcome.severity.key() },
  notes: [checkNote, capNote],
  example: { reliability: 16 },
  resolve: ({ reliability, penalty }, context) => checkReliability(reliability, penalty, context),
  headline: ({ severity }) => checkHeadline(severity),
});

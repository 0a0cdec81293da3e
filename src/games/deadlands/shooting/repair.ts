import {
  bandOf,
  bands,
  defineRule,
  defineTable,
  facesOf,
  field,
  floor,
  note,
  out,
  phrase,
  printed,
  reading,
  steps,
  t,
} from "../../../engine/index.ts";
import { APTITUDES } from "../basics/aptitudes.ts";
import { keyTestOutcome, rollTest, testInput, testNote, tnOutcome } from "../basics/roll-test.ts";
import { constructionInput, constructionNote, tellHouseTn } from "../gizmos/construction.ts";
import { durabilityField, lostField } from "../vehicles/fields.ts";
import { checkLost } from "./threshold.ts";

const ROWS = bands([
  { upTo: 25, id: "light", tnChange: -6, unitMinutes: 10, perPoint: 1 },
  { upTo: 50, id: "moderate", tnChange: -4, unitMinutes: 60, perPoint: 5 },
  { upTo: 75, id: "heavy", tnChange: -2, unitMinutes: 120, perPoint: 10 },
  { upTo: 100, id: "wrecked", tnChange: 0, unitMinutes: 1440, perPoint: 20 },
]);

const say = steps("deadlands.repair", {
  row: printed(
    "{lost} lost out of {durability} is {share}%, which gives {tnChange:signed} on the construction TN of {built}.",
    "L'engin a perdu {lost|# point|# points} sur {durability}, soit {share} % : {tnChange:signed} au SD de construction de {built}.",
  ),
  between: reading(
    "That share falls between two rows of the table: the worse one counts.",
    "Cette part tombe entre deux lignes de la table : on retient la plus sévère.",
  ),
  lowest: reading("A TN is never below 1.", "Un SD ne descend jamais sous 1."),
  time: reading(
    "It takes a unit of time for each point of TN, less one a raise, and one at least: {units} × {unitMinutes:minutes} = {minutes:minutes}.",
    "Il faut une tranche de temps par point de SD, moins une par degré, et une au minimum : {units} × {unitMinutes:minutes} = {minutes:minutes}.",
  ),
  cost: printed(
    "At {perPoint:dollars} a point, it costs {cost:dollars}.",
    "À {perPoint:dollars} le point, cela coûte {cost:dollars}.",
  ),
  wasted: reading(
    "The time and money are spent, and nothing is mended.",
    "Le temps et l'argent sont dépensés, et rien n'est réparé.",
  ),
});

const words = {
  duration: phrase("{minutes:minutes}", "{minutes:minutes}"),
  mended: phrase(
    "{@target|The machine} is mended, in {minutes:minutes}, for {cost:dollars}.",
    "{@target|La machine est réparée,|# fonctionne de nouveau : réparation} en {minutes:minutes}, pour {cost:dollars}.",
  ),
  failed: phrase(
    "The repair fails, after {minutes:minutes} and {cost:dollars}.",
    "La réparation échoue, après {minutes:minutes} et {cost:dollars} de frais.",
  ),
};

export const repairTable = defineTable({
  name: "repairs",
  title: t("Repairs", "Réparations"),
  rows: ROWS,
  columns: {
    lost: { label: t("Durability lost (%)", "Durabilité perdue (%)"), cell: (row) => facesOf(ROWS, row) },
    tn: { label: t("Change to the construction TN", "Ajout au SD de construction"), cell: ({ tnChange }) => tnChange },
    time: {
      label: t("Time for each point of TN", "Temps par point de SD"),
      cell: (row) => words.duration({ minutes: row.unitMinutes }),
    },
    cost: { label: t("Cost of a point ($)", "Coût du point ($)"), cell: ({ perPoint }) => perPoint },
  },
  usedBy: ({ upTo }) => ({ "deadlands.repair": { durability: 100, lost: upTo } }),
});

// Source: deadlands.txt, lines 255–264.
export const repair = defineRule({
  id: "deadlands.repair",
  title: t("Repair", "Réparer"),
  summary: t(
    "Mend a machine: the test, the time and the cost.",
    "Remettre un engin en état : le jet, le temps et le coût.",
  ),
  keywords: t("fix", "dépanner, réparation"),
  input: {
    ...testInput(APTITUDES.tinkering.label),
    durability: durabilityField,
    lost: field.integer(lostField.label, { min: 1, max: 10_000 }),
    ...constructionInput,
  },
  outcome: {
    ...keyTestOutcome,
    tn: tnOutcome,
    minutes: out.number(t("Time", "Temps"), "minutes").key(),
    cost: out.number(t("Cost", "Coût"), "dollars").key(),
  },
  notes: [
    testNote,
    note(
      "reading",
      "The time counts the repair's own TN, 1 at least, and is never less than one unit.",
      "Le temps se compte sur le SD de la réparation, 1 au moins, et ne descend pas sous une tranche.",
    ),
    note(
      "reading",
      "A failure takes the same time and money, and mends nothing.",
      "Un échec coûte le même temps et le même argent, sans rien réparer.",
    ),
    constructionNote,
  ],
  example: { trait: "3d10", durability: 50, lost: 18, tn: 11 },

  resolve(input, context) {
    const { tell, cite } = context;
    const { durability, lost, tn: built } = input;
    checkLost(input);
    tellHouseTn(input, context);
    const share = (100 * lost) / durability;
    const row = bandOf(ROWS, share);
    const { tnChange, unitMinutes, perPoint } = row;
    const tn = Math.max(1, built + tnChange);
    cite(repairTable, row);
    tell(say.row({ lost, durability, share, built, tnChange }));
    if (bandOf(ROWS, floor(share)) !== row) tell(say.between());
    if (tn > built + tnChange) tell(say.lowest());

    const test = rollTest(input, { tn, purpose: APTITUDES.tinkering.roll }, context);
    const units = Math.max(1, tn - test.raises);
    const [minutes, cost] = [units * unitMinutes, lost * perPoint];
    tell(say.time({ unitMinutes, units, minutes }));
    tell(say.cost({ perPoint, cost }));
    if (!test.success) tell(say.wasted());
    return { ...test, tn, minutes, cost };
  },

  headline: ({ success, minutes, cost }) => (success ? words.mended : words.failed)({ minutes, cost }),
});

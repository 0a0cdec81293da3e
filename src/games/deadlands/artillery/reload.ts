import { defineRule, field, naming, out, printed, steps, t } from "../../../engine/index.ts";
import { APTITUDES } from "../basics/aptitudes.ts";
import { FAIR, keyTestOutcome, rollTest, sameRoller, testInput, testNote, tnOutcome } from "../basics/roll-test.ts";
import { GUN, gunField, loaderTable } from "./guns.ts";

const TN_PER_MISSING = 2;

const say = steps("deadlands.reload", {
  rounds: printed(
    "Reloading by the {loader} takes {rounds} rounds; the chief gunner tests at the start of the next.",
    "Le rechargement ({loader}) prend {rounds} rounds ; le chef d'artillerie fait son jet au début du suivant.",
  ),
  tn: printed(
    "The TN is 5, +2 for each missing crewman ({missingCrew}): {tn}.",
    "Le SD est de 5, +2 par servant manquant ({missingCrew}) : {tn}.",
  ),
});

const words = {
  again: t("Test again at the start of the next round", "Refaire le jet au début du round suivant"),
  ready: naming(
    "{@actor|The gun is ready to fire|# can fire again}.",
    "{@actor|La pièce est prête à tirer|# peut de nouveau tirer}.",
  ),
  notYet: naming(
    "{@actor|The gun} is not ready yet.",
    "{@actor|La pièce n'est pas encore prête|# ne peut pas encore tirer}.",
  ),
};

export const missingCrewField = field.integer(t("Missing crew", "Servants manquants"), { max: 100 }).default(0);

// Source: deadlands.txt, lines 288–298.
export const reload = defineRule({
  id: "deadlands.reload",
  title: t("Reload a gun", "Recharger une pièce"),
  summary: t("How long it takes, and the test that ends it.", "Le temps qu'il faut, et le jet qui conclut."),
  input: {
    ...testInput(APTITUDES.artillery.label),
    loader: GUN.loader,
    missingCrew: missingCrewField.prominent(),
    gun: gunField(({ loader }) => ({ loader })),
  },
  outcome: {
    ...keyTestOutcome,
    rounds: out.number(t("Time to reload", "Temps de rechargement"), "rounds").key(),
    tn: tnOutcome,
  },
  notes: [testNote],
  example: { trait: "3d8", loader: "muzzle", missingCrew: 1 },

  resolve(input, context) {
    const { tell, cite, offer } = context;
    const { loader, missingCrew } = input;
    const { rounds } = loader;
    const tn = FAIR + TN_PER_MISSING * missingCrew;
    cite(loaderTable, loader);
    tell(say.rounds({ loader: loader.name, rounds }));
    if (missingCrew > 0) tell(say.tn({ missingCrew, tn }));
    const test = rollTest(input, { tn, purpose: APTITUDES.artillery.roll }, context);
    if (!test.success) {
      const again = { ...sameRoller(input), loader: loader.id, missingCrew };
      offer({ rule: "deadlands.reload", input: again, text: words.again, optional: true });
    }
    return { ...test, rounds, tn };
  },

  headline: ({ success }) => (success ? words.ready : words.notYet),
});

import { type Context, clamp, defineRule, field, out, t, type ValuesOf } from "../../engine/index.ts";
import { boosterSpeedRuling } from "./difficulty.text.ts";
import { difficultyInput, difficultyOf, levelsOutcome } from "./difficulty.ts";
import { perception, skill, speedAfterLabel, wanted } from "./fields.ts";
import { decelerationOf, handlingInput, hardBrakingOf } from "./handling.ts";
import {
  HEADLINES,
  notes,
  OFFERS,
  RESULTS,
  type Result,
  say,
  squeezeRuling,
  uTurnRuling,
  words,
} from "./manoeuvre.text.ts";
import { MOVES, moveOf } from "./manoeuvres.table.ts";
import { attempt, standInInput, type Verdict } from "./stand-in.ts";

const WORST_NEAR_MISS = -3;

export const margin = field
  .integer(t("Margin of your driving roll", "Marge de votre jet de conduite"), { min: -1000, max: 1000 })
  .optional()
  .explained(
    t(
      "From your own dice: the roll less what it needed, so that 0 succeeds. Without it, our stand-in is rolled.",
      "Avec vos propres dés : le jet moins le seuil, 0 étant une réussite. À défaut, notre jet maison est lancé.",
    ),
  );

const input = {
  ...difficultyInput,
  ...handlingInput,
  wanted: wanted.default(0).explained(t("For hard braking.", "Pour un freinage intensif.")),
  skill: skill.prominent(),
  perception,
  margin: margin.prominent(),
  critical: field
    .flag(t("Your dice show a critical failure", "Vos dés indiquent un échec critique"))
    .explained(t("It goes with a margin, and always fails.", "Accompagne une marge, et échoue toujours.")),
  observationMargin: margin.labelled(t("Margin of your observation roll", "Marge de votre jet d'observation")),
  ...standInInput,
};

type Attempt = ValuesOf<typeof input>;

/** What an overtake or a squeeze runs into. */
function misjudge({ manoeuvre }: Attempt, { margin, critical }: Verdict, { tell }: Context): Result {
  const [slight, gross] =
    manoeuvre === "overtake" ? (["hit-ahead", "hit-third"] as const) : (["side-collision", "head-on"] as const);
  const result = margin >= WORST_NEAR_MISS ? slight : gross;
  tell(critical ? say.onlyCollision({ result: RESULTS[result] }) : say[result]());
  return result;
}

/** `hampered` goes on to the driving roll, one level harder. */
function observe(tried: Attempt, levels: number, context: Context): Result | "hampered" {
  const look = { ...tried, levels, skill: tried.perception, margin: tried.observationMargin, critical: false };
  const verdict = attempt(look, words.observation, context);
  if (verdict.success) return "success";
  if (tried.manoeuvre === "squeeze") {
    if (context.ruling(squeezeRuling) === "driving") return "hampered";
    context.tell(say.blindSqueeze());
  }
  return misjudge(tried, verdict, context);
}

function failUTurn({ critical }: Verdict, { tell, ruling }: Context): Result {
  if (critical && ruling(uTurnRuling) === "critical-table") {
    tell(say.criticalUTurn());
    return "critical-failure";
  }
  tell(critical ? say.stillRollover() : say.rollover());
  return "rollover";
}

function drive(tried: Attempt, levels: number, context: Context): Result {
  const verdict = attempt({ ...tried, levels }, words.driving, context);
  if (verdict.success) return "success";
  if (tried.manoeuvre === "squeeze") return misjudge(tried, verdict, context);
  if (moveOf(tried.manoeuvre, tried.angle) === MOVES["u-turn"]) return failUTurn(verdict, context);
  return verdict.critical ? "critical-failure" : "failure";
}

function roll(tried: Attempt, context: Context): { levels: number; result: Result } {
  const { chance, tell } = context;
  const asked = difficultyOf(tried, context);
  if (!asked.rollNeeded) return { levels: asked.levels, result: "success" };
  const seen = asked.observationNeeded
    ? chance.merge(() => observe(tried, asked.observationLevels, context))
    : "success";
  if (seen !== "success" && seen !== "hampered") return { levels: asked.levels, result: seen };
  const levels = asked.levels + (seen === "hampered" ? 1 : 0);
  if (seen === "hampered") tell(say.harderSqueeze({ levels }));
  return { levels, result: drive(tried, levels, context) };
}

function brake(tried: Attempt, context: Context): number {
  const { speed, wanted } = tried;
  const speedAfter = clamp(wanted, speed - hardBrakingOf(decelerationOf(tried, context), context), speed);
  context.tell(say.braked({ speed, speedAfter }));
  return speedAfter;
}

const ACCIDENTS = {
  failure: { rule: "kindust.failure", known: {} },
  "critical-failure": { rule: "kindust.failure", known: { critical: true } },
  rollover: { rule: "kindust.failure", known: { rollover: true } },
  "hit-ahead": { rule: "kindust.collision", known: { kind: "same-direction" } },
  "hit-third": { rule: "kindust.collision", known: {} },
  "side-collision": { rule: "kindust.collision", known: { kind: "side", otherVehicle: false } },
  "head-on": { rule: "kindust.collision", known: { kind: "head-on", otherVehicle: false } },
};

// Source: kindust.txt, lines 19–36 and 76–77.
export const manoeuvre = defineRule({
  id: "kindust.manoeuvre",
  title: t("Manoeuvre", "Manœuvre"),
  summary: t(
    "Turn, overtake, squeeze through, brake hard, boost or regain control, with your dice or ours.",
    "Virer, dépasser, se faufiler, freiner à fond, booster ou reprendre le contrôle, avec vos dés ou les nôtres.",
  ),
  keywords: t(
    "drive, corner, pass, chase, car, motorbike, truck",
    "conduire, piloter, tourner, doubler, poursuite, voiture, moto, camion",
  ),
  input,
  outcome: {
    levels: levelsOutcome,
    result: out.word(t("Result", "Résultat"), RESULTS).key(),
    speedAfter: out.number(speedAfterLabel, "km/h"),
  },
  rulings: [boosterSpeedRuling, uTurnRuling, squeezeRuling],
  notes,
  example: { manoeuvre: "overtake", speed: 110, manoeuvreSpeed: 80, skill: 5, perception: 4 },

  resolve(tried, context) {
    const { speed } = tried;
    const { levels, result } = roll(tried, context);
    if (result === "success") {
      return { levels, result, speedAfter: tried.manoeuvre === "hard-brake" ? brake(tried, context) : speed };
    }
    const { rule, known } = ACCIDENTS[result];
    context.offer({ rule, input: { ...known, speed }, text: OFFERS[result] });
    return { levels, result, speedAfter: speed };
  },

  headline({ result, speedAfter }, tried) {
    if (result === "success" && tried.manoeuvre === "hard-brake") return words.braked({ speedAfter });
    return result === "success" && tried.manoeuvre === "regain-control" ? words.regained : HEADLINES[result];
  },
});

import { type Context, ceil, defineRule, field, out, t, type ValuesOf } from "../../engine/index.ts";
import { boosterSpeedRuling, difficultyNotes, headlines, say } from "./difficulty.text.ts";
import {
  booster,
  manoeuvrability,
  manoeuvreSpeed,
  offTrackPenalty,
  speed,
  trackPenalty,
  visibilityPenalty,
} from "./fields.ts";
import { bandWidthOf, tellBand } from "./handling.ts";
import { manoeuvreField, manoeuvreTable, moveOf } from "./manoeuvres.table.ts";
import { surface, WEATHER, weatherTable } from "./weather.table.ts";

export const difficultyInput = {
  manoeuvre: manoeuvreField,
  speed,
  manoeuvreSpeed,
  manoeuvrability,
  angle: field
    .number(t("Angle of the turn", "Angle du virage"), { max: 180, unit: "degrees" })
    .default(0)
    .prominent()
    .explained(t("Sharp from 45°, and a U-turn over 90°.", "Serré à partir de 45°, demi-tour au-delà de 90°.")),
  booster,
  surface,
  trackPenalty,
  offTrackPenalty,
  visibilityPenalty,
};

type Situation = ValuesOf<typeof difficultyInput>;

export const levelsOutcome = out.number(t("Levels of difficulty", "Niveaux de difficulté"));

function levelsForSpeed(situation: Situation, context: Context): number {
  const { manoeuvre, speed, manoeuvreSpeed } = situation;
  const { tell, ruling } = context;
  if (manoeuvre === "straight") {
    const counts = ruling(boosterSpeedRuling) === "on";
    tell(counts ? say.boosterAndSpeed() : say.boosterOnly());
    if (!counts) return 0;
  }
  tellBand(situation, context);
  const levels = ceil((speed - manoeuvreSpeed) / bandWidthOf(situation));
  if (levels === 0) tell(say.within({ speed }));
  else tell((levels > 0 ? say.over : say.under)({ speed, bands: Math.abs(levels), levels }));
  return levels;
}

function levelsForSurface(situation: Situation, { tell, cite }: Context): number {
  if (situation.surface === "dry") return 0;
  const [row, penalty] =
    situation.surface === "ice"
      ? [WEATHER.ice, "offTrackPenalty" as const]
      : [WEATHER.slippery, "trackPenalty" as const];
  const levels = situation[penalty];
  cite(weatherTable, row);
  tell((levels === difficultyInput[penalty].fallback ? say.usualSurface : say.surface)({ name: row.name, levels }));
  return levels;
}

function levelsForObservation({ manoeuvre, visibilityPenalty: levels }: Situation, { tell, cite }: Context): number {
  tell(manoeuvre === "squeeze" ? say.squeezeObservation() : say.observation());
  if (levels > 0) {
    cite(weatherTable, WEATHER.murk);
    tell(say.murk({ levels }));
  }
  return levels;
}

export function difficultyOf(situation: Situation, context: Context) {
  const { manoeuvre, angle, booster } = situation;
  const { tell, cite } = context;
  if (manoeuvre === "straight" && booster === 0) {
    tell(say.noRoll());
    return { speedLevels: 0, levels: 0, rollNeeded: false, observationNeeded: false, observationLevels: 0 };
  }
  const move = moveOf(manoeuvre, angle);
  cite(manoeuvreTable, move);
  tell(move.levels > 0 ? say.hard({ name: move.name, levels: move.levels }) : say.ordinary({ name: move.name }));
  const speedLevels = levelsForSpeed(situation, context);
  if (booster > 0) tell(say.booster({ booster }));
  const levels = move.levels + speedLevels + booster + levelsForSurface(situation, context);
  tell(say.total({ levels }));
  const observationLevels = move.observation ? levelsForObservation(situation, context) : 0;
  return { speedLevels, levels, rollNeeded: true, observationNeeded: move.observation, observationLevels };
}

// Source: kindust.txt, lines 7–46.
export const difficulty = defineRule({
  id: "kindust.difficulty",
  title: t("Difficulty of a manoeuvre", "Difficulté d'une manœuvre"),
  summary: t(
    "What to roll against, before rolling your own dice.",
    "Contre quoi lancer, avant de prendre vos propres dés.",
  ),
  keywords: t("weather, rain, ice, night, penalty", "météo, pluie, glace, nuit, malus"),
  input: difficultyInput,
  outcome: {
    speedLevels: out.number(t("Levels for speed", "Niveaux dus à la vitesse")),
    levels: levelsOutcome.key(),
    rollNeeded: out.flag(t("Driving roll needed", "Jet de conduite requis")),
    observationNeeded: out.flag(t("Observation needed", "Jet d'observation requis")),
    observationLevels: out.number(t("Levels of the observation", "Niveaux de l'observation")),
  },
  rulings: [boosterSpeedRuling],
  notes: difficultyNotes,
  example: { manoeuvre: "turn", speed: 130, manoeuvreSpeed: 80, angle: 60, surface: "gravel" },

  resolve: difficultyOf,

  headline({ rollNeeded, observationNeeded, levels, observationLevels }) {
    if (!rollNeeded) return headlines.noRoll;
    return observationNeeded ? headlines.both({ levels, observationLevels }) : headlines.driving({ levels });
  },
});

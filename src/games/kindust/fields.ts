import { field, t } from "../../engine/index.ts";

export const speed = field.number(t("Speed", "Vitesse"), { max: 5000, unit: "km/h" });
export const wanted = speed.labelled(t("Speed wanted", "Vitesse voulue"));
export const speedAfterLabel = t("Speed afterwards", "Vitesse finale");

export const manoeuvreSpeed = field
  .number(t("Manoeuvre speed", "Vitesse de manœuvre"), { min: 0.1, max: 5000, unit: "km/h" })
  .explained(
    t(
      "The speed at which the vehicle handles with no penalty.",
      "La vitesse à laquelle le véhicule se conduit sans malus.",
    ),
  );

export const manoeuvrability = field
  .integer(t("Manoeuvrability", "Manœuvrabilité"), { min: -3, max: 100 })
  .default(0)
  .explained(
    t("Each point adds a quarter to the speed band.", "Chaque point ajoute un quart à la tranche de vitesse."),
  );

export const acceleration = speed
  .optional()
  .labelled(t("Acceleration", "Accélération"))
  .explained(t("In one action. One speed band, unless given.", "En une action. Par défaut, une tranche de vitesse."));

export const deceleration = speed
  .optional()
  .labelled(t("Deceleration", "Décélération"))
  .explained(t("In one action. The acceleration, unless given.", "En une action. Par défaut, égale à l'accélération."));

const levels = (en: string, fr: string, fallback: number) => field.integer(t(en, fr), { max: 100 }).default(fallback);

export const booster = levels("Booster level", "Niveau de booster", 0).explained(
  t("0 when no booster is running.", "0 si aucun booster n'est enclenché."),
);

export const trackPenalty = levels("Track penalty", "Malus sur piste", 1).explained(
  t(
    "The vehicle's, in levels, on a wet road or gravel. The default is ours.",
    "Celui du véhicule, en niveaux, sur route mouillée ou graviers. La valeur par défaut est la nôtre.",
  ),
);

export const offTrackPenalty = levels("Off-track penalty", "Malus hors piste", 2).explained(
  t(
    "The vehicle's, in levels, on ice. The default is ours.",
    "Celui du véhicule, en niveaux, sur glace ou verglas. La valeur par défaut est la nôtre.",
  ),
);

export const visibilityPenalty = levels("Visibility penalty", "Malus de vigilance", 0).explained(
  t(
    "In levels, for night, dusk, rain or fog. It bears on observation alone.",
    "En niveaux, pour la nuit, la pénombre, la pluie ou le brouillard. Ne joue que sur l'observation.",
  ),
);

export const skill = field.modifier(t("Driving skill", "Conduite"), 1000);
export const perception = field.modifier(t("Perception", "Perception"), 1000);
export const belted = field.flag(t("Seat belt fastened", "Ceinture attachée"));
export const armour = field.integer(t("Armour", "Blindage"), { max: 1_000_000 }).default(0);
export const structure = field.integer(t("Structure", "Structure"), { max: 1_000_000 }).optional();

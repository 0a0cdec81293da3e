import { field, note, SIDES, t } from "../../engine/index.ts";

/** The attack level dealt by a vehicle of so many spaces, at a speed in km/h. */
export const attackLevel = (spaces: number, speed: number): number => (spaces * speed ** 2) / 1000;

const TOP_SPEED = 5000;
const MOST_SPACES = 100_000;

/** A head-on collision at these limits must still be a valid follow-up. */
export const MOST_DAMAGE = attackLevel(MOST_SPACES, 2 * TOP_SPEED);

export const speed = field.number(t("Speed", "Vitesse"), { max: TOP_SPEED, unit: "km/h" });

export const spaces = field
  .number(t("Spaces", "Espaces"), { min: 0.01, max: MOST_SPACES })
  .explained(
    t(
      "The vehicle's total of occupied spaces, which stands for its mass. We take about 60 for a family car.",
      "Le total des espaces occupés du véhicule, qui tient lieu de masse. Nous comptons environ 60 pour une berline.",
    ),
  );

export const medium = field
  .choice(t("Kind of vehicle", "Type de véhicule"), {
    ground: t("ground", "terrestre"),
    hover: t("hover", "à effet de sol"),
    flying: t("flying", "volant"),
  })
  .default("ground");

export const width = field.number(t("Width", "Largeur"), { max: 1000, unit: "m" }).default(2);
export const skill = field.integer(t("Driving skill", "Conduite"), { max: 1000, unit: "percent" });
export const stalled = field.flag(t("Stalled", "En décrochage"));
export const armour = field.number(t("Armour", "Blindage"), { max: 1_000_000 }).default(0);
export const structure = field.number(t("Structure", "Structure"), { max: 1_000_000 });
export const reflectivity = field.number(t("Reflectivity", "Réflectivité"), { max: 100, unit: "percent" });
export const location = field.choice(t("Side hit", "Localisation"), SIDES);

export const groundReflectivity = reflectivity
  .default(100)
  .labelled(t("Reflectivity of the ground", "Réflectivité du sol"))
  .explained(
    t(
      "For rollovers and landings. The default is ours.",
      "Pour les tonneaux et la retombée. La valeur par défaut est la nôtre.",
    ),
  );

export const through = field
  .flag(t("Can be gone through", "Peut être traversé"))
  .explained(t("The game master decides.", "Au meneur de jeu d'en décider."));

export const grip = field
  .number(t("Grip penalty", "Malus d'adhérence"), { min: -1000, max: 1000 })
  .default(0)
  .explained(t("For difficult terrain; −20 and 20 mean the same.", "Dû à un terrain difficile ; −20 et 20 se valent."));

/** Angles wrap round, so that a heading with a spin added to it needs no reducing. */
export const ANY_ANGLE = { min: -36_000, max: 36_000, unit: "degrees" } as const;

export const heading = field
  .number(t("Heading", "Cap"), ANY_ANGLE)
  .explained(t("Clockwise from north.", "Dans le sens horaire, à partir du nord."));

export const speedAfterLabel = t("Speed afterwards", "Vitesse finale");

export const spacesNote = note(
  "house",
  "The text gives no vehicle; we take about 60 spaces for a family car.",
  "Le texte ne décrit aucun véhicule ; nous comptons environ 60 espaces pour une berline.",
);

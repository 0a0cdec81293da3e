import { badInput, type Context, defineRuling, missingInput, phrase, t } from "../../../engine/index.ts";

export const thresholdRuling = defineRuling({
  id: "deadlands.threshold",
  question: t(
    "Damage counts at each multiple of “this number”. Which number?",
    "Les dégâts comptent à chaque multiple de « ce nombre ». Lequel ?",
  ),
  values: {
    step: t("The step of durability, as 10 in 50/10", "Le seuil de la durabilité, comme 10 dans 50/10"),
    reliability: t("The reliability score", "Le score de fiabilité"),
  },
  why: t(
    "Vehicles list a step beside their durability, which has no other use.",
    "Les véhicules ont un seuil à côté de leur durabilité, qui n'a pas d'autre usage.",
  ),
});

const words = {
  needed: t(
    "with the ruling “threshold=reliability”, its multiples are what counts; give it, from 1 to 19.",
    "avec l'arbitrage choisi pour le seuil, ce sont ses multiples qui comptent ; donnez-la, de 1 à 19.",
  ),
  tooMuchLost: phrase(
    "it can't be more than the durability, {durability}.",
    "elle ne peut dépasser la durabilité, {durability}.",
  ),
};

/** The number whose multiples bring checks and leaks. */
export function thresholdOf(vehicle: { step: number; reliability: number | undefined }, { ruling }: Context): number {
  if (ruling(thresholdRuling) === "step") return vehicle.step;
  if (vehicle.reliability === undefined) throw missingInput("reliability", words.needed);
  if (vehicle.reliability === 0) throw badInput("reliability", words.needed);
  return vehicle.reliability;
}

export function checkLost({ lost, durability }: { lost: number; durability: number }): void {
  if (lost > durability) throw badInput("lost", words.tooMuchLost({ durability }));
}

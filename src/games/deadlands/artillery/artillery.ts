import {
  type Context,
  defineRule,
  field,
  naming,
  notAllowed,
  note,
  out,
  phrase,
  printed,
  reading,
  steps,
  t,
} from "../../../engine/index.ts";
import { APTITUDES } from "../basics/aptitudes.ts";
import { acesRuling } from "../basics/damage.ts";
import { keyTestOutcome, rollTest, type Test, testInput, testNote } from "../basics/roll-test.ts";
import { GUN, gunField, offerGunDamage } from "./guns.ts";

const TN = 11;
const RUSHING = -2;
const BEST_ADJUSTMENT = 6;
const DEVIATION = { perPoint: 10, most: 50 };

const say = steps("deadlands.artillery", {
  actions: printed(
    "The shot takes {actions|# action|# actions}, which the crew can share; whoever lays the gun last makes the test.",
    "Le tir prend {actions|# action|# actions}, que les servants peuvent se partager ; le jet revient au chef de tir.",
  ),
  rushed: printed(
    "Rushing costs 2 for each action saved: {penalty:signed}.",
    "La hâte coûte 2 par action gagnée : {penalty:signed}.",
  ),
  adjusted: printed(
    "On a still target, each earlier shot gives +1, up to +6: {adjustment:signed}.",
    "Sur une cible immobile, chaque tir précédent donne +1, jusqu'à +6 : {adjustment:signed}.",
  ),
  short: printed(
    "Each point missing throws the ball 10 m wide, up to 50 m: {deviation} m for {short|# point|# points}.",
    "Le boulet dévie de 10 m par point manquant, 50 m au plus : {deviation} m pour {short|# point|# points}.",
  ),
  bust: reading("On a bust, the ball lands the full 50 m off.", "Sur un plantage, le boulet dévie du maximum, 50 m."),
  clock: printed(
    "The d12 is read as a clock: {clock} o'clock.",
    "Le d12 se lit comme une horloge : à {clock|# heure|# heures}.",
  ),
});

const words = {
  tooRushed: t(
    "A shot takes one action at least, however rushed.",
    "Même précipité, un tir prend au moins une action.",
  ),
  direction: t("direction of the miss", "direction de la déviation"),
  hit: naming("The ball hits {@target|its target}.", "Le boulet touche {@target|sa cible}."),
  missed: phrase(
    "The ball lands {deviation} m {@target|off|from #}, at {clock} o'clock.",
    "Le boulet tombe à {deviation} m {@target|de la cible|de #}, à {clock|# heure|# heures}.",
  ),
};

export const shotsFiredField = field
  .integer(t("Earlier shots at this target", "Tirs précédents sur cette cible"), { max: 1000 })
  .default(0);

function deviate({ total, bust }: Test, { chance, tell }: Context) {
  const short = TN - total;
  const deviation = bust ? DEVIATION.most : Math.min(DEVIATION.most, DEVIATION.perPoint * short);
  tell(bust ? say.bust() : say.short({ deviation, short }));
  const clock = chance.die(12, words.direction);
  tell(say.clock({ clock }));
  return { deviation, clock };
}

// Source: deadlands.txt, lines 278–286 and 300–306.
export const artillery = defineRule({
  id: "deadlands.artillery",
  title: t("Fire a gun", "Tirer au canon"),
  summary: t(
    "An artillery shot, and where the ball lands if it misses.",
    "Un tir d'artillerie, et le point d'impact s'il est manqué.",
  ),
  keywords: t("cannon, cannonball", "boulet, obus"),
  input: {
    ...testInput(APTITUDES.artillery.label),
    speed: GUN.speed,
    rushed: field
      .integer(t("Actions saved by rushing", "Actions gagnées en se hâtant"), { max: 100 })
      .default(0)
      .prominent(),
    stationary: field.flag(t("Still target", "Cible immobile")).prominent(),
    shotsFired: shotsFiredField.prominent(),
    damageDice: GUN.damageDice,
    gun: gunField(({ speed, damageDice }) => ({ speed, damageDice })),
  },
  outcome: {
    ...keyTestOutcome,
    actions: out.number(t("Actions", "Actions")),
    deviation: out.number(t("Deviation", "Déviation"), "m").key(),
    clock: out.number(t("Direction, by the clock", "Direction, en heures")),
  },
  rulings: [acesRuling],
  notes: [testNote, note("reading", "A bust lands the full 50 m off.", "Un plantage dévie du maximum, 50 m.")],
  example: { trait: "4d10", stationary: true, shotsFired: 2 },

  resolve(input, context) {
    const { tell } = context;
    const { speed, rushed, stationary, shotsFired, damageDice } = input;
    const actions = speed - rushed;
    if (actions < 1) throw notAllowed(words.tooRushed, "rushed");
    const penalty = RUSHING * rushed;
    const adjustment = stationary ? Math.min(BEST_ADJUSTMENT, shotsFired) : 0;
    tell(say.actions({ actions }));
    if (rushed > 0) tell(say.rushed({ penalty }));
    if (adjustment > 0) tell(say.adjusted({ adjustment }));

    const attempt = { tn: TN, purpose: APTITUDES.artillery.roll, bonus: penalty + adjustment };
    const test = rollTest(input, { ...attempt, totalFeeds: ["total", "deviation"] }, context);
    if (!test.success) return { ...test, actions, ...deviate(test, context) };
    offerGunDamage(damageDice, context);
    return { ...test, actions, deviation: 0, clock: 0 };
  },

  headline: ({ success, deviation, clock }) => (success ? words.hit : words.missed({ deviation, clock })),
});

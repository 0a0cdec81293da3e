import { bandOf, below, type Context, defineRule, field, floor, out, t, type ValuesOf } from "../../engine/index.ts";
import { CRITICALS, type Critical, criticalTable, EFFECTS, failureTable, labels, SKIDS } from "./failure.table.ts";
import { headlines, notes, say, words } from "./failure.text.ts";
import { belted, speed, speedAfterLabel } from "./fields.ts";

const input = {
  speed,
  critical: field.flag(t("Critical failure", "Échec critique")).prominent(),
  rollover: field
    .flag(t("Failed U-turn", "Demi-tour raté"))
    .explained(t("A rollover, with no roll on the table.", "Un tonneau d'office, sans jet sur la table.")),
  belted,
  obstacleDistance: field
    .number(t("Distance to the obstacle ahead", "Distance de l'obstacle devant"), { max: 10_000_000, unit: "m" })
    .optional()
    .prominent(),
  obstacleSpeed: speed
    .default(0)
    .labelled(t("Speed of the obstacle", "Vitesse de l'obstacle"))
    .explained(
      t("For a vehicle ahead that goes the same way.", "Pour un véhicule qui roule devant, dans le même sens."),
    ),
};

type Accident = ValuesOf<typeof input>;

const NOTHING = {
  speedAfter: 0,
  reach: 0,
  hitsObstacle: false,
  rollovers: 0,
  damage: 0,
  occupantDamage: 0,
  onRoof: false,
  fire: false,
  fatePoints: 0,
};

export const occupantShare = (rolloverDamage: number, belted: boolean): number =>
  floor(rolloverDamage / (belted ? 4 : 2));

function skid({ speed, obstacleDistance: distance, obstacleSpeed }: Accident, { chance, tell, cite, offer }: Context) {
  const die = chance.die(6, words.row);
  const row = bandOf(SKIDS, die);
  const { id: effect, percentLost, reach } = row;
  cite(failureTable, row);
  tell(say.row({ die, effect: EFFECTS[effect] }));
  const speedAfter = (speed * (100 - percentLost)) / 100;
  tell(say.slowed({ percentLost, speed, speedAfter }));

  const inReach = distance !== undefined && below(distance, reach);
  const hitsObstacle = inReach && (obstacleSpeed === 0 || below(obstacleSpeed, speedAfter));
  if (inReach && !hitsObstacle) tell(say.outrun({ distance, obstacleSpeed }));
  else
    tell(distance === undefined ? say.reach({ reach }) : (hitsObstacle ? say.hits : say.misses)({ reach, distance }));
  tell(say.scope());
  const met =
    obstacleSpeed > 0
      ? { kind: "same-direction", otherSpeed: obstacleSpeed }
      : { kind: "head-on", otherVehicle: false };
  const collision = { rule: "kindust.collision", input: { ...met, speed: speedAfter } };
  if (hitsObstacle) offer({ ...collision, text: words.collide });
  else if (distance === undefined) offer({ ...collision, text: words.mayCollide({ reach }), optional: true });
  return { effect, speedAfter, reach, hitsObstacle };
}

function criticalRow({ rollover }: Accident, { chance, tell }: Context): Critical {
  if (rollover) {
    tell(say.uTurn());
    return bandOf(CRITICALS, 1);
  }
  const die = chance.die(6, words.row);
  const row = bandOf(CRITICALS, die);
  tell(say.criticalRow({ die, effect: EFFECTS[row.id] }));
  return row;
}

function landsOnRoof({ chance, tell }: Context): boolean {
  const die = chance.die(6, words.landing);
  const odd = die % 2 === 1;
  tell((odd ? say.onRoof : say.upright)({ die }));
  return odd;
}

function catchesFire({ chance, tell }: Context): boolean {
  const die = chance.die(4, words.fire);
  tell(die === 1 ? say.fire() : say.noFire({ die }));
  return die === 1;
}

function rollOver({ d4s, damageEach, mayBurn }: Critical, belted: boolean, context: Context) {
  const { chance, tell } = context;
  const rollovers = chance.sum({ count: d4s, sides: 4 }, words.rollovers);
  const damage = rollovers * damageEach;
  tell(say.rollovers({ rollovers, damageEach, damage }));
  tell(say.occupants({ loose: occupantShare(damage, false), belted: occupantShare(damage, true) }));
  const onRoof = chance.merge(() => landsOnRoof(context));
  const fire = mayBurn && chance.merge(() => catchesFire(context));
  tell(say.scope());
  return { rollovers, damage, occupantDamage: occupantShare(damage, belted), onRoof, fire };
}

function crash(accident: Accident, context: Context) {
  const { tell, cite } = context;
  const row = criticalRow(accident, context);
  cite(criticalTable, row);
  const rolled = row.d4s > 0 ? rollOver(row, accident.belted, context) : {};
  if (row.fatePoints > 0) tell(say.fate());
  tell(say.stopped());
  return { effect: row.id, fatePoints: row.fatePoints, ...rolled };
}

// Source: kindust.txt, lines 62–83.
export const failure = defineRule({
  id: "kindust.failure",
  title: t("Failure table", "Table des échecs"),
  summary: t(
    "A driving roll has failed: a skid, rollovers, or worse.",
    "Un jet de conduite a échoué : dérapage, tonneaux, ou pire.",
  ),
  keywords: t("lose control, slide, flip, fumble", "perdre le contrôle, déraper, glisser, se retourner, rater"),
  input,
  outcome: {
    effect: out.word(labels.effect, EFFECTS).key(),
    speedAfter: out.number(speedAfterLabel, "km/h").key(),
    reach: out.number(t("Reach of the skid", "Portée du dérapage"), "m"),
    hitsObstacle: out.flag(t("Hits the obstacle", "Percute l'obstacle")),
    rollovers: out.number(labels.rollovers),
    damage: out.number(t("Damage to the vehicle", "Dégâts au véhicule")).key(),
    occupantDamage: out.number(t("Damage to an occupant", "Dégâts à un occupant")),
    onRoof: out.flag(t("On its roof", "Sur le toit")),
    fire: out.flag(labels.fire),
    fatePoints: out.number(labels.fatePoints),
  },
  notes,
  example: { speed: 110, obstacleDistance: 8 },

  resolve: (accident, context) => ({
    ...NOTHING,
    ...(accident.critical || accident.rollover ? crash(accident, context) : skid(accident, context)),
  }),

  headline({ effect, speedAfter, hitsObstacle, rollovers, damage, onRoof, fire }) {
    if (effect === "toon") return headlines.toon;
    if (rollovers === 0)
      return (hitsObstacle ? headlines.crash : headlines.skid)({ effect: EFFECTS[effect], speedAfter });
    const state = [onRoof ? headlines.onRoof : headlines.upright, ...(fire ? [headlines.onFire] : [])];
    return headlines.rolled({ rollovers, damage, state });
  },
});

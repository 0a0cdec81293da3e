import { bandOf, type Context, defineRule, field, out, SIDES, t, type ValuesOf } from "../../engine/index.ts";
import { grip, groundReflectivity, medium, spaces, speed, speedAfterLabel, width } from "./fields.ts";
import { offerCollisions } from "./follow-ups.ts";
import {
  ACCIDENTS,
  type AccidentRow,
  accidentTable,
  formulaOf,
  rangeOf,
  type TyreDie,
} from "./loss-of-control.table.ts";
import { headlines, notes, rolloverSidesRuling, say, words } from "./loss-of-control.text.ts";
import { rollOver, takeOffAndLand } from "./rollovers.ts";

const input = {
  speed,
  spaces,
  grip: grip.prominent(),
  medium,
  turn: field
    .flag(t("The manoeuvre was a turn", "La manœuvre était un virage"))
    .default(true)
    .explained(t("An aircraft stalls only in a turn.", "Un appareil volant ne décroche qu'en virage.")),
  width: width.explained(t("Each rollover covers twice this.", "Chaque tonneau en parcourt le double.")),
  groundReflectivity,
};

type Vehicle = ValuesOf<typeof input>;

const UNHARMED = {
  skid: 0,
  spinAngle: 0,
  tyreDamage: 0,
  rollovers: 0,
  rolloverDistance: 0,
  rolloverSides: [],
  rolloverLevels: [],
  takeOff: 0,
  landingLevel: 0,
  stall: false,
};

export function accidentOf({
  speed,
  spaces,
  medium,
  grip: penalty,
}: Pick<Vehicle, "speed" | "spaces" | "medium" | "grip">) {
  const grip = medium === "ground" ? Math.abs(penalty) : 0;
  const ratio = (speed + 2 * grip) / spaces;
  return { grip, ratio, row: bandOf(ACCIDENTS, ratio) };
}

function findRow(vehicle: Vehicle, { tell, cite }: Context) {
  const { speed, spaces } = vehicle;
  const { grip, ratio, row } = accidentOf(vehicle);
  if (grip === 0 && vehicle.grip !== 0) tell(say.noGrip());
  cite(accidentTable, row);
  const figures = { speed, spaces, ratio, row: row.id, range: rangeOf(row) };
  tell(grip > 0 ? say.ratioWithGrip({ ...figures, grip }) : say.ratio(figures));
  return { ratio, row };
}

function inTheAir({ speed, turn }: Vehicle, row: AccidentRow, { tell, offer }: Context) {
  if (!row.stall || !turn) {
    tell(row.stall ? say.noTurn() : say.noStall());
    return { speedAfter: speed };
  }
  const speedAfter = speed / 2;
  tell(say.stall({ speedAfter }));
  offer({ rule: "avenir.driving-test", input: { stalled: true }, text: words.recover });
  return { stall: true, speedAfter };
}

function rollSpin(percent: number, { chance, tell }: Context): number {
  const die = chance.die(100, words.spinRoll);
  if (die > percent) {
    tell(say.noSpin({ percent, die }));
    return 0;
  }
  const face = chance.die(6, words.spinAngle);
  const angle = (face + 3) * 30;
  tell(say.spin({ percent, die, face, angle }));
  return angle;
}

function rollTyres(die: TyreDie, { chance, tell }: Context): number {
  const damage = chance.die(die.sides, words.tyres) + die.plus;
  tell(say.tyres({ damage, formula: formulaOf(die) }));
  return damage;
}

function onTheGround(vehicle: Vehicle, { skid, takeOff, spin, rollovers, tyres }: AccidentRow, context: Context) {
  const { chance, tell } = context;
  if (skid > 0) tell(say.skid({ skid }));
  const spinAngle = spin > 0 ? chance.merge(() => rollSpin(spin, context)) : 0;
  if (rollovers > 0) tell(say.ground({ percent: vehicle.groundReflectivity }));
  const landingLevel = takeOff > 0 ? takeOffAndLand(vehicle, takeOff, context) : 0;
  const rolling = rollovers > 0 ? rollOver(vehicle, rollovers, context) : { speedAfter: vehicle.speed };
  const tyreDamage = tyres ? rollTyres(tyres, context) : 0;
  return { skid, spinAngle, takeOff, landingLevel, ...rolling, tyreDamage };
}

// Source: avenir.txt, lines 5–29.
export const lossOfControl = defineRule({
  id: "avenir.loss-of-control",
  title: t("Loss of control", "Perte de contrôle"),
  summary: t(
    "A manoeuvre has failed: skid, spin, rollovers, take-off or stall.",
    "Une manœuvre a échoué : dérapage, tête-à-queue, tonneaux, décollage ou décrochage.",
  ),
  keywords: t(
    "lose control, slide, swerve, flip, crash, car, tyres",
    "perdre le contrôle, déraper, glisser, sortie de route, se retourner, voiture, pneus",
  ),
  input,
  outcome: {
    ratio: out.number(t("Ratio", "Ratio")),
    row: out.number(t("Row of the table", "Ligne de la table")),
    skid: out.number(t("Skid", "Dérapage"), "m"),
    spinAngle: out.number(t("Spin", "Tête-à-queue"), "degrees"),
    tyreDamage: out.number(t("Damage to each tyre", "Dommages par garniture")).key(),
    rollovers: out.number(t("Rollovers", "Tonneaux")).key(),
    rolloverDistance: out.number(t("Distance rolled", "Distance en tonneaux"), "m"),
    rolloverSides: out.word(t("Sides struck", "Côtés touchés"), SIDES).list(),
    rolloverLevels: out.number(t("Levels of the rollovers", "Niveaux des tonneaux")).list(),
    takeOff: out.number(t("Take-off", "Décollage"), "m"),
    landingLevel: out.number(t("Level of the landing", "Niveau de la retombée")),
    stall: out.flag(t("Stall", "Décrochage")),
    speedAfter: out.number(speedAfterLabel, "km/h").key(),
  },
  rulings: [rolloverSidesRuling],
  notes,
  example: { speed: 130, spaces: 60, grip: 10 },

  resolve(vehicle, context) {
    const { ratio, row } = findRow(vehicle, context);
    const accident = (vehicle.medium === "flying" ? inTheAir : onTheGround)(vehicle, row, context);
    const speed = vehicle.medium === "flying" ? accident.speedAfter : vehicle.speed;
    offerCollisions({ speed, spaces: vehicle.spaces }, context);
    return { ratio, row: Number(row.id), ...UNHARMED, ...accident };
  },

  headline(outcome, { medium }) {
    const { stall, speedAfter, skid, takeOff, spinAngle, rollovers, tyreDamage: damage } = outcome;
    if (medium === "flying") return stall ? headlines.stall({ speedAfter }) : headlines.unharmed;
    const events = [
      takeOff > 0 ? headlines.takeOff({ takeOff }) : headlines.skid({ skid }),
      ...(spinAngle > 0 ? [headlines.spin({ spinAngle })] : []),
      ...(rollovers > 0 ? [headlines.rollovers({ rollovers })] : []),
    ];
    return damage > 0 ? headlines.withTyres({ events, damage }) : headlines.accident({ events });
  },
});

import {
  type Context,
  ceil,
  defineRule,
  field,
  floor,
  ON_SIDE,
  out,
  SIDES,
  t,
  type ValuesOf,
  type Wording,
} from "../../engine/index.ts";
import { collisionTable, KINDS, ROWS } from "./collision.table.ts";
import { notes, say, speedStepsRuling, words } from "./collision.text.ts";
import { armour, speed, speedAfterLabel, structure } from "./fields.ts";

const input = {
  kind: field.choice(t("Kind of collision", "Type de collision"), KINDS),
  speed: speed.default(0).prominent(),
  otherSpeed: speed.default(0).prominent().labelled(t("The other's speed", "Vitesse de l'autre")),
  armour: armour.prominent(),
  structure: structure.prominent(),
  location: field.choice(t("Side hit", "Localisation touchée"), SIDES).optional(),
  otherVehicle: field
    .flag(t("Another vehicle is still to be resolved", "Un autre véhicule reste à résoudre"))
    .default(true)
    .explained(
      t(
        "Off against an obstacle, and for the second of two vehicles.",
        "À désactiver contre un obstacle, et pour le second des deux véhicules.",
      ),
    ),
};

type Crash = ValuesOf<typeof input>;

function sideHit({ kind, location }: Crash): Wording {
  if (location) return ON_SIDE[location];
  return { side: words.flank, "same-direction": words.struck, "head-on": ON_SIDE.front }[kind];
}

function rollDamage(crash: Crash, { chance, tell, ruling }: Context): number {
  const { kind, speed, otherSpeed } = crash;
  const side = sideHit(crash);
  if (kind === "side") {
    const die = chance.die(3, words.roll);
    tell(say.side({ die, damage: die + 3, side }));
    return die + 3;
  }
  const impact = kind === "head-on" ? speed + otherSpeed : Math.abs(speed - otherSpeed);
  const steps = (ruling(speedStepsRuling) === "full" ? floor : ceil)(impact / 10);
  tell((kind === "head-on" ? say.sum : say.difference)({ speed, otherSpeed, impact, steps }));
  const die = chance.die(6, words.roll);
  const damage = die + 3 * steps;
  tell(say.damage({ die, steps, damage, side }));
  return damage;
}

export function absorb(damage: number, { armour, structure }: Pick<Crash, "armour" | "structure">, { tell }: Context) {
  const through = Math.max(0, damage - armour);
  if (armour > 0) tell(say.armour({ stopped: damage - through, through }));
  const structureLost = Math.min(through, structure ?? through);
  const structureLeft = structure === undefined ? null : structure - structureLost;
  const excess = through - structureLost;
  const occupantDamage = floor(structureLost / 4 + excess / 2);
  if (structureLost > 0) {
    tell(
      structureLeft === null ? say.structure({ structureLost }) : say.structureLeft({ structureLost, structureLeft }),
    );
  }
  if (excess > 0) tell(say.exposed({ structureLost, excess, occupantDamage }));
  else if (structureLost > 0) tell(say.occupants({ occupantDamage }));
  return { structureLost, structureLeft, occupantDamage };
}

function offerNext({ kind, speed, otherSpeed, otherVehicle }: Crash, regainControl: boolean, { offer }: Context): void {
  if (otherVehicle) {
    const input = { kind, speed: otherSpeed, otherSpeed: speed, otherVehicle: false };
    offer({ rule: "kindust.collision", input, text: words.other, subject: "target" });
  }
  if (regainControl)
    offer({ rule: "kindust.manoeuvre", input: { manoeuvre: "regain-control", speed }, text: words.regain });
}

// Source: kindust.txt, lines 48–60.
export const collision = defineRule({
  id: "kindust.collision",
  title: t("Collision", "Collision"),
  summary: t(
    "What a side, same-direction or head-on collision does to one vehicle and its occupants.",
    "Les effets d'une collision latérale, dans le même sens ou frontale sur un véhicule et ses occupants.",
  ),
  keywords: t("crash, ram, car", "accident, choc, percuter, emboutir, voiture"),
  input,
  outcome: {
    damage: out.number(t("Damage", "Dégâts")).key(),
    structureLost: out.number(t("Structure lost", "Structure perdue")).key(),
    structureLeft: out.number(t("Structure left", "Structure restante")).nullable(),
    occupantDamage: out.number(t("Damage to each occupant", "Dégâts par occupant")).key(),
    pushedBack: out.number(t("Thrown back", "Recul"), "m"),
    regainControl: out.flag(t("Must regain control", "Contrôle à reprendre")),
    speedAfter: out.number(speedAfterLabel, "km/h"),
  },
  rulings: [speedStepsRuling],
  notes,
  example: { kind: "head-on", speed: 70, otherSpeed: 45, armour: 4, structure: 60 },

  resolve(crash, context) {
    const { kind, speed, otherSpeed } = crash;
    context.cite(collisionTable, ROWS[kind]);
    const damage = rollDamage(crash, context);
    const harm = absorb(damage, crash, context);
    const regainControl = kind !== "head-on";
    const pushedBack = regainControl ? 0 : (speed + otherSpeed) / 10;
    if (regainControl) context.tell(kind === "side" ? say.regain() : say.regainAfterShunt());
    else context.tell(say.pushedBack({ pushedBack }));
    offerNext(crash, regainControl, context);
    return { damage, ...harm, pushedBack, regainControl, speedAfter: regainControl ? speed : 0 };
  },

  headline: ({ damage, structureLost, occupantDamage }, { armour }) =>
    damage <= armour ? words.held({ damage }) : words.headline({ damage, structureLost, occupantDamage }),
});

import {
  angleBetween,
  below,
  defineRule,
  field,
  lengthOf,
  ON_SIDE,
  out,
  plus,
  sideTowards,
  t,
  vector,
} from "../../engine/index.ts";
import { notes, say, words } from "./collision.text.ts";
import { ANY_ANGLE, attackLevel, location, spaces, speed, speedAfterLabel } from "./fields.ts";
import { offerDamage, offerRegainingControl } from "./follow-ups.ts";
import { angleRuling, impactSpeedOf } from "./impact-speed.ts";

export const isNearlyFixed = (speedA: number, speedB: number): boolean => below(speedB, speedA / 10);

// Source: avenir.txt, lines 35–67 and 74–76.
export const collision = defineRule({
  id: "avenir.collision",
  title: t("Collision between vehicles", "Collision entre véhicules"),
  summary: t(
    "Vehicle A strikes vehicle B, at any angle.",
    "Le véhicule A percute le véhicule B, sous n'importe quel angle.",
  ),
  keywords: t("crash, ram, car, pile-up", "accident, choc, percuter, emboutir, voiture, carambolage"),
  input: {
    speedA: speed.labelled(t("Speed of A, which strikes", "Vitesse de A, le percutant")),
    speedB: speed.labelled(t("Speed of B, which is struck", "Vitesse de B, le percuté")),
    angle: field
      .number(t("Angle between their paths", "Angle des trajectoires"), ANY_ANGLE)
      .explained(
        t(
          "0 from behind, 180 head-on; 90 on B's right, 270 on its left.",
          "0 par l'arrière, 180 de face ; 90 sur le flanc droit de B, 270 sur son flanc gauche.",
        ),
      ),
    spacesA: spaces.labelled(t("Spaces of A", "Espaces de A")),
    spacesB: spaces.labelled(t("Spaces of B", "Espaces de B")),
    locationA: location.default("front").labelled(t("Side of A that is hit", "Localisation sur A")),
    locationB: location
      .optional()
      .labelled(t("Side of B that is hit", "Localisation sur B"))
      .explained(t("Follows from the angle, unless given.", "Par défaut, déduite de l'angle.")),
  },
  outcome: {
    impactSpeed: out.number(t("Speed of impact", "Vitesse relative d'impact"), "km/h").key(),
    levelOnA: out.number(t("Attack level on A", "Niveau d'attaque sur A")).key(),
    levelOnB: out.number(t("Attack level on B", "Niveau d'attaque sur B")).key(),
    speedAfter: out.number(speedAfterLabel, "km/h"),
    nearlyFixed: out.flag(t("B is nearly still", "B est presque immobile")),
  },
  rulings: [angleRuling],
  notes,
  example: { speedA: 90, speedB: 50, angle: 45, spacesA: 60, spacesB: 40 },

  resolve(crash, context) {
    const { speedA, speedB, spacesA, spacesB, locationA, locationB = sideTowards(crash.angle, 180) } = crash;
    const { tell, offer } = context;
    const angle = angleBetween(0, crash.angle);
    const impactSpeed = impactSpeedOf({ speedA, speedB, angle }, context);
    const [levelOnA, levelOnB] = [attackLevel(spacesB, impactSpeed), attackLevel(spacesA, impactSpeed)];
    tell(say.level({ hit: words.nameA, by: words.nameB, spaces: spacesB, impactSpeed, level: levelOnA }));
    tell(say.level({ hit: words.nameB, by: words.nameA, spaces: spacesA, impactSpeed, level: levelOnB }));
    tell(say.sides({ sideA: ON_SIDE[locationA], sideB: ON_SIDE[locationB] }));

    const speedAfter = lengthOf(plus(vector(0, speedA), vector(angle, speedB))) / 2;
    tell((angle % 180 === 0 ? say.inLine : say.oblique)({ speedAfter }));
    tell(say.controlLost());

    offerDamage({ level: levelOnA, location: locationA, text: words.damage({ whom: words.a }) }, context);
    offerDamage(
      { level: levelOnB, location: locationB, text: words.damage({ whom: words.b }), subject: "target" },
      context,
    );
    offerRegainingControl(words.control({ whom: words.a }), "actor", context);
    offerRegainingControl(words.control({ whom: words.b }), "target", context);

    const nearlyFixed = isNearlyFixed(speedA, speedB);
    if (nearlyFixed) {
      tell(say.nearlyFixed());
      const input = { speed: speedA, spaces: spacesA, location: locationA };
      offer({ rule: "avenir.obstacle", input, text: words.asObstacle, optional: true });
    }
    return { impactSpeed, levelOnA, levelOnB, speedAfter, nearlyFixed };
  },

  headline: words.headline,
});

import { naming, note, phrase, printed, reading, steps } from "../../engine/index.ts";
import { spacesNote } from "./fields.ts";

export const say = steps("avenir.collision", {
  level: printed(
    "{hit} suffers an attack of level {spaces} × {impactSpeed}² ÷ 1,000 = {level}, by the spaces of {by}.",
    "{hit} subit une attaque de niveau {spaces} × {impactSpeed}² ÷ 1 000 = {level}, d'après les espaces de {by}.",
  ),
  sides: reading(
    "{@actor|A} is hit {sideA}, and {@target|B} {sideB}.",
    "{@actor|A est touché|# prend le choc} {sideA}, et {@target|B} {sideB}.",
  ),
  inLine: printed(
    "Both end at the mean of their speeds, given their directions: {speedAfter} km/h.",
    "Tous deux finissent à la moyenne de leurs vitesses, compte tenu de leur sens : {speedAfter} km/h.",
  ),
  oblique: reading(
    "Both end at the mean of their velocities, taken as vectors: {speedAfter} km/h.",
    "Tous deux finissent à la moyenne vectorielle de leurs vitesses : {speedAfter} km/h.",
  ),
  controlLost: printed(
    "Both drivers lose control, and must regain it with a roll if they are conscious.",
    "Les deux conducteurs perdent le contrôle et, s'ils sont conscients, doivent le regagner par un jet de manœuvre.",
  ),
  nearlyFixed: reading(
    "{@target|B} has less than a tenth of {@actor|A}'s speed. It is a vehicle, so these figures stand, but you may treat it as an obstacle.",
    "{@target|B} va à moins d'un dixième de la vitesse de {@actor|A}. C'est un véhicule, donc ces chiffres valent, mais vous pouvez le traiter en obstacle.",
  ),
});

export const words = {
  damage: phrase("Resolve the damage to {whom}", "Résoudre les dommages {whom}"),
  control: phrase("Roll to regain control of {whom}", "Tenter de reprendre le contrôle {whom}"),
  nameA: naming("{@actor|A}", "{@actor|A}"),
  nameB: naming("{@target|B}", "{@target|B}"),
  a: naming("{@actor|vehicle A}", "{@actor|du véhicule A|de #}"),
  b: naming("{@target|vehicle B}", "{@target|du véhicule B|de #}"),
  asObstacle: naming("Or else treat {@target|B} as a fixed obstacle", "Ou bien traiter {@target|B} en obstacle fixe"),
  headline: phrase(
    "An impact at {impactSpeed} km/h: level {levelOnA} against {@actor|A} and {levelOnB} against {@target|B}, both ending at {speedAfter} km/h.",
    "Choc à {impactSpeed} km/h : niveau {levelOnA} contre {@actor|A} et {levelOnB} contre {@target|B}, qui finissent {@target|tous deux|ensemble} à {speedAfter} km/h.",
  ),
};

export const notes = [
  note("reading", "The speed of impact is never below 0.", "La vitesse d'impact n'est jamais négative."),
  note(
    "reading",
    "After an oblique hit, the two velocities are averaged as vectors.",
    "Après un choc oblique, la vitesse finale est la moitié de la somme vectorielle des deux vitesses.",
  ),
  note(
    "reading",
    "The rule for very slow targets is kept for what is not a vehicle; it is offered as an alternative.",
    "La règle des cibles très lentes vaut pour ce qui n'est pas un véhicule ; elle est proposée en variante.",
  ),
  note(
    "reading",
    "Unless you name the sides, A is hit at the front, and B on the side that A comes from.",
    "Si vous ne précisez pas les côtés, A est touché à l'avant, et B du côté d'où vient A.",
  ),
  note(
    "reading",
    "With the table, an angle halfway between two rows takes the larger.",
    "Avec le tableau, un angle à mi-chemin entre deux lignes prend la plus grande.",
  ),
  spacesNote,
];

import { naming, note, phrase, printed, reading, steps, t } from "../../engine/index.ts";

export const say = steps("kindust.failure", {
  row: printed("On the failure table, {die} reads: {effect}.", "Sur la table des échecs, {die} donne : {effect}."),
  criticalRow: printed(
    "On the table of critical failures, {die} reads: {effect}.",
    "Sur la table des échecs critiques, {die} donne : {effect}.",
  ),
  uTurn: reading(
    "A failed U-turn is the milder of the table's two rollovers.",
    "Un demi-tour raté donne le moins grave des deux tonneaux de la table.",
  ),
  slowed: printed(
    "The vehicle loses {percentLost}% of its {speed} km/h, which leaves {speedAfter} km/h.",
    "Le véhicule perd {percentLost} % de ses {speed} km/h : il lui reste {speedAfter} km/h.",
  ),
  reach: printed(
    "It hits any obstacle less than {reach} m ahead.",
    "Il percute tout obstacle situé à moins de {reach} m devant lui.",
  ),
  hits: printed(
    "It hits anything less than {reach} m ahead, and there is an obstacle at {distance} m.",
    "Il percute tout ce qui est à moins de {reach} m devant lui, et un obstacle se trouve à {distance} m.",
  ),
  misses: printed(
    "It would hit anything less than {reach} m ahead, but the obstacle is {distance} m away.",
    "Il percuterait tout ce qui est à moins de {reach} m devant lui, mais l'obstacle se trouve à {distance} m.",
  ),
  outrun: reading(
    "The vehicle {distance} m ahead is doing {obstacleSpeed} km/h, and stays clear.",
    "Le véhicule qui le précède de {distance} m roule à {obstacleSpeed} km/h et reste hors d'atteinte.",
  ),
  rollovers: printed(
    "It rolls over {rollovers|once|# times}: {rollovers} × {damageEach} = {damage} damage, whatever its armour.",
    "Il fait {rollovers|# tonneau|# tonneaux} : {rollovers} × {damageEach} = {damage} points de dégâts perce-armure.",
  ),
  occupants: reading(
    "Occupants take half of that, {loose}, or a quarter if belted, {belted}, rounded down.",
    "Les occupants en subissent la moitié, soit {loose}, ou le quart avec une ceinture, soit {belted}, en arrondissant à l'inférieur.",
  ),
  onRoof: printed("{die} is odd: it ends on its roof.", "{die} est impair : il finit sur le toit."),
  upright: printed("{die} is even: it lands the right way up.", "{die} est pair : il retombe dans le bon sens."),
  fire: printed("With a 1 on the d4, it catches fire.", "Avec 1 au d4, il prend feu."),
  noFire: printed("With {die} on the d4, it doesn't catch fire.", "Avec {die} au d4, il ne prend pas feu."),
  fate: printed("Everyone aboard must spend a fate point.", "Chaque occupant doit dépenser un point de destin."),
  stopped: reading("The vehicle comes to a stop.", "Le véhicule finit à l'arrêt."),
  scope: printed(
    "The text gives this for vehicles that roll or float.",
    "Le texte prévoit cet effet pour les véhicules roulants ou flottants.",
  ),
});

export const words = {
  row: t("failure table", "table des échecs"),
  rollovers: t("number of rollovers", "nombre de tonneaux"),
  landing: t("which way up it lands", "sens dans lequel il retombe"),
  fire: t("risk of fire", "risque d'incendie"),
  collide: t("Resolve the collision with the obstacle", "Résoudre la collision avec l'obstacle"),
  mayCollide: phrase(
    "If anything is less than {reach} m ahead, resolve the collision",
    "S'il y a un obstacle à moins de {reach} m, résoudre la collision",
  ),
};

export const headlines = {
  skid: phrase(
    "A {effect}: {@subject|the vehicle} slows to {speedAfter} km/h.",
    "C'est un {effect} : {@subject|le véhicule} ralentit à {speedAfter} km/h.",
  ),
  crash: phrase(
    "A {effect}: {@subject|the vehicle} hits {@target|the obstacle} at {speedAfter} km/h.",
    "C'est un {effect} : {@subject|le véhicule} percute {@target|l'obstacle} à {speedAfter} km/h.",
  ),
  rolled: phrase(
    "{@subject|The vehicle} rolls over {rollovers|once|# times}, takes {damage} damage and ends {state}.",
    "{@subject|Le véhicule} fait {rollovers|# tonneau|# tonneaux}, subit {damage} points de dégâts et finit {state}.",
  ),
  onRoof: t("on its roof", "sur le toit"),
  upright: t("the right way up", "dans le bon sens"),
  onFire: t("on fire", "en feu"),
  toon: naming(
    "A cartoon crash: everyone aboard{@actor|| #} spends a fate point.",
    "Accident toonesque : chaque occupant{@actor|| de #} dépense un point de destin.",
  ),
};

export const notes = [
  note(
    "reading",
    "A failed U-turn is the first row of the critical table.",
    "Un demi-tour raté correspond à la première ligne des échecs critiques.",
  ),
  note("reading", "The occupants' damage is rounded down.", "Les dégâts des occupants sont arrondis à l'inférieur."),
  note(
    "reading",
    "A skid doesn't reach a vehicle that draws away as fast, or faster.",
    "Un dérapage n'atteint pas un véhicule qui s'éloigne au moins aussi vite.",
  ),
  note("reading", "Every critical failure ends at a standstill.", "Tout échec critique laisse le véhicule à l'arrêt."),
  note(
    "reading",
    "A skid meets a still obstacle head-on and a moving one from behind, at the speed that is left.",
    "Un dérapage heurte de face un obstacle immobile, et par l'arrière un véhicule qui roule, à la vitesse restante.",
  ),
];

import {
  defineKind,
  field,
  maximumOf,
  type Sheet,
  type StageView,
  sideKey,
  type Text,
  t,
} from "../../../engine/index.ts";
import { attackBonus, defence, jammed, move, shipClass, square } from "../fields.ts";
import { WEAPONS } from "./weapons.ts";

const ON_GRID = {
  x: square(t("x", "x")).optional().overt().fleeting(),
  y: square(t("y", "y")).optional().overt().fleeting(),
};
const points = (label: Text) => field.integer(label, { max: 10_000 });

const LOOKS = ["dreadnought", "frigate", "corvette", "fighter"] as const;

const words = {
  adrift: t("adrift", "à la dérive"),
  jammed: t("can't fire", "ne peut pas tirer"),
  willDrift: t("drifts next turn", "dérivera au prochain tour"),
  willJam: t("can't fire next turn", "ne tirera pas au prochain tour"),
  doomed: t("destroyed at the damage phase's end", "détruit à la fin de la phase de dommages"),
};

export const ship = defineKind({
  id: "ship",
  title: t("Ship", "Vaisseau"),
  token: "ship",
  team: "side",
  fields: {
    side: field.text(t("Side", "Camp"), 100).optional().prominent().overt(),
    class: shipClass.optional().prominent().overt(),
    hull: points(t("Hull", "Coque")).optional().prominent(),
    maxHull: maximumOf(t("Full hull", "Coque maximale"), points(t("Hull", "Coque"))),
    move: move
      .optional()
      .explained(t("Its class number, unless said.", "Son numéro de classe, sauf indication contraire.")),
    attack: attackBonus.optional().prominent(),
    defence: defence.optional().prominent(),
    ...WEAPONS,
    pendingDamage: points(t("Pending damage", "Dommages en attente")).default(0),
    excessDamage: points(t("Damage beyond the hull", "Dommages au-delà de la coque")).optional().fleeting(),
    drift: field.flag(t("Adrift", "À la dérive")).fleeting(),
    jammed: jammed.fleeting(),
    driftNext: field.flag(t("Drifts next turn", "Dérive au prochain tour")).fleeting(),
    jammedNext: field.flag(t("Jammed next turn", "Brouillé au prochain tour")).fleeting(),
    moved: field.flag(t("Has moved this turn", "A bougé ce tour-ci")).fleeting(),
    dx: square(t("Last move along x", "Dernier mouvement en x")).default(0).fleeting(),
    dy: square(t("Last move along y", "Dernier mouvement en y")).default(0).fleeting(),
    startX: square(t("Start of this move, x", "Départ du mouvement en x")).optional().fleeting(),
    startY: square(t("Start of this move, y", "Départ du mouvement en y")).optional().fleeting(),
    ...ON_GRID,
  },
  essentials: ["side", "class", "hull", "attack", "defence", "weaponDamage"],
  gauges: [{ field: "hull", of: "maxHull" }],
  stakes: ["pendingDamage"],
  isOut: ({ hull, pendingDamage }) => hull !== undefined && pendingDamage >= hull,
  badge: "class",
  look: (sheet) => LOOKS[(sheet.class ?? 0) - 1],
  follows: (sheet) => ({ move: sheet.class }),
  conditions({ drift, jammed, driftNext, jammedNext, hull, pendingDamage }) {
    const isDoomed = hull !== undefined && pendingDamage >= hull;
    const nextTurn = isDoomed ? [] : [driftNext && words.willDrift, jammedNext && words.willJam];
    return [isDoomed && words.doomed, drift && words.adrift, jammed && words.jammed, ...nextTurn];
  },
});

export const planet = defineKind({ id: "planet", title: t("Planet", "Planète"), token: "planet", fields: ON_GRID });

export type Ship = Sheet<typeof ship>;

export const MOST_SIDES = 50;

export const SETTINGS = {
  initiative: field.text(t("Side with the initiative", "Camp qui a l'initiative"), 100).optional(),
  runnersUp: field
    .list(t("Next in the initiative", "Suivants à l'initiative"), field.text(t("Side", "Camp"), 100), MOST_SIDES)
    .optional(),
};

/** A ship with no side fights alone. */
export const sideOf = ({ side, name }: Ship): string => side ?? name;

export const hasInitiative = (stage: StageView, sheet: Ship): boolean => {
  const { initiative } = stage.settings(SETTINGS);
  return initiative !== undefined && sideKey(initiative) === sideKey(sideOf(sheet));
};

/** Until the first initiative, ships are only being set out. */
export const isSettingUp = (stage: StageView): boolean =>
  stage.round === 1 && stage.phase === "initiative" && stage.settings(SETTINGS).initiative === undefined;

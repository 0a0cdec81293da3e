import { floor, house, printed, type Sheet, type Stage, type StageView, steps, t } from "../../../engine/index.ts";
import { gizmoTable } from "../mail-order/gizmo-table.ts";
import { quality } from "../mail-order/quality.ts";
import { LONGEST_JOURNEY, transport } from "../mail-order/transport.ts";
import { designOf, makeGizmo } from "./making.ts";
import { character } from "./people.ts";
import { parcel } from "./records.ts";

export const MINUTES_A_DAY = 1440;

const say = steps("deadlands.calendar", {
  wind: printed(
    "{name} gets back {points} wind, at one a day.",
    "{name} récupère {points|# point|# points} de souffle, à raison d'un par jour.",
  ),
  arrived: house("The order has come, on day {day}: {name}.", "La commande est arrivée, le jour {day} : {name}."),
});

const words = {
  arrived: t("The order has come.", "La commande est arrivée."),
  journey: t("Draw for mishaps on the way", "Tirer les pépins du trajet"),
  quality: t("Draw for the gizmo's reliability", "Tirer la fiabilité du gadget"),
};

/** The calendar begins on day 1. */
const dayAt = (clock: number) => 1 + floor(clock / MINUTES_A_DAY);

export const today = ({ clock }: StageView): number => dayAt(clock);

function restWind(stage: Stage, days: number): void {
  for (const person of stage.all(character)) {
    const { wind, maxWind } = person;
    if (wind === undefined || maxWind === undefined) continue;
    const points = Math.min(days, maxWind - wind);
    if (points <= 0) continue;
    stage.set(person, { wind: wind + points });
    stage.tell(say.wind({ name: person, points }));
  }
}

/** The order becomes a gizmo of the same name. */
function receive(stage: Stage, order: Sheet<typeof parcel>, day: number, since: number): void {
  const { name, owner, tn, reliability, item, miles, notes, hidden, player, openSheet } = order;
  stage.remove(order);
  const made = makeGizmo(stage, name, designOf({ ...order }), {
    owner,
    tn,
    reliability,
    item,
    notes,
    hidden,
    player,
    openSheet,
  });
  stage.tell(say.arrived({ day, name: made }));
  stage.record({ who: owner, subject: name, text: words.arrived }, Math.max(since, (day - 1) * MINUTES_A_DAY));
  for (let left = miles; left > 0; left -= LONGEST_JOURNEY) {
    stage.raise({
      rule: transport.id,
      target: name,
      input: { miles: Math.min(left, LONGEST_JOURNEY) },
      text: words.journey,
    });
  }
  stage.raise({ rule: quality.id, target: name, text: words.quality });
}

export function receiveOrders(stage: Stage, since = stage.clock): void {
  for (const order of stage.all(parcel)) {
    if (order.arrivalDay !== undefined && order.arrivalDay <= today(stage))
      receive(stage, order, order.arrivalDay, since);
  }
}

export const calendar = {
  stocks: { kind: character, fields: ["money", "ghostRock", "stones", "wind", "formulas", "dementias"] },
  purse: "money",
  catalogue: gizmoTable.name,
  pass(stage: Stage, minutes: number): void {
    const since = stage.clock - minutes;
    restWind(stage, today(stage) - dayAt(since));
    receiveOrders(stage, since);
  },
};

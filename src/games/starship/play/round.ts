import { printed, type Stage, type StageView, steps, type Task, t } from "../../../engine/index.ts";
import { collision } from "../collision.ts";
import { drift } from "../drift.ts";
import { wound } from "./combat.ts";
import { ROLL_INITIATIVE, sidesIn } from "./initiative.ts";
import { raiseDrift } from "./movement.ts";
import { SETTINGS, ship } from "./sheets.ts";

export const PHASES = {
  initiative: t("initiative", "initiative"),
  movement: t("movement", "mouvement"),
  drift: t("drift", "dérive"),
  attack: t("attack", "attaque"),
  damage: t("damage", "dommages"),
};

const say = steps("starship.round", {
  destroyed: printed("{name} has no hull left, and is removed.", "{name} n'a plus de coque et quitte le jeu."),
  damaged: printed(
    "{name} now takes its {points} damage.",
    "{name} encaisse maintenant {points|# dommage|# dommages}.",
  ),
});

function beginRound(stage: Stage): void {
  for (const sheet of stage.all(ship)) {
    if (sheet.hull === 0) {
      stage.tell(say.destroyed({ name: sheet.name }));
      stage.remove(sheet);
      continue;
    }
    const lastMove = sheet.moved ? {} : { dx: 0, dy: 0 };
    stage.set(sheet, {
      ...lastMove,
      moved: false,
      drift: sheet.driftNext,
      jammed: sheet.jammedNext,
      driftNext: false,
      jammedNext: false,
    });
  }
  stage.configure(SETTINGS, { initiative: undefined });
  if (sidesIn(stage).length > 1) stage.raise(ROLL_INITIATIVE);
}

const ON_ENTERING: Record<string, (stage: Stage) => void> = {
  initiative: beginRound,
  movement(stage) {
    if (stage.settings(SETTINGS).initiative === undefined && sidesIn(stage).length > 1) stage.perform(ROLL_INITIATIVE);
  },
  drift(stage) {
    for (const sheet of stage.all(ship)) if (sheet.drift && !sheet.moved) raiseDrift(stage, sheet);
  },
  damage(stage) {
    for (const sheet of stage.all(ship)) {
      if (sheet.pendingDamage === 0 || sheet.hull === undefined) continue;
      stage.tell(say.damaged({ name: sheet.name, points: sheet.pendingDamage }));
      wound(stage, sheet, 0);
    }
  },
};

export const advance = (stage: Stage): void => ON_ENTERING[stage.phase ?? ""]?.(stage);

export function stillHolds(stage: StageView, { rule, actor, target }: Task): boolean {
  const sheet = stage.find(ship, actor);
  if (rule === drift.id) return sheet?.drift === true;
  if (rule === collision.id) return stage.distance(sheet, stage.find(ship, target)) === 0;
  return stage.settings(SETTINGS).initiative === undefined;
}

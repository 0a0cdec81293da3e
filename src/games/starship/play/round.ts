import { owedBy, owedByScene, printed, type Stage, steps, t } from "../../../engine/index.ts";
import { collisionsOwed, driftOwed } from "./debts.ts";
import { removeWreck, wound } from "./hull.ts";
import { initiativeOwed } from "./initiative.ts";
import { leaveBecalmed } from "./movement.ts";
import { SETTINGS, ship } from "./sheets.ts";

export const PHASES = {
  initiative: t("initiative", "initiative"),
  movement: t("movement", "mouvement"),
  drift: t("drift", "dérive"),
  attack: t("attack", "attaque"),
  damage: t("damage", "dommages"),
};

const say = steps("starship.round", {
  damaged: printed(
    "{name} now takes its {points} damage.",
    "{name} encaisse maintenant {points|# dommage|# dommages}.",
  ),
});

function beginRound(stage: Stage): void {
  for (const sheet of stage.all(ship)) {
    if (sheet.hull === 0) {
      removeWreck(stage, sheet);
      continue;
    }
    const lastMove = sheet.moved ? {} : { dx: 0, dy: 0 };
    stage.set(sheet, {
      ...lastMove,
      moved: false,
      startX: undefined,
      startY: undefined,
      fired: undefined,
      excessDamage: undefined,
      drift: sheet.driftNext,
      jammed: sheet.jammedNext,
      driftNext: false,
      jammedNext: false,
    });
  }
  stage.configure(SETTINGS, { initiative: undefined, runnersUp: undefined });
}

const ON_ENTERING: Record<string, (stage: Stage) => void> = {
  initiative: beginRound,
  movement(stage) {
    const roll = initiativeOwed(stage);
    if (roll) stage.perform(roll);
  },
  drift: leaveBecalmed,
  damage(stage) {
    for (const sheet of stage.all(ship)) {
      if (sheet.pendingDamage === 0 || sheet.hull === undefined) continue;
      stage.tell(say.damaged({ name: sheet, points: sheet.pendingDamage }));
      wound(stage, sheet, 0);
    }
  },
};

export const advance = (stage: Stage): void => ON_ENTERING[stage.phase ?? ""]?.(stage);

export const owed = [owedByScene(initiativeOwed), owedBy(ship, driftOwed), owedByScene(collisionsOwed)];

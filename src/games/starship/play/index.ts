import { definePlay, t } from "../../../engine/index.ts";
import { starship } from "../index.ts";
import { attackBinding } from "./combat.ts";
import { example } from "./example.ts";
import { damageBinding } from "./hull.ts";
import { initiativeBinding, knownInitiative, renameSide } from "./initiative.ts";
import { LIBERTIES } from "./liberties.ts";
import { models } from "./models.ts";
import { collisionBinding, driftBinding, driftMarks, moveShip } from "./movement.ts";
import { turns } from "./order.ts";
import { advance, owed, PHASES } from "./round.ts";
import { planet, SETTINGS, ship } from "./sheets.ts";

export const starshipPlay = definePlay({
  game: starship,
  kinds: [ship, planet],
  liberties: LIBERTIES,
  bindings: [attackBinding, collisionBinding, driftBinding, damageBinding, initiativeBinding],
  settings: SETTINGS,
  grid: true,
  roundName: t("Round", "Tour"),
  phases: PHASES,
  example,
  models,
  advance,
  owed,
  turns,
  knownSettings: knownInitiative,
  renamed: renameSide,
  move(stage, sheet, to) {
    const moving = stage.find(ship, sheet.name);
    if (moving) moveShip(stage, moving, to);
    else stage.set(sheet, to);
  },
  marks: (stage) =>
    stage
      .all(ship)
      .filter(({ drift, driftNext, moved }) => driftNext || (drift && !moved))
      .flatMap((sheet) => driftMarks(stage, sheet)),
});

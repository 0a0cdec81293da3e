import { definePlay, owedBy } from "../../../engine/index.ts";
import { sorcellerie } from "../index.ts";
import { reloadOwed } from "./arms.ts";
import { explosionBinding } from "./blast.ts";
import { blastWallsBinding } from "./blast-walls.ts";
import { attackObjectBinding, breakBinding } from "./breaking.ts";
import { attackBinding, hitBinding } from "./combat.ts";
import { dodgeBinding } from "./dodge.ts";
import { example } from "./example.ts";
import { knockOutBinding } from "./harm.ts";
import { initiativeBinding, turns } from "./initiative.ts";
import { LIBERTIES } from "./liberties.ts";
import { encumbranceBinding, objectBinding, rangeBinding, testBinding } from "./look-ups.ts";
import { models } from "./models.ts";
import { reloadBinding } from "./reload.ts";
import { character, thing } from "./sheets.ts";
import { stealthBinding } from "./stealth.ts";
import { throwBinding } from "./throwing.ts";

export const sorcelleriePlay = definePlay({
  game: sorcellerie,
  kinds: [character, thing],
  liberties: LIBERTIES,
  bindings: [
    attackBinding,
    attackObjectBinding,
    dodgeBinding,
    hitBinding,
    breakBinding,
    reloadBinding,
    throwBinding,
    explosionBinding,
    initiativeBinding,
    testBinding,
    stealthBinding,
    rangeBinding,
    encumbranceBinding,
    objectBinding,
    knockOutBinding,
    blastWallsBinding,
  ],
  example,
  models,
  turns,
  owed: [owedBy(character, reloadOwed)],
  advance(stage) {
    for (const sheet of stage.all(character)) stage.set(sheet, { defence: undefined });
  },
});

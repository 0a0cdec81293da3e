import { definePlay } from "../../../engine/play/index.ts";
import { sorcellerie } from "../index.ts";
import { offerReload } from "./arms.ts";
import { explosionBinding } from "./blast.ts";
import { attackObjectBinding, breakBinding } from "./breaking.ts";
import { attackBinding, hitBinding } from "./combat.ts";
import { dodgeBinding } from "./dodge.ts";
import { example } from "./example.ts";
import { knockOutBinding } from "./harm.ts";
import { encumbranceBinding, objectBinding, rangeBinding, testBinding } from "./look-ups.ts";
import { reloadBinding } from "./reload.ts";
import { character, thing } from "./sheets.ts";

export const sorcelleriePlay = definePlay({
  game: sorcellerie,
  kinds: [character, thing],
  bindings: [
    attackBinding,
    attackObjectBinding,
    dodgeBinding,
    hitBinding,
    breakBinding,
    reloadBinding,
    explosionBinding,
    testBinding,
    rangeBinding,
    encumbranceBinding,
    objectBinding,
    knockOutBinding,
  ],
  example,
  advance(stage) {
    for (const sheet of stage.all(character)) offerReload(stage, stage.set(sheet, { defence: undefined }));
  },
});

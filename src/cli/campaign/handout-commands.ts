import { characterPage, formatHandout, HANDOUT_FORMATS, recapOf } from "../../scenes.ts";
import { t } from "../../text/language.ts";
import type { Command } from "../command.ts";
import { VIEWER_FLAGS, viewerIn } from "../scene/print-known.ts";
import { FILE, NAME, SCENE_FLAG, storeOf } from "../scene/shared.ts";
import { formatFlags, formatIn } from "../scene/view-commands.ts";

const FLAGS = { ...SCENE_FLAG, ...formatFlags(HANDOUT_FORMATS) };

export const page: Command = {
  name: "campaign page",
  summary: t(
    "Print a character's page: its sheet and all that it owns, without your secrets.",
    "Afficher la page d'un personnage : sa fiche et tout ce qu'il possède, sans vos secrets.",
  ),
  operands: [FILE, NAME],
  flags: FLAGS,
  examples: ["campaign page battle.json Aurore --format html"],
  async run(args, terminal) {
    const [format, scene] = [formatIn(args, HANDOUT_FORMATS), await storeOf(args).read()];
    const handout = characterPage(scene, args.operands[1] ?? "", terminal.lang);
    await terminal.printDocument([formatHandout(handout, format)]);
  },
};

export const recap: Command = {
  name: "campaign recap",
  summary: t(
    "Print what the players saw on the last evening, or in one scene.",
    "Afficher ce que les joueurs ont vu lors de la dernière soirée, ou dans une scène.",
  ),
  operands: [FILE],
  flags: { ...VIEWER_FLAGS, ...FLAGS },
  examples: ["campaign recap battle.json"],
  async run(args, terminal) {
    const [format, scene] = [formatIn(args, HANDOUT_FORMATS), await storeOf(args).read()];
    const options = { scene: args.get("scene"), viewer: viewerIn(args, scene, terminal), lang: terminal.lang };
    await terminal.printDocument([formatHandout(recapOf(scene, options), format)]);
  },
};

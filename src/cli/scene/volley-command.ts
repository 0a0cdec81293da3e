import { t } from "../../text/language.ts";
import type { Command } from "../command.ts";
import { PLACEHOLDERS } from "../flags.ts";
import { DRAW_FLAGS } from "../rule/rule-flags.ts";
import { performing } from "./perform.ts";
import { CHAIN_FLAG } from "./rule-commands.ts";
import { ACTION_FLAGS, FILE, sheetSpelling } from "./shared.ts";

export const volley: Command = {
  name: "scene volley",
  summary: t(
    "Make the usual attack of each on one target, as one action.",
    "Faire l'attaque habituelle de chacun contre une même cible, en une seule action.",
  ),
  operands: [FILE, { name: t("TARGET", "CIBLE") }, { name: PLACEHOLDERS.name, many: true }],
  flags: { ...CHAIN_FLAG, ...DRAW_FLAGS, ...ACTION_FLAGS },
  examples: [],
  spell: sheetSpelling,
  run: performing(([target = "", ...actors], args) => ({ type: "volley", actors, target, chain: args.has("chain") })),
};

import { Rulebook } from "../../engine/rulebook.ts";
import { dice } from "../../games/dice/index.ts";
import { t } from "../../text/language.ts";
import type { Arguments } from "../arguments.ts";
import type { Command } from "../command.ts";
import { asFlag } from "../failure.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { RULE_FLAGS } from "./rule-flags.ts";
import { runRule } from "./run-rule.ts";

const diceOnly = new Rulebook([dice]);
const rule = diceOnly.rule("dice.roll");

async function run(args: Arguments, terminal: Terminal): Promise<void> {
  // The other games are slow to load, and are needed only to check a ruling's name.
  const rulebook = args.has("ruling") ? (await import("../../games/index.ts")).rulebook : diceOnly;
  const input = args.operands.length > 0 ? { expression: args.operands.join(" ") } : {};
  await runRule({ rulebook, rule, input }, args, terminal);
}

export const roll: Command = {
  name: "roll",
  summary: t("Roll dice, such as 3d6+2, 4d6kh3 or 5d12!kh1.", "Lancer des dés, comme 3d6+2, 4d6kh3 ou 5d12!kh1."),
  details: rule.input.expression?.help,
  // Optional, since --ask may supply it.
  operands: [{ name: "EXPR", many: true, optional: true }],
  flags: RULE_FLAGS,
  examples: ["roll 3d6+2", 'roll "(d8 x 3) + 18" --dice 8'],
  spell: (field) => (field === "expression" ? "EXPR" : asFlag(field)),
  run,
};

export const odds: Command = {
  ...roll,
  name: "odds",
  summary: t("Chart the exact odds of some dice.", "Tracer les probabilités exactes d'un jet de dés."),
  examples: ["odds 4d6kh3", "odds 2d6 --simulate 10000"],
  run(args, terminal) {
    args.add("odds", "");
    return run(args, terminal);
  },
};

import type { Fields } from "../../engine/fields/field.ts";
import { type Rule, shortName } from "../../engine/rule.ts";
import { type Do, type Follow, fieldsOf, readerOf, type Scene, sceneOdds, taskMeant } from "../../scenes.ts";
import { t } from "../../text/language.ts";
import { foldCase } from "../../text/names.ts";
import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import { type Arguments, earlyValue } from "../arguments.ts";
import type { Command } from "../command.ts";
import { type Flags, PLACEHOLDERS } from "../flags.ts";
import { paragraph } from "../help/command-help.ts";
import { printRuleHelp } from "../help/rule-help.ts";
import { gameLines } from "../reference/list.ts";
import { askUntilAnswered } from "../rule/ask.ts";
import { printOdds } from "../rule/chart.ts";
import { shellWord } from "../rule/command-line.ts";
import { inputFromFlags, optionsFromFlags } from "../rule/request-from-flags.ts";
import { inputFlags, REQUEST_FLAGS } from "../rule/rule-flags.ts";
import { withProgress } from "../terminal/progress.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { perform, performing } from "./perform.ts";
import { ACTION_FLAGS, FILE, SCENE_FLAG, storeOf, WHICH, whichFromText } from "./shared.ts";
import { SceneStore } from "./store.ts";

const say = {
  sheets: t(
    "The inputs that you leave out come from the sheets. Those that you give win over them.",
    "Les données que vous omettez viennent des fiches. Celles que vous donnez l'emportent.",
  ),
  more: t(
    "For a rule's inputs: fracas scene do FILE RULE --help",
    "Pour les données d'une règle : fracas scene do FICHIER RÈGLE --help",
  ),
  tooLate: phrase(
    "Put {given} right after the file, ahead of the flags.",
    "Placez {given} juste après le fichier, avant les options.",
  ),
  oddsOfOne: t(
    "Odds are those of one rule: give its number in the list.",
    "Les probabilités sont celles d'une seule règle : donnez son numéro dans la liste.",
  ),
};

export const CHAIN_FLAG: Flags = {
  chain: {
    about: t(
      "Also resolve the follow-ups that are not optional.",
      "Résoudre aussi les suites qui ne sont pas facultatives.",
    ),
  },
};

const FLAGS: Flags = {
  actor: { value: PLACEHOLDERS.name, about: t("Who or what acts.", "Celui qui agit.") },
  target: { value: PLACEHOLDERS.name, about: t("Who or what it is done to.", "Celui qui subit.") },
  behind: { value: PLACEHOLDERS.name, about: t("What the target is behind.", "Ce qui abrite la cible.") },
  ...CHAIN_FLAG,
  "for-players": {
    about: t("Also make the rolls that belong to players.", "Faire aussi les jets qui reviennent aux joueurs."),
  },
  secret: { about: t("Roll where the players don't see it.", "Lancer à l'insu des joueurs.") },
  ...REQUEST_FLAGS,
  ...ACTION_FLAGS,
  ...SCENE_FLAG,
};

/** What a command resolves first, once its file has been read. */
interface Target {
  readonly store: SceneStore;
  readonly scene: Scene;
  readonly rule: Rule;
  readonly fields: Fields;
  readonly action: Do | Follow;
}

async function chartOdds<R extends Parameters<typeof sceneOdds>[1]>(
  request: R,
  { scene, rule, fields }: Target,
  args: Arguments,
  terminal: Terminal,
): Promise<void> {
  const attempt = (asked: R) => withProgress(terminal, (options) => sceneOdds(scene, asked, options));
  const found = args.has("ask") ? await askUntilAnswered(request, attempt, fields, terminal) : attempt(request);
  if (terminal.json) terminal.printJson(found);
  else printOdds(rule, ("input" in request && request.input) || {}, found, terminal);
}

function resolveIn(target: Target, args: Arguments, terminal: Terminal): Promise<void> {
  const { store, rule, fields } = target;
  const { odds, simulate, ...options } = optionsFromFlags(rule, args);
  const parts = { actor: args.get("actor"), target: args.get("target"), behind: args.get("behind") };
  const action = {
    ...target.action,
    ...parts,
    ...options,
    input: inputFromFlags(fields, args),
    chain: args.has("chain"),
    forPlayers: args.has("for-players") || undefined,
    anyway: args.has("anyway"),
  };
  const isAll = action.type === "follow" && action.which === "all";
  if (odds && isAll) throw new Refusal("bad-request", say.oddsOfOne, { field: "odds" });
  if (odds) return chartOdds({ ...action, odds, simulate, lang: terminal.lang }, target, args, terminal);
  return perform({ store, askable: fields, actionIn: () => action }, args, terminal);
}

/** For the help: an input that a sheet may supply is not required here. */
function lessRequired({ scene, rule, fields }: Target): Fields {
  const supplied = scene.kit.binding(rule).inputs ?? {};
  return Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [
      name,
      field.presence === "required" && name in supplied ? field.optional().prominent() : field,
    ]),
  );
}

function narrowed(general: Command, operands: readonly string[], target: Target): Command {
  const { rule, fields } = target;
  const usage = [general.name, ...operands.slice(0, 2).map(shellWord)].join(" ");
  return {
    ...general,
    flags: { ...inputFlags(fields), ...FLAGS },
    help: async (terminal) =>
      printRuleHelp({ ...rule, input: lessRequired(target) }, terminal, {
        usage,
        details: say.sheets,
        flags: FLAGS,
        examples: [],
      }),
    run(args, terminal) {
      // Those flags were read for the first thing due, and not for the one of this number.
      const late = args.operands[operands.length];
      if (late !== undefined) throw new Refusal("bad-request", say.tooLate({ given: quote(late) }));
      return resolveIn(target, args, terminal);
    },
  };
}

const inputsOf = ({ kit }: Scene, rule: Rule) => fieldsOf(kit.binding(rule));

export const doCommand: Command = {
  name: "scene do",
  summary: t(
    "Resolve a rule from the sheets, and write its outcome back. With no rule, list them.",
    "Résoudre une règle d'après les fiches, et y reporter le résultat. Sans règle, les lister.",
  ),
  details: say.more,
  operands: [FILE, { name: PLACEHOLDERS.rule, optional: true }],
  flags: FLAGS,
  examples: ["scene do battle.json", "scene do battle.json roll --expression 2d6"],
  async narrow(operands, words) {
    const [path, name] = operands;
    if (path === undefined || name === undefined) return undefined;
    const store = new SceneStore(path, earlyValue(words, "scene"));
    const scene = await store.read();
    const rule = scene.kit.rule(foldCase(name));
    const action = { type: "do", rule: rule.id } as const;
    return narrowed(doCommand, operands, { store, scene, rule, fields: inputsOf(scene, rule), action });
  },
  async run(args, terminal) {
    const { rulebook } = (await storeOf(args).read()).kit;
    if (terminal.json) terminal.printJson([...rulebook.rules.keys()].map(shortName));
    else terminal.print(...rulebook.games.map((game) => gameLines(game, terminal)), paragraph(say.more, terminal));
  },
};

/** A chain may reach any rule. Where two have an input of one name, that of the earliest due is meant. */
function everyInput(scene: Scene): Fields {
  const due = readerOf(scene).due.map(({ rule }) => scene.kit.rule(rule));
  const rules = [...scene.kit.rulebook.rules.values(), ...due.toReversed()];
  return Object.assign({}, ...rules.map((rule) => inputsOf(scene, rule)));
}

export const follow: Command = {
  name: "scene follow",
  summary: t(
    "Resolve what is due: the first, the one of that number, or all that is not optional.",
    "Résoudre ce qui attend : le premier de la liste, celui de ce numéro, ou tout ce qui n'est pas facultatif.",
  ),
  details: say.sheets,
  operands: [FILE, WHICH],
  flags: FLAGS,
  examples: [],
  async narrow(operands, words) {
    const [path, typed] = operands;
    if (path === undefined) return undefined;
    const store = new SceneStore(path, earlyValue(words, "scene"));
    const scene = await store.read();
    const which = whichFromText(typed);
    const stage = readerOf(scene);
    if (which === "all" && stage.due.length === 0) return undefined;
    const rule = scene.kit.rule(taskMeant(stage, { which }).rule);
    const fields = which === "all" ? everyInput(scene) : inputsOf(scene, rule);
    return narrowed(follow, operands, { store, scene, rule, fields, action: { type: "follow", which } });
  },
  run: performing(([which]) => ({ type: "follow", which: whichFromText(which) })),
};

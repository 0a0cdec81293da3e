import { choice, integer } from "../../engine/fields/kinds.ts";
import { fieldsFromText, readField } from "../../engine/fields/read-fields.ts";
import { rulingsFromText, seedFromText } from "../../engine/request-from-text.ts";
import { NO_HOMEBREW } from "../../engine/table.ts";
import { act, createScene, redo as redoIn, sheetFromText, undo as undoIn, WAIT_FIELDS } from "../../scenes.ts";
import { t } from "../../text/language.ts";
import { foldCase } from "../../text/names.ts";
import type { Command } from "../command.ts";
import { JSON_FLAG, PLACEHOLDERS } from "../flags.ts";
import { inputFromFlags } from "../rule/request-from-flags.ts";
import { DRAW_FLAGS, inputFlags } from "../rule/rule-flags.ts";
import { performing } from "./perform.ts";
import { printActed, printUndone } from "./print-progress.ts";
import { printScene } from "./print-scene.ts";
import { ACTION_FLAGS, FILE, NAME, PAIRS, pairsIn, sheetSpelling, storeOf, WHICH, whichFromText } from "./shared.ts";

const DICE = {
  dice: choice(t("Dice", "Dés"), { physical: t("physical", "physiques"), rolled: t("rolled", "virtuels") }),
};
const ENTRY = { entry: integer(t("Entry", "Entrée"), { min: 1, max: 1e9 }).optional() };

export const create: Command = {
  name: "scene new",
  summary: t("Start a scene. It never overwrites a file.", "Créer une scène, sans jamais écraser un fichier."),
  operands: [FILE],
  flags: {
    game: { value: PLACEHOLDERS.game, about: t("Its game.", "Son jeu.") },
    example: {
      value: t("[NAME]", "[NOM]"),
      bare: true,
      about: t(
        "Start from an example, ready to play: by its name or its game's.",
        "Partir d'un exemple prêt à jouer : par son nom ou celui de son jeu.",
      ),
    },
    title: { value: PLACEHOLDERS.text, about: t("Its title.", "Son titre.") },
    seed: {
      value: "N",
      about: t(
        "The same seed gives the same dice all along.",
        "La même graine redonne les mêmes dés du début à la fin.",
      ),
    },
    ...JSON_FLAG,
  },
  examples: ["scene new battle.json --game starship --example --seed 1"],
  async run(args, terminal) {
    const game = args.read("game", foldCase);
    const scene = createScene({
      game,
      example: args.get("example") === "" ? game : args.get("example"),
      title: args.get("title"),
      seed: args.read("seed", seedFromText),
      lang: terminal.lang,
    });
    const store = storeOf(args);
    await store.create(scene);
    printScene(scene, store.path, terminal, args.has("example") ? scene.kit.play.example.summary : undefined);
  },
};

export const next: Command = {
  name: "scene next",
  summary: t("Go to the next round, or phase.", "Passer au round suivant, ou à la phase suivante."),
  operands: [FILE],
  flags: { ...DRAW_FLAGS, ...ACTION_FLAGS },
  examples: ["scene next battle.json"],
  run: performing(() => ({ type: "next" })),
};

export const done: Command = {
  name: "scene done",
  summary: t("End the turn of whoever acts now, or of NAME.", "Terminer le tour en cours, ou celui de NOM."),
  operands: [FILE, { ...NAME, optional: true }],
  flags: { ...DRAW_FLAGS, ...ACTION_FLAGS },
  examples: [],
  run: performing(([name]) => ({ type: "done", name })),
};

export const dice: Command = {
  name: "scene dice",
  summary: t("Say whether a player throws physical dice.", "Indiquer si un joueur lance ses propres dés."),
  details: t(
    "A command that comes to a roll of theirs then asks for the faces, unless it is given --dice or --seed.",
    "Une commande qui arrive à l'un de ses jets demande alors les faces, sauf avec --dice ou --seed.",
  ),
  operands: [FILE, { name: t("PLAYER", "JOUEUR") }, { name: t("physical|rolled", "physiques|virtuels") }],
  flags: ACTION_FLAGS,
  examples: [],
  spell: (field) => field,
  run: performing(([player = "", how = ""]) => {
    const { dice } = fieldsFromText(DICE, [["dice", how]]);
    return { type: "dice", player, physical: readField("dice", DICE.dice, dice, NO_HOMEBREW) === "physical" };
  }),
};

export const wait: Command = {
  name: "scene wait",
  summary: t("Let time pass, in a game with a calendar.", "Laisser passer le temps, dans un jeu à calendrier."),
  operands: [FILE],
  flags: { ...inputFlags(WAIT_FIELDS), ...DRAW_FLAGS, ...ACTION_FLAGS },
  examples: [],
  run: performing((_, args) => ({ type: "wait", ...inputFromFlags(WAIT_FIELDS, args) })),
};

export const dismiss: Command = {
  name: "scene dismiss",
  summary: t("Set aside something that is due.", "Écarter ce qui est à résoudre."),
  operands: [FILE, WHICH],
  flags: ACTION_FLAGS,
  examples: [],
  run: performing(([which]) => ({ type: "dismiss", which: whichFromText(which) })),
};

export const note: Command = {
  name: "scene note",
  summary: t("Add a note to an entry of the log.", "Ajouter une note à une entrée du journal."),
  details: t(
    "It goes on the entry of that number in “fracas scene log”, or else on the last. Undo doesn't take it back.",
    "Elle va à l'entrée de ce numéro dans « fracas scene log », ou à défaut à la dernière. « undo » ne l'annule pas.",
  ),
  operands: [FILE, { name: PLACEHOLDERS.text }],
  flags: {
    entry: { value: "N", about: t("The entry's number.", "Le numéro de l'entrée.") },
    replace: { about: t("Replace the note that it has.", "Remplacer la note qu'elle porte.") },
    ...JSON_FLAG,
  },
  examples: [],
  async run(args, terminal) {
    const [, note = ""] = args.operands;
    const [store, { entry }] = [storeOf(args), inputFromFlags(ENTRY, args)];
    const acted = await store.change((scene) =>
      act(scene, { type: "note", entry: Number(entry ?? scene.file.cursor), note, replace: args.has("replace") }),
    );
    printActed(acted, store.path, terminal);
  },
};

export const undo: Command = {
  name: "scene undo",
  summary: t("Take back the last action.", "Annuler la dernière action."),
  operands: [FILE],
  flags: JSON_FLAG,
  examples: ["scene undo battle.json"],
  async run(args, terminal) {
    const store = storeOf(args);
    printUndone(await store.change(undoIn), store.path, terminal);
  },
};

export const redo: Command = {
  name: "scene redo",
  summary: t("Bring back what was undone, with the same dice.", "Rétablir ce qui a été annulé, avec les mêmes dés."),
  operands: [FILE],
  flags: JSON_FLAG,
  examples: ["scene redo battle.json"],
  async run(args, terminal) {
    const store = storeOf(args);
    printActed({ ...(await store.change(redoIn)), blocked: [], warnings: [] }, store.path, terminal);
  },
};

export const ruling: Command = {
  name: "scene ruling",
  summary: t("Switch a ruling for the rest of the scene.", "Changer un arbitrage pour la suite de la scène."),
  operands: [FILE, { name: PLACEHOLDERS.ruling, many: true }],
  flags: ACTION_FLAGS,
  examples: ["scene ruling battle.json fighters=either"],
  spell: (field) => field,
  run: performing((pairs, _, { file }) => ({ type: "rulings", rulings: rulingsFromText(pairs, file.game) })),
};

export const setting: Command = {
  name: "scene setting",
  summary: t("Change a setting, such as a round's length.", "Changer un réglage, comme la durée d'un round."),
  operands: [FILE, PAIRS],
  flags: ACTION_FLAGS,
  examples: [],
  spell: sheetSpelling,
  run: performing((pairs, _, { kit }) => ({
    type: "settings",
    settings: sheetFromText(kit.play.settings ?? {}, pairsIn(pairs)),
  })),
};

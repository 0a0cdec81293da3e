import { fieldsFromText } from "../../engine/fields/read-fields.ts";
import {
  COUNT,
  type ImportOptions,
  importSheet,
  overridesFromText,
  readerOf,
  SCENE_LIMITS,
  type Scene,
  sheetFrom,
  sheetFromText,
} from "../../scenes.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Command } from "../command.ts";
import { readBytes } from "../files.ts";
import { type Flags, JSON_FLAG, PLACEHOLDERS } from "../flags.ts";
import { DRAW_FLAGS } from "../rule/rule-flags.ts";
import { performing } from "./perform.ts";
import { printActed } from "./print-progress.ts";
import { ACTION_FLAGS, FILE, NAME, PAIRS, pairsIn, sheetSpelling, storeOf } from "./shared.ts";

const say = {
  relative: phrase(
    "{fields} FIELD-=N takes from a figure, and FIELD+=N adds to it.",
    "{fields} CHAMP-=N retire N à une valeur, et CHAMP+=N le lui ajoute.",
  ),
  noKind: phrase(
    "Say what it is, with --kind {kinds:or}, or give a model with --from.",
    "Précisez son type, avec --kind {kinds:or}, ou donnez un modèle avec --from.",
  ),
  fields: t(
    "A field goes by its key or its label, and an empty value clears it. “fracas scene fields FILE” lists them.",
    "Un champ se désigne par sa clé ou son libellé, et une valeur vide l'efface. « fracas scene fields FICHIER » les énumère.",
  ),
};

const TABLE_FLAG: Flags = {
  table: {
    value: PLACEHOLDERS.name,
    about: t("Homebrew rows of this table, and not sheets.", "Des ajouts maison à cette table, et non des fiches."),
  },
};

const fieldsOfEntity = (scene: Scene, name: string) => scene.kit.kind(readerOf(scene).named(name).kind).fields;

function kindNamed(scene: Scene, typed: string | undefined, from: string | undefined) {
  const { kit } = scene;
  if (typed !== undefined) return kit.kind(typed);
  if (from !== undefined) return kit.kind(sheetFrom(readerOf(scene), from).kind);
  throw new Refusal("bad-input", say.noKind({ kinds: kit.play.kinds.map(({ id }) => id) }), { field: "kind" });
}

export const add: Command = {
  name: "scene add",
  summary: t("Add a vehicle, a character or anything else.", "Ajouter un véhicule, un personnage ou autre chose."),
  details: say.fields,
  operands: [FILE, NAME, { ...PAIRS, optional: true }],
  flags: {
    kind: { value: t("KIND", "TYPE"), about: t("What it is, such as vehicle.", "Ce que c'est, comme véhicule.") },
    from: {
      value: t("MODEL", "MODÈLE"),
      about: t(
        "Start from a model, or from anything in the scene. “fracas scene models FILE” lists them.",
        "Partir d'un modèle, ou de n'importe quelle fiche de la scène. « fracas scene models FICHIER » les énumère.",
      ),
    },
    count: { value: "N", about: t("Add so many, with numbered names.", "En ajouter autant, aux noms numérotés.") },
    ...ACTION_FLAGS,
  },
  examples: [
    'scene add battle.json "Grey Heron" --kind ship class=2 hull=12 x=20 y=20',
    "scene add battle.json Wasp --from fighter --count 4 side=Empire x=20 y=12",
  ],
  spell: sheetSpelling,
  run: performing(([name = "", ...pairs], args, scene) => {
    const from = args.get("from");
    const kind = kindNamed(scene, args.get("kind"), from);
    const count = args.read("count", (typed) => Number(fieldsFromText({ count: COUNT }, [["count", typed]]).count));
    return { type: "add", name, kind: kind.id, from, count, fields: sheetFromText(kind.fields, pairsIn(pairs)) };
  }),
};

export const set: Command = {
  name: "scene set",
  summary: t("Override figures on a sheet.", "Corriger des valeurs sur une fiche."),
  details: say.relative({ fields: say.fields }),
  operands: [FILE, NAME, PAIRS],
  flags: ACTION_FLAGS,
  examples: [
    'scene set battle.json "Grey Heron" hull=9 --note "Struck a mine"',
    'scene set battle.json "Grey Heron" hull-=2',
  ],
  spell: sheetSpelling,
  run: performing(([name = "", ...pairs], _, scene) => ({
    type: "set",
    name,
    ...overridesFromText(fieldsOfEntity(scene, name), pairsIn(pairs)),
  })),
};

export const move: Command = {
  name: "scene move",
  summary: t("Move to a place, within the game's limits.", "Déplacer, dans les limites du jeu."),
  operands: [FILE, NAME, { name: "X" }, { name: "Y" }],
  flags: {
    with: {
      value: PLACEHOLDERS.name,
      about: t(
        "Another that makes the same move. Repeat it for each.",
        "Un autre qui fait le même déplacement. À répéter pour chacun.",
      ),
    },
    ...DRAW_FLAGS,
    ...ACTION_FLAGS,
  },
  examples: [],
  spell: sheetSpelling,
  run: performing(([name = "", x = "", y = ""], args, scene) => {
    const place = fieldsFromText(fieldsOfEntity(scene, name), Object.entries({ x, y }));
    return { type: "move", name, x: Number(place.x), y: Number(place.y), with: args.all("with") };
  }),
};

export const rename: Command = {
  name: "scene rename",
  summary: t("Change a name, everywhere.", "Changer un nom, partout."),
  operands: [FILE, NAME, { name: t("NEW", "NOUVEAU") }],
  flags: { ...TABLE_FLAG, ...ACTION_FLAGS },
  examples: ['scene rename battle.json "Grey Heron" Heron'],
  spell: sheetSpelling,
  run: performing(([name = "", to = ""], args) => {
    const table = args.get("table");
    return table === undefined ? { type: "rename", name, to } : { type: "rename-homebrew", table, name, to };
  }),
};

export const remove: Command = {
  name: "scene remove",
  summary: t("Take someone or something out of the scene.", "Retirer quelqu'un ou quelque chose de la scène."),
  operands: [FILE, NAME],
  flags: { ...TABLE_FLAG, ...ACTION_FLAGS },
  examples: ["scene remove battle.json Heron"],
  spell: sheetSpelling,
  run: performing(([name = ""], args) => {
    const table = args.get("table");
    return table === undefined ? { type: "remove", name } : { type: "remove-homebrew", table, name };
  }),
};

export const importCommand: Command = {
  name: "scene import",
  summary: t(
    "Add sheets from a CSV, JSON or YAML file: all of them or none.",
    "Ajouter des fiches depuis un fichier CSV, JSON ou YAML : toutes ou aucune.",
  ),
  details: t(
    "A CSV file has the columns name and kind, then one for each field.",
    "Un fichier CSV a les colonnes nom et type, puis une par champ.",
  ),
  operands: [FILE, { name: t("SHEET", "FEUILLE") }],
  flags: {
    replace: { about: t("Update the names that exist already.", "Mettre à jour les noms qui existent déjà.") },
    kind: {
      value: t("KIND", "TYPE"),
      about: t("The kind of the rows that give none.", "Le type des lignes qui n'en indiquent pas."),
    },
    "skip-unknown": {
      about: t("Leave out the columns that no sheet has.", "Ignorer les colonnes qu'aucune fiche ne connaît."),
    },
    encoding: {
      value: PLACEHOLDERS.name,
      about: t(
        "For a file that is not in Unicode: windows-1252 or macintosh.",
        "Pour un fichier qui n'est pas en Unicode : windows-1252 ou macintosh.",
      ),
    },
    ...TABLE_FLAG,
    ...JSON_FLAG,
  },
  examples: [],
  async run(args, terminal) {
    const [, fileName = ""] = args.operands;
    const store = storeOf(args);
    const content = await readBytes(fileName, SCENE_LIMITS.sheetBytes);
    const options = {
      fileName,
      table: args.get("table"),
      replace: args.has("replace"),
      kind: args.get("kind"),
      skipUnknown: args.has("skip-unknown"),
      encoding: args.get("encoding") as ImportOptions["encoding"],
    };
    printActed(await store.change((scene) => importSheet(scene, content, options)), store.path, terminal);
  },
};

import { valueToText } from "../../engine/fields/read-fields.ts";
import { modelsOf, readerOf } from "../../scenes.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import type { Command } from "../command.ts";
import { JSON_FLAG, PLACEHOLDERS } from "../flags.ts";
import { termSection } from "../help/command-help.ts";
import { performing } from "./perform.ts";
import { ACTION_FLAGS, FILE, NAME, sheetSpelling, storeOf } from "./shared.ts";

const say = {
  kept: t("Your models", "Vos modèles"),
  readyMade: t("Ready-made, with figures of our own", "Prêts à jouer, avec nos propres chiffres"),
  model: phrase("{kind}: {figures}", "{kind} : {figures}"),
};

export const keep: Command = {
  name: "scene keep",
  summary: t("Keep a sheet as a model, for “add --from”.", "Enregistrer une fiche comme modèle, pour « add --from »."),
  operands: [FILE, NAME],
  flags: {
    as: {
      value: PLACEHOLDERS.name,
      about: t("The model's name, if not the sheet's.", "Le nom du modèle, si ce n'est pas celui de la fiche."),
    },
    ...ACTION_FLAGS,
  },
  examples: [],
  spell: sheetSpelling,
  run: performing(([name = ""], args) => ({ type: "keep-model", name, as: args.get("as") })),
};

export const forget: Command = {
  name: "scene forget",
  summary: t("Delete a model that you kept.", "Supprimer un modèle que vous avez enregistré."),
  operands: [FILE, NAME],
  flags: ACTION_FLAGS,
  examples: [],
  spell: sheetSpelling,
  run: performing(([name = ""]) => ({ type: "remove-model", name })),
};

export const models: Command = {
  name: "scene models",
  summary: t("List your models, and the ready-made sheets.", "Lister vos modèles et les fiches prêtes à jouer."),
  operands: [FILE],
  flags: JSON_FLAG,
  examples: ["scene models battle.json"],
  async run(args, terminal) {
    const scene = await storeOf(args).read();
    const all = modelsOf(readerOf(scene)).map(({ title, kind, fields, isKept }) => ({
      name: title[terminal.lang],
      kind,
      fields,
      kept: isKept,
    }));
    if (terminal.json) return terminal.printJson(all);
    const sections = [true, false].flatMap((isKept) => {
      const terms = all
        .filter(({ kept }) => kept === isKept)
        .map(({ name, kind, fields }) => {
          const figures = Object.entries(fields).map(([key, value]) => `${key}=${valueToText(value)}`);
          return [name, say.model({ kind: scene.kit.kind(kind).title, figures: figures.join(" ") })] as const;
        });
      return terms.length > 0 ? [termSection(isKept ? say.kept : say.readyMade, terms, terminal)] : [];
    });
    terminal.print(...sections);
  },
};

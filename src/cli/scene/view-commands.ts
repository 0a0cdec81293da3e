import type { Fields } from "../../engine/fields/field.ts";
import { readField } from "../../engine/fields/read-fields.ts";
import { choice } from "../../engine/fields/words.ts";
import { homebrewColumns, homebrewTables } from "../../engine/homebrew.ts";
import { NO_HOMEBREW } from "../../engine/table.ts";
import {
  EXPORT_FORMATS,
  exportSheets,
  LOG_FORMATS,
  logPieces,
  placeInCampaign,
  readerOf,
  verifyScene,
  viewEntity,
  viewFor,
  viewLedger,
} from "../../scenes.ts";
import { t, verbatim } from "../../text/language.ts";
import { phrase, type Value } from "../../text/phrase.ts";
import type { Arguments } from "../arguments.ts";
import type { Command } from "../command.ts";
import { EXIT } from "../failure.ts";
import { type Flags, JSON_FLAG } from "../flags.ts";
import { paragraph, termSection } from "../help/command-help.ts";
import { describeField } from "../help/fields.ts";
import { hanging, innerWidth, section } from "../terminal/layout.ts";
import { printKnown, VIEWER_FLAGS, viewerIn } from "./print-known.ts";
import { printLedger } from "./print-ledger.ts";
import { printScene, printSheet } from "./print-scene.ts";
import { FILE, NAME, sheetSpelling, storeOf } from "./shared.ts";

const say = {
  onlyCurrent: t(
    "Players see only the current scene, so that is the one shown.",
    "Les joueurs ne voient que la scène en cours : c'est donc elle qui est affichée.",
  ),
  format: t("Format", "Format"),
  byDefault: phrase("The format; {first} by default.", "Le format ; {first} par défaut."),
  agrees: t("Every entry of the log comes out the same.", "Chaque entrée du journal redonne le même résultat."),
  entry: phrase("Entry {entry}: {title}", "Entrée {entry} : {title}"),
  kind: phrase("{title} (--kind {id})", "{title} (--kind {id})"),
  table: phrase("Homebrew rows: {title} (--table {name})", "Ajouts maison : {title} (--table {name})"),
  settings: t("Settings (fracas scene setting)", "Réglages (fracas scene setting)"),
};

export const formatFlags = (formats: readonly [string, ...string[]]): Flags => ({
  format: { value: formats.join("|"), about: say.byDefault({ first: formats[0] }) },
  ...JSON_FLAG,
});

export function formatIn<F extends string>(args: Arguments, formats: readonly [F, ...F[]]): F {
  const field = choice(say.format, Object.fromEntries(formats.map((format) => [format, verbatim(format)])));
  return readField("format", field, args.get("format") ?? (args.has("json") ? "json" : formats[0]), NO_HOMEBREW) as F;
}

export const show: Command = {
  name: "scene show",
  summary: t("Show the scene, or one sheet in full.", "Afficher la scène, ou une fiche en entier."),
  operands: [FILE, { ...NAME, optional: true }],
  flags: { ...VIEWER_FLAGS, ...JSON_FLAG },
  examples: ["scene show battle.json", "scene show battle.json --public"],
  async run(args, terminal) {
    const [, name] = args.operands;
    const store = storeOf(args);
    const scene = await store.read();
    const viewer = viewerIn(args, scene, terminal);
    if (viewer && !placeInCampaign(scene).current) terminal.warn(say.onlyCurrent);
    if (viewer) return printKnown(viewFor(scene, viewer, terminal.lang), scene.kit.play, name, terminal);
    if (name === undefined) return printScene(scene, store.path, terminal);
    const stage = readerOf(scene);
    const entity = viewEntity(stage, stage.named(name), terminal.lang);
    if (terminal.json) terminal.printJson(entity);
    else printSheet(entity, scene.kit.kind(entity.kind).fields, terminal);
  },
};

export const fields: Command = {
  name: "scene fields",
  summary: t(
    "List the fields of the game's sheets, settings and homebrew rows.",
    "Lister les champs des fiches, des réglages et des ajouts maison du jeu.",
  ),
  operands: [FILE, { name: t("KIND", "TYPE"), optional: true }],
  flags: {},
  examples: ["scene fields battle.json ship"],
  spell: sheetSpelling,
  async run(args, terminal) {
    const [, typed] = args.operands;
    const { kit } = await storeOf(args).read();
    const describe = (title: Value, all: Fields) => {
      const terms = Object.entries(all).map(([name, field]) => [name, describeField(field, terminal.lang)] as const);
      return termSection(title, terms, terminal);
    };
    const kinds = typed === undefined ? kit.play.kinds : [kit.kind(typed)];
    const others = [
      describe(say.settings, kit.play.settings ?? {}),
      ...homebrewTables(kit.play.game).map((table) =>
        describe(say.table({ title: table.title, name: table.name }), homebrewColumns(table)),
      ),
    ];
    const sheets = kinds.map(({ id, title, fields }) => describe(say.kind({ title, id }), fields));
    terminal.print(...sheets, ...(typed === undefined ? others : []));
  },
};

export const ledger: Command = {
  name: "scene ledger",
  summary: t(
    "Show the workshop's stocks, orders and spending.",
    "Afficher les stocks, commandes et dépenses de l'atelier.",
  ),
  operands: [FILE],
  flags: JSON_FLAG,
  examples: [],
  async run(args, terminal) {
    const scene = await storeOf(args).read();
    const view = viewLedger(scene, terminal.lang);
    if (terminal.json) terminal.printJson(view);
    else printLedger(view, scene, terminal);
  },
};

export const log: Command = {
  name: "scene log",
  summary: t(
    "Print the record of play: the campaign's, or with --scene that of one scene.",
    "Afficher le journal de la campagne ou, avec --scene, celui d'une scène.",
  ),
  operands: [FILE],
  flags: { ...VIEWER_FLAGS, ...formatFlags(LOG_FORMATS) },
  examples: ["scene log battle.json --format html"],
  async run(args, terminal) {
    const [format, scene] = [formatIn(args, LOG_FORMATS), await storeOf(args).read()];
    const only = args.has("scene") ? placeInCampaign(scene).id : undefined;
    await terminal.printDocument(logPieces(scene, format, terminal.lang, viewerIn(args, scene, terminal), only));
  },
};

export const exportCommand: Command = {
  name: "scene export",
  summary: t(
    "Print the sheets, in a form that import reads back.",
    "Exporter les fiches, dans un format que « scene import » sait relire.",
  ),
  operands: [FILE],
  flags: formatFlags(EXPORT_FORMATS),
  examples: ["scene export battle.json --format csv"],
  async run(args, terminal) {
    await terminal.printDocument([
      exportSheets(await storeOf(args).read(), formatIn(args, EXPORT_FORMATS), terminal.lang),
    ]);
  },
};

export const verify: Command = {
  name: "scene verify",
  summary: t(
    "Run the log again, and list the entries that come out differently.",
    "Rejouer le journal, et lister les entrées dont le résultat diffère.",
  ),
  operands: [FILE],
  flags: {
    check: { about: t("End with status 2 if an entry differs.", "Terminer avec le code 2 si une entrée diffère.") },
    ...JSON_FLAG,
  },
  examples: ["scene verify battle.json", "scene verify battle.json --check"],
  async run(args, terminal) {
    const found = verifyScene(await storeOf(args).read(), terminal.lang);
    if (args.has("check") && found.length > 0) process.exitCode = EXIT.refused;
    if (terminal.json) return terminal.printJson(found);
    const blocks = found.map(({ entry, title, differences }) => {
      const lines = differences.flatMap((one) => hanging("•", terminal.say(one), innerWidth(terminal)));
      return section(say.entry({ entry, title }), lines, terminal);
    });
    terminal.print(...(found.length > 0 ? blocks : [paragraph(say.agrees, terminal)]));
  },
};

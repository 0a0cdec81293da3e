import { createServer, type Server } from "node:http";
import { hostOn } from "../../server/host.ts";
import { Tables } from "../../server/tables.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Command } from "../command.ts";
import { describeFailure, EXIT } from "../failure.ts";
import { JSON_FLAG } from "../flags.ts";
import { appFiles } from "../web/app-files.ts";
import { listen, PORT_FLAG, portIn, urlsOf } from "../web/listen.ts";
import { openFiles, openPostgres } from "./open-tables.ts";
import { printLinks } from "./print-links.ts";

const DEFAULT_FOLDER = "fracas-campaigns";
const EVERY_NETWORK = "0.0.0.0";

const say = {
  notAUrl: phrase(
    "{given} is not an address such as https://table.example.org/.",
    "{given} n'est pas une adresse comme https://table.example.org/.",
  ),
};

function publicUrlFrom(typed: string): string {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username)
    throw new Refusal("bad-input", say.notAUrl({ given: quote(typed) }), { field: "publicUrl" });
  return url.href.replace(/\/?$/, "/");
}

/** It goes on listening for signals, so that a second Ctrl-C doesn't cut the saving short. */
async function stopOnSignal(server: Server, tables: Tables): Promise<never> {
  await new Promise((stop) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, stop);
  });
  server.close();
  process.exit((await tables.close()) ? 0 : EXIT.fault);
}

export const host: Command = {
  name: "host",
  summary: t(
    "Host a live table, which players join from their phones.",
    "Héberger une table en direct, que les joueurs rejoignent depuis leur téléphone.",
  ),
  details: t(
    `It serves one campaign, or all those of a folder: ${DEFAULT_FOLDER} unless said.`,
    `Elle sert une campagne, ou toutes celles d'un dossier : ${DEFAULT_FOLDER} par défaut.`,
  ),
  operands: [{ name: t("FILE|FOLDER", "FICHIER|DOSSIER"), optional: true }],
  flags: {
    ...PORT_FLAG,
    host: {
      value: t("ADDRESS", "ADRESSE"),
      about: t(
        "Listen on this address, and not on every network.",
        "Écouter sur cette adresse, et non sur tous les réseaux.",
      ),
    },
    "public-url": {
      value: "URL",
      about: t("The address for the links, behind a proxy.", "L'adresse à mettre dans les liens, derrière un proxy."),
    },
    database: {
      value: "URL",
      about: t(
        "Keep campaigns in this PostgreSQL database, or that of DATABASE_URL. A file or folder is imported once.",
        "Garder les campagnes dans cette base PostgreSQL, ou celle de DATABASE_URL. Un fichier ou un dossier y est importé une fois.",
      ),
    },
    ...JSON_FLAG,
  },
  examples: [],
  async run(args, terminal) {
    const [port, publicUrl, app] = [portIn(args), args.read("public-url", publicUrlFrom), appFiles()];
    const server = createServer();
    const base = () => publicUrl ?? urlsOf(address).others[0] ?? urlsOf(address).here;
    const report = (error: unknown) => terminal.warn(describeFailure(error));
    const tables = new Tables({ base, report, fetch });
    const [[path], database] = [args.operands, args.get("database") || process.env.DATABASE_URL];
    const start = async () => {
      // It listens only once its tables are open, so that no waiting device takes its link for revoked.
      await (database
        ? openPostgres(tables, database, path, terminal)
        : openFiles(tables, path ?? DEFAULT_FOLDER, terminal));
      hostOn(server, { tables, app, publicUrl, report });
      return listen(server, port, args.get("host") || EVERY_NETWORK);
    };
    const address = await start().catch(async (error) => {
      await tables.close();
      throw error;
    });
    stopOnSignal(server, tables);
    const { here, others } = publicUrl ? { here: publicUrl, others: [] } : urlsOf(address);
    printLinks(
      { url: base(), here, otherUrls: others.slice(1), owner: tables.shelf?.owner, tables: tables.all },
      terminal,
    );
  },
};

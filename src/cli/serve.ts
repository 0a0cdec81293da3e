import { createServer } from "node:http";
import { t } from "../text/language.ts";
import { phrase } from "../text/phrase.ts";
import type { Command } from "./command.ts";
import { appFiles } from "./web/app-files.ts";
import { HOW_TO_STOP, LOOPBACK, listen, PORT_FLAG, portIn, urlsOf } from "./web/listen.ts";

const ready = phrase("Fracas is at {address}", "Fracas vous attend sur {address}");

export const serve: Command = {
  name: "serve",
  summary: t("Serve the web app, and print its address.", "Servir l'application web, et afficher son adresse."),
  operands: [],
  flags: {
    ...PORT_FLAG,
    host: {
      value: t("ADDRESS", "ADRESSE"),
      about: t(
        "Listen on this address, and not for this machine alone.",
        "Écouter sur cette adresse, et non pour cette seule machine.",
      ),
    },
  },
  examples: [],
  async run(args, terminal) {
    const port = portIn(args);
    const { here, others } = urlsOf(await listen(createServer(appFiles()), port, args.get("host") || LOOPBACK));
    terminal.print([terminal.say(ready({ address: others[0] ?? here }), "bold"), terminal.say(HOW_TO_STOP, "dim")]);
  },
};

import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type RequestListener, type Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { integer } from "../engine/fields/number.ts";
import { readField } from "../engine/fields/read-fields.ts";
import { NO_HOMEBREW } from "../engine/table.ts";
import { t } from "../text/language.ts";
import { phrase } from "../text/phrase.ts";
import { quote } from "../text/quote.ts";
import { Refusal } from "../text/refusal.ts";
import type { Command } from "./command.ts";
import { SystemFault } from "./failure.ts";
import { errorCode } from "./files.ts";

const say = {
  ready: phrase("Fracas is at {address}", "Fracas vous attend sur {address}"),
  stop: t("Press Ctrl-C to stop.", "Ctrl-C pour arrêter."),
  notBuilt: t(
    "The web app is not built; run “npm run build:web”.",
    "L'application web n'est pas construite ; lancez « npm run build:web ».",
  ),
  taken: phrase(
    "Port {port} is already in use; choose another with --port, or any free one with --port 0.",
    "Le port {port} est déjà pris ; choisissez-en un autre avec --port, ou un port libre avec --port 0.",
  ),
  reserved: phrase(
    "The system doesn't let you use port {port}; choose another with --port.",
    "Le système vous refuse le port {port} ; choisissez-en un autre avec --port.",
  ),
  notOurs: phrase(
    "{host} is not an address of this machine; check --host.",
    "{host} n'est pas une adresse de cette machine ; vérifiez --host.",
  ),
};

const APP = fileURLToPath(new URL("../web", import.meta.url));
const LOOPBACK = "127.0.0.1";
const DEFAULT_PORT = 4747;
const PORT = integer(t("Port", "Port"), { max: 65_535 });

const HEADERS = {
  "Content-Security-Policy": [
    "default-src 'self'",
    "img-src 'self' data: blob:",
    // React Aria and the printable log bring styles of their own. Scripts stay forbidden inline.
    "style-src 'self' 'unsafe-inline'",
    "object-src 'none'",
    "base-uri 'self'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; "),
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "no-referrer",
};

/** Assets have a hash in their name. The page and its service worker must be checked each time, or no update is seen. */
const cachingOf = (path: string) => (path.startsWith("/assets/") ? "public, max-age=31536000, immutable" : "no-cache");

function appFiles(): RequestListener {
  // sirv lists the folder once, and serves nothing that is not in its list.
  const files = sirv(APP, {
    etag: true,
    setHeaders: (response, path) => response.setHeader("Cache-Control", cachingOf(path)),
  });
  return (request, response) => {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    // No file of the app needs a range, and sirv throws on one that runs backwards.
    delete request.headers.range;
    if (request.method === "GET" || request.method === "HEAD") files(request, response);
    else response.writeHead(405, { Allow: "GET, HEAD" }).end();
  };
}

async function listen(server: Server, port: number, host: string): Promise<AddressInfo> {
  try {
    await once(server.listen(port, host), "listening");
    return server.address() as AddressInfo;
  } catch (error) {
    const code = errorCode(error);
    if (code === "EADDRINUSE") throw new SystemFault(say.taken({ port: String(port) }));
    if (code === "EACCES") throw new SystemFault(say.reserved({ port: String(port) }));
    if (code !== undefined && ["EADDRNOTAVAIL", "ENOTFOUND", "EAI_AGAIN"].includes(code)) {
      throw new Refusal("bad-input", say.notOurs({ host: quote(host) }), { field: "host" });
    }
    throw error;
  }
}

const portFromText = (typed: string) =>
  Number(readField("port", PORT, /^\d+$/.test(typed) ? Number(typed) : typed, NO_HOMEBREW));

export const serve: Command = {
  name: "serve",
  summary: t("Serve the web app, and print its address.", "Servir l'application web, et afficher son adresse."),
  operands: [],
  flags: {
    port: {
      value: "N",
      about: t(
        `The port: ${DEFAULT_PORT} by default, or 0 for any free one.`,
        `Le port : ${DEFAULT_PORT} par défaut, ou 0 pour un port libre.`,
      ),
    },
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
    const wanted = args.read("port", portFromText) ?? DEFAULT_PORT;
    if (!existsSync(APP)) throw new SystemFault(say.notBuilt);
    const { address, port } = await listen(createServer(appFiles()), wanted, args.get("host") || LOOPBACK);
    const url = `http://${isIPv6(address) ? `[${address}]` : address}:${port}/`;
    terminal.print([terminal.say(say.ready({ address: url }), "bold"), terminal.say(say.stop, "dim")]);
  },
};

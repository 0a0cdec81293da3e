import { once } from "node:events";
import type { Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { integer } from "../../engine/fields/number.ts";
import { readField } from "../../engine/fields/read-fields.ts";
import { NO_HOMEBREW } from "../../engine/table.ts";
import { t } from "../../text/language.ts";
import { phrase } from "../../text/phrase.ts";
import { quote } from "../../text/quote.ts";
import { Refusal } from "../../text/refusal.ts";
import type { Arguments } from "../arguments.ts";
import { SystemFault } from "../failure.ts";
import { errorCode } from "../files.ts";
import type { Flags } from "../flags.ts";

const say = {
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

export const LOOPBACK = "127.0.0.1";
export const HOW_TO_STOP = t("Press Ctrl-C to stop.", "Ctrl-C pour arrêter.");

const DEFAULT_PORT = 4747;
const PORT = integer(t("Port", "Port"), { max: 65_535 });

export const PORT_FLAG: Flags = {
  port: {
    value: "N",
    about: t(
      `The port: ${DEFAULT_PORT} by default, or 0 for any free one.`,
      `Le port : ${DEFAULT_PORT} par défaut, ou 0 pour un port libre.`,
    ),
  },
};

const portFromText = (typed: string) =>
  Number(readField("port", PORT, /^\d+$/.test(typed) ? Number(typed) : typed, NO_HOMEBREW));

export const portIn = (args: Arguments): number => args.read("port", portFromText) ?? DEFAULT_PORT;

export async function listen(server: Server, port: number, host: string): Promise<AddressInfo> {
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

/** Links of containers, virtual machines and tunnels lead to no phone in the room. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|vEthernet|VirtualBox|VMware|tun|tap|utun|wg|zt|tailscale|lxc|lxd)/;
const HOME_NETWORKS = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./, /^(?!169\.254\.)/, /./];

/** This machine's addresses on its networks, the likeliest to be a phone's way in first. */
export function localAddresses(interfaces = networkInterfaces()): string[] {
  const found = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === "IPv4" && !internal)
      .map(({ address }) => {
        const rank = HOME_NETWORKS.findIndex((network) => network.test(address));
        return { address, rank: rank + (VIRTUAL.test(name) ? HOME_NETWORKS.length : 0) };
      }),
  );
  return found.sort((first, second) => first.rank - second.rank).map(({ address }) => address);
}

/** Where a server is found: `here` from this machine, and `others` from elsewhere, the likeliest first. */
export function urlsOf({ address, port }: AddressInfo, locals = localAddresses): { here: string; others: string[] } {
  const urlOf = (host: string) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  const isEverywhere = address === "0.0.0.0" || address === "::";
  return isEverywhere ? { here: urlOf(LOOPBACK), others: locals().map(urlOf) } : { here: urlOf(address), others: [] };
}

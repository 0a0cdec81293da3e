import type { IncomingMessage, RequestListener, Server, ServerResponse } from "node:http";
import { SOCKET_PATH } from "../live/protocol.ts";
import { isOurHost, isOurOrigin } from "./origins.ts";
import { Routes } from "./routes.ts";
import { connect } from "./sockets.ts";
import type { Tables } from "./tables.ts";

export interface Hosting {
  readonly tables: Tables;
  /** Serves the web app. */
  readonly app: RequestListener;
  /** The address of a proxy in front of this host. */
  readonly publicUrl: string | undefined;
  report(error: unknown): void;
}

const UNKNOWN_NAME =
  "Fracas doesn't answer to this name: start the host with --public-url.\n" +
  "Fracas ne répond pas à ce nom : lancez l'hôte avec --public-url.\n";

const HEALTH_PATH = "health";

const tellHealth = (response: ServerResponse, ok: boolean) =>
  response
    .writeHead(ok ? 200 : 503, { "Content-Type": "application/json", "Cache-Control": "no-store" })
    .end(JSON.stringify({ ok }));

function addressOf({ url = "" }: IncomingMessage): { path: string; query: URLSearchParams } {
  const [path = "", query] = url.slice(1).split("?");
  return { path, query: new URLSearchParams(query) };
}

/** Makes an HTTP server the host of these tables. */
export function hostOn(server: Server, { tables, app, publicUrl, report }: Hosting): void {
  const routes = new Routes(tables);
  const isOurs = ({ headers }: IncomingMessage) => isOurHost(headers, publicUrl) && isOurOrigin(headers, publicUrl);

  server.on("request", (request, response) => {
    const { path } = addressOf(request);
    // A platform's probe calls a host by any name.
    if (path === HEALTH_PATH) tables.isUpToDate().then((ok) => tellHealth(response, ok));
    else if (!isOurs(request))
      response.writeHead(403, { "Content-Type": "text/plain; charset=utf-8" }).end(UNKNOWN_NAME);
    else if (!path.startsWith(`${SOCKET_PATH}/`)) app(request, response);
    else
      routes.answer(path, request, response).catch((error) => {
        // Whoever gives up an upload is no fault of ours.
        if (!request.errored) report(error);
        response.writeHead(500).end();
      });
  });

  server.on("upgrade", (request, stream, head) => {
    const { path, query } = addressOf(request);
    stream.on("error", () => stream.destroy());
    if (path !== SOCKET_PATH || !isOurs(request)) stream.end("HTTP/1.1 403 Forbidden\r\n\r\n", () => stream.destroy());
    else
      connect(tables, request, query, stream, head).catch((error) => {
        report(error);
        stream.destroy();
      });
  });
}

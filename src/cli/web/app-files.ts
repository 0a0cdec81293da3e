import { existsSync } from "node:fs";
import type { RequestListener } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { t } from "../../text/language.ts";
import { SystemFault } from "../failure.ts";

const NOT_BUILT = t(
  "The web app is not built; run “npm run build:web”.",
  "L'application web n'est pas construite ; lancez « npm run build:web ».",
);

const APP = fileURLToPath(new URL("../web", import.meta.url));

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

export function appFiles(): RequestListener {
  if (!existsSync(APP)) throw new SystemFault(NOT_BUILT);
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

import type { IncomingHttpHeaders } from "node:http";
import { isIP } from "node:net";
import { hostname } from "node:os";

const parsed = (url: string) => (URL.canParse(url) ? new URL(url) : undefined);

/**
 * A site elsewhere can have its own name lead to this machine, and its pages would then pass for ours. It can't do so
 * with an address in figures, or a name that only this network knows.
 */
export function isOurHost({ host = "" }: IncomingHttpHeaders, publicUrl: string | undefined): boolean {
  const name = parsed(`http://${host}`)?.hostname ?? "";
  const ours = ["localhost", hostname().toLowerCase(), publicUrl && parsed(publicUrl)?.hostname];
  return isIP(name.replace(/^\[|\]$/g, "")) !== 0 || name.endsWith(".local") || ours.includes(name);
}

/** A browser says which page is asking; a program says nothing. A proxy may have moved our name to another header. */
export function isOurOrigin(headers: IncomingHttpHeaders, publicUrl: string | undefined): boolean {
  if (headers.origin === undefined) return true;
  const origin = parsed(headers.origin);
  const hosts = [headers.host, headers["x-forwarded-host"], publicUrl && parsed(publicUrl)?.host];
  return (
    origin !== undefined && hosts.some((host) => host && parsed(`${origin.protocol}//${host}`)?.host === origin.host)
  );
}
